//! A spreadsheet is a table in which a header names every column.

use itertools::Itertools;

use super::sample::TOP_ROWS;
use super::{PartLimit, Row, TableFile};
use crate::error::{Error, Result};
use crate::phrase::{count, quote};
use crate::text::escape::without_formula_guards;

pub(super) const CELLS: PartLimit =
    PartLimit { most: 4_000_000, marks: b",;|\t\n", parts: "cells" };

pub(crate) struct Spreadsheet<'a> {
    file: &'a TableFile,
    pub separator: u8,
    /// No name comes twice. A column without one has an empty name, and has to be empty.
    pub header: Vec<String>,
    header_number: usize,
}

impl<'a> Spreadsheet<'a> {
    /// Finds the header, under any title. An empty file has no columns and no rows.
    pub fn of(file: &'a TableFile) -> Result<Self> {
        file.check(&CELLS)?;
        let separator = file.separator.unwrap_or(b',');
        let rows = || file.rows(Some(separator));
        let mut sheet = Self { file, separator, header: Vec::new(), header_number: usize::MAX };
        let top = rows().take(TOP_ROWS).collect_vec();
        let Some(header) = top.get(title_rows(&top)) else { return Ok(sheet) };
        (sheet.header, sheet.header_number) = (sheet.cells_of(header)?, header.number);
        let twin = sheet.header.iter().filter(|name| !name.is_empty()).duplicates().next();
        if let Some(cause) = twin.map(|twin| format!("two columns are named {}", quote(twin))) {
            return Err(file.blame(Error::file(cause), header.number));
        }
        // Short rows are filled up, so the separators alone do not tell how many cells there are.
        let most_rows = CELLS.most / sheet.header.len();
        if file.text.len() > 2 * most_rows && rows().nth(most_rows).is_some() {
            return Err(file.blame(CELLS.refusal(), None));
        }
        Ok(sheet)
    }

    /// Gives the rows under the header, each with a cell for every column.
    pub fn rows(&self) -> impl Iterator<Item = Result<Vec<String>>> {
        let rows = self.file.rows(Some(self.separator));
        rows.filter(|row| row.number > self.header_number).map(|row| {
            let mut cells = self.cells_of(&row)?;
            self.check_columns(&cells).map_err(|error| self.file.blame(error, row.number))?;
            cells.resize(self.header.len(), String::new());
            Ok(cells)
        })
    }

    fn cells_of(&self, row: &Row) -> Result<Vec<String>> {
        self.file.check_quotes(row)?;
        let mut cells = row.exact_cells().map(without_formula_guards).collect_vec();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(cells)
    }

    fn check_columns(&self, cells: &[String]) -> Result<()> {
        let is_named = |column: usize| self.header.get(column).is_some_and(|name| !name.is_empty());
        let is_stray = |(column, cell): &(usize, &String)| !cell.is_empty() && !is_named(*column);
        let Some((column, cell)) = cells.iter().enumerate().find(is_stray) else { return Ok(()) };
        let named = count(self.header.iter().filter(|name| !name.is_empty()).count(), "column");
        let cause = format!("{} is in column {}, which has no name", quote(cell), column + 1);
        let note = format!("the header is row {}, and names {named}", self.header_number);
        let help = "name every column, quote a cell that has the separator in it, \
                    and leave an empty line under a title";
        Err(Error::file(cause).with_note(note).with_help(help))
    }
}

/// Counts the rows of a title. They are single cells, or narrower than the table and set apart from it.
fn title_rows(rows: &[Row]) -> usize {
    let width = |row: &Row| row.exact_cells().filter(|cell| !cell.is_empty()).count();
    let is_header = |&at: &usize| {
        let (header, widest_above) = (&rows[at], rows[..at].iter().map(width).max().unwrap_or(0));
        let are_labels = rows[..at].iter().all(|row| width(row) == 1 || row.cell(0).ends_with(':'));
        let is_wider = |row: &Row| width(row) > widest_above;
        let is_table = is_wider(header) && rows.get(at + 1).is_some_and(is_wider);
        // `Lee, Ann` under `name` is a cell that lacks its quotes, and so is `1,5`.
        let is_data = header.text.contains(", ") || header.filled().any(super::is_number);
        match header.follows_gap || rows[at - 1].cells().last() == Some("") && widest_above == 1 {
            true => is_table || are_labels && width(header) > 1,
            false => is_table && widest_above == 1 && !is_data,
        }
    };
    (1..rows.len()).find(is_header).unwrap_or(0)
}
