//! A spreadsheet is a table with a header, saved with commas, semicolons or tabs.

use rustc_hash::FxHashSet;

use super::PartLimit;
use super::rows::{Dialect, Row, stated_separator};
use crate::error::{Error, Result};
use crate::phrase::{count, quote};
use crate::text::escape::without_formula_guards;

/// Of the separators that fit alike the last wins, since it is the least likely to stand in a cell.
const SEPARATORS: [u8; 3] = *b",;\t";

/// This many rows are looked at to tell the separator and the header.
const SAMPLE_ROWS: usize = 50;

const CELLS: PartLimit = PartLimit { most: 4_000_000, marks: b",;\t\n", parts: "cells" };
const CR_ROWS: PartLimit = PartLimit { marks: b"\r", ..CELLS };

pub(crate) struct Spreadsheet<'a> {
    /// Messages call the file by this name.
    name: &'a str,
    text: &'a str,
    pub separator: u8,
    /// No name comes twice. A column without one has an empty name, and has to be empty.
    pub header: Vec<String>,
    header_line: usize,
}

impl<'a> Spreadsheet<'a> {
    /// Finds the header, under any title. An empty file has no columns and no rows.
    pub fn read(name: &'a str, text: &'a str) -> Result<Self> {
        for limit in [CELLS, CR_ROWS] {
            limit.check(text).map_err(|error| error.in_file(name, None))?;
        }
        let separator = stated_separator(text).unwrap_or_else(|| likeliest_separator(text));
        let mut sheet = Self { name, text, separator, header: Vec::new(), header_line: usize::MAX };
        let sample = sample(text, separator);
        if let Some(header) = sample.get(title_rows(&sample)) {
            sheet.check_quotes(header)?;
            let mut seen = FxHashSet::default();
            let mut names = header.cells.iter().filter(|cell| !cell.is_empty());
            if let Some(twin) = names.find(|&cell| !seen.insert(cell)) {
                return Err(sheet.blame(header, format!("two columns are named {}", quote(twin))));
            }
            (sheet.header, sheet.header_line) = (header.cells.clone(), header.line);
            // Short rows are filled up, so the separators alone do not tell how many cells there are.
            let most_rows = CELLS.most / sheet.header.len();
            if text.len() > 2 * most_rows && rows(text, separator).nth(most_rows).is_some() {
                return Err(CELLS.refusal().in_file(name, None));
            }
        }
        Ok(sheet)
    }

    /// Gives the rows under the header that are not empty, each with a cell for every column.
    pub fn rows(&self) -> impl Iterator<Item = Result<Vec<String>>> {
        let body = rows(self.text, self.separator).filter(|row| row.line > self.header_line);
        body.map(|mut row| {
            self.check_quotes(&row)?;
            self.check_columns(&row)?;
            row.cells.resize(self.header.len(), String::new());
            Ok(row.cells)
        })
    }

    fn check_quotes(&self, row: &Row) -> Result<()> {
        if row.has_unclosed_quote {
            return Err(self.blame(row, "a quote opens here and is never closed".into()));
        }
        Ok(())
    }

    fn check_columns(&self, row: &Row) -> Result<()> {
        let is_named = |column: usize| self.header.get(column).is_some_and(|name| !name.is_empty());
        let is_stray = |(column, cell): &(usize, &String)| !cell.is_empty() && !is_named(*column);
        let Some((column, cell)) = row.cells.iter().enumerate().find(is_stray) else {
            return Ok(());
        };
        let named = count(self.header.iter().filter(|name| !name.is_empty()).count(), "column");
        let cause = format!("{} is in column {}, which has no name", quote(cell), column + 1);
        let note = format!("the header is line {}, and names {named}", self.header_line);
        let help = "name every column, quote a cell that has the separator in it, \
                    and leave an empty line under a title";
        Err(self.blame(row, cause).with_note(note).with_help(help))
    }

    fn blame(&self, row: &Row, cause: String) -> Error {
        Error::file(cause).in_file(self.name, Some(row.line))
    }
}

/// The likeliest separator reads all quotes rightly, parts the most rows, and has the most columns.
fn likeliest_separator(text: &str) -> u8 {
    let fit = |&separator: &u8| {
        let sample = sample(text, separator);
        let parted = sample.iter().filter(|row| row.cells.len() > 1 || row.is_padded).count();
        let has_clean_quotes =
            (parted > 0 || separator == b',') && !sample.iter().any(|row| row.has_stray_quote);
        (has_clean_quotes, parted, usual_width(&sample), parted == 0 && separator == b',')
    };
    SEPARATORS.into_iter().max_by_key(fit).unwrap_or(b',')
}

/// Gives the median number of cells in a row.
fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// A narrow row is a title only with some sign of it, for it may be a header that lacks names.
fn title_rows(rows: &[Row]) -> usize {
    let width = usual_width(rows);
    let narrow = rows.iter().take_while(|row| row.cells.len() < width).count();
    let is_title = |&at: &usize| {
        let row = &rows[at];
        let has_gap_below = rows[at + 1].line > row.last_line + 1;
        has_gap_below || row.cells.len() == 1 && row.is_padded || row.cells[0].starts_with("# ")
    };
    (0..narrow).rfind(is_title).map_or(0, |last| last + 1)
}

fn sample(text: &str, separator: u8) -> Vec<Row> {
    rows(text, separator).take(SAMPLE_ROWS).collect()
}

/// Gives the rows that have something in them, without the empty cells at their ends.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let all = Dialect::parted_by(separator).rows(text).map(Row::without_padding).map(|row| Row {
        cells: row.cells.iter().map(|cell| without_formula_guards(cell)).collect(),
        ..row
    });
    let stated_lines = usize::from(stated_separator(text).is_some());
    all.filter(move |row| !row.cells.is_empty() && row.line > stated_lines)
}
