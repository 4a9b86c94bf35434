//! The first rows of a table tell where its title, its header and its columns are.

use itertools::Itertools;

use super::{Column, Row, is_number, is_prose};
use crate::error::Result;
use crate::phrase::{join, quote};

/// A header is among so many of the first rows.
pub(super) const TOP_ROWS: usize = 10;

/// A test tells whether a text names the wanted column, or whether it is what that column holds.
pub(crate) type Test<'a> = &'a dyn Fn(&str) -> bool;

pub(crate) struct Sample<'a> {
    pub rows: Vec<Row<'a>>,
    /// So many of the rows are the title and the header.
    pub above: usize,
    pub has_header: bool,
}

impl<'a> Sample<'a> {
    pub fn of(rows: impl Iterator<Item = Row<'a>>, is_name: Test, is_item: Test) -> Self {
        let rows = rows.collect_vec();
        let top = 0..rows.len().min(TOP_ROWS);
        let titles = top.clone().take_while(|&at| is_title(&rows[at..], is_name, is_item)).count();
        let names_column = |&at: &usize| {
            let (row, above) = (&rows[at], &rows[titles.min(at)..at]);
            let is_other =
                |other: &Row, place| other.width() < row.width() || !is_item(other.cell(place));
            let is_first = |place| above.iter().all(|other| is_other(other, place));
            // A file of one long row is a list of words, of which `answer` may be one.
            let is_all = rows.len() == 1 && !(2..4).contains(&row.width());
            !is_all && row.cells().positions(is_name).any(is_first)
        };
        let header =
            top.clone().find(names_column).or(is_header(&rows[titles..]).then_some(titles));
        Self { above: header.map_or(titles, |at| at + 1), has_header: header.is_some(), rows }
    }

    pub fn body(&self) -> &[Row<'a>] {
        self.rows.get(self.above..).unwrap_or_default()
    }

    /// Gives the header's cell for each column, and an empty one where there is none.
    pub fn names(&self) -> Vec<&str> {
        let header = self.rows.iter().take(self.above).next_back().filter(|_| self.has_header);
        let mut names = header.iter().flat_map(|header| header.cells()).collect_vec();
        names.resize(self.rows.iter().map(|row| row.cells().count()).max().unwrap_or(0), "");
        names
    }

    /// A header of one cell is no better than a title.
    pub fn has_names(&self) -> bool {
        self.names().iter().filter(|name| !name.is_empty()).count() > 1
    }

    pub fn place_of(&self, column: &Column) -> Result<usize> {
        column.place_among(&self.names(), "column")
    }

    /// Gives the filled cells of each column that has any. Past 100 a row is one long line of words.
    pub fn columns(&self) -> Vec<(usize, Vec<&str>)> {
        let cells = self.body().iter().flat_map(|row| row.cells().take(100).enumerate());
        cells.filter(|(_, cell)| !cell.is_empty()).into_group_map().into_iter().sorted().collect()
    }

    /// Quotes the rows above the body, if there are any.
    pub fn passed_over(&self) -> Option<String> {
        let shown = self.rows.iter().take(self.above).map(|row| quote(join(row.filled(), ", ")));
        (self.above > 0).then(|| join(shown, ", "))
    }
}

/// A column holds words, or puzzles, if at least half of its cells are such.
pub(crate) fn holds(cells: &[&str], is_item: Test) -> bool {
    2 * cells.iter().filter(|cell| is_item(cell)).count() >= cells.len()
}

/// A title has no letters, is underlined, or is a heading that is written unlike every row below it.
fn is_title(rows: &[Row], is_name: Test, is_item: Test) -> bool {
    let [row, below @ ..] = rows else { return false };
    let (Some(next), line) = (below.first(), row.line()) else { return false };
    let shape = |row: &Row| {
        let line = row.line();
        let text = super::without_comment(line.split(['(', '[']).next().unwrap_or_default().trim());
        let is_sentence = is_prose(text) && !is_item(text);
        (row.width() > 1, text.contains(' '), text.ends_with(char::is_numeric), is_sentence)
    };
    let has_name = line.contains(' ') && line.split([' ', ':']).any(is_name);
    let is_shouted =
        (1..4).contains(&line.matches(' ').count()) && !line.contains(char::is_lowercase);
    let is_heading = has_name
        || line.starts_with(char::is_uppercase) && is_prose(&line)
        || is_shouted && !is_item(&line);
    let is_set_apart = line.ends_with(':') || has_name && next.follows_gap;
    let stands_out = || is_set_apart || below.iter().all(|other| shape(other) != shape(row));
    !line.contains(char::is_alphabetic)
        || next.line().len() >= 3 && next.line().chars().all(|c| "-=_*~".contains(c))
        || is_heading && row.width().min(next.width()) == 1 && stands_out()
}

/// A header of unknown names has text above a column of numbers, or is the only row whose cells all
/// have capitals, or all have capitals and numbers.
fn is_header(rows: &[Row]) -> bool {
    let [row, below @ ..] = rows else { return false };
    let has_capitals = |row: &Row| row.filled().all(|cell| cell.starts_with(char::is_uppercase));
    let kind =
        |row: &Row| (has_capitals(row), row.filled().all(|cell| cell.contains(char::is_numeric)));
    let heads_numbers = |(place, name): (usize, &str)| {
        !name.is_empty() && below.iter().take(3).all(|row| is_number(row.cell(place)))
    };
    (row.width() > 1 && !below.is_empty() && !row.filled().any(is_number))
        && (row.cells().enumerate().any(heads_numbers)
            || has_capitals(row) && below.iter().all(|other| kind(other) != kind(row)))
}
