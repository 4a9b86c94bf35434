//! The puzzles of a batch file are its whole rows, or one column of a table.

use std::borrow::Cow;

use itertools::{Itertools, iproduct};

use crate::error::{Error, Result};
use crate::phrase::{join, series};
use crate::text::{self, Column, Row, Sample, TableFile, Test, holds};

const HEADERS: [&str; 7] = ["board", "boards", "puzzle", "puzzles", "letters", "hive", "hives"];

const CENTER_HEADERS: [&str; 4] = ["center", "centre", "middle", "required"];

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// So many of the first rows are a title or header.
    pub rows_above: usize,
    pub separator: Option<u8>,
    /// There is none if each row is one puzzle.
    column: Option<usize>,
    /// This column has each hive's center letter.
    center: Option<usize>,
}

impl Layout {
    /// It also gives what to tell the user, unless each row is simply a puzzle.
    pub fn find(
        file: &TableFile,
        asked: Option<&Column>,
        has_center: bool,
        is_puzzle: Test,
    ) -> Result<(Self, String)> {
        let is_puzzle = |text: &str| is_puzzle(text::without_comment(text));
        let is_name = |cell: &str| match asked {
            Some(column @ Column::Named(_)) => column.is_named(cell),
            _ => HEADERS.contains(&cell.trim_end_matches(':').to_lowercase().as_str()),
        };
        // Colons and spaces part lines such as `BOARD: 3625` and `Monday HIVE`. If no column has
        // puzzles, one that has letters gives the best account of what is wrong.
        let has_letters = |cell: &str| cell.chars().all(|c| c.is_alphabetic() || c == '/');
        let separators = [file.separator, Some(b':'), Some(b' ')];
        let mut sample = Sample::of(file.list_rows(file.separator).take(20), &is_name, &is_puzzle);
        sample.above = sample.above.max(starts_with_word(&sample.rows).into());
        let ends_in_center =
            |row: &Row| has_center && row.width() == 2 && row.cell(1).chars().count() == 1;
        let is_whole = |row: &Row| is_puzzle(&row.line()) && !ends_in_center(row);
        let are_whole = !sample.has_names() && sample.body().iter().any(is_whole);
        let is_empty = |&place: &usize| !sample.body().iter().any(|row| is_puzzle(row.cell(place)));
        let named = sample.names().into_iter().positions(is_name).min_by_key(is_empty);
        let named = named.filter(|_| sample.has_names());
        for (fits, separator) in iproduct!([&is_puzzle as Test, &has_letters], separators) {
            sample.rows = file.list_rows(separator).take(20).collect();
            let column = match (asked, named) {
                (None, _) if are_whole => None,
                (Some(named @ Column::Named(_)), _) => Some(sample.place_of(named)?),
                (None, named @ Some(_)) => named,
                _ if let Some(place) = by_content(&mut sample, asked, separator, fits)? => {
                    Some(place)
                }
                _ => continue,
            };
            let center =
                column.filter(|_| has_center).and_then(|place| center_column(&sample, place));
            let reading = [
                sample.passed_over().map(|top| format!("took {top} as a title or header")),
                column.map(|place| format!("took column {} (`column=` takes another)", place + 1)),
                center.map(|place| format!("took the centers from column {}", place + 1)),
            ];
            let layout = Self { rows_above: sample.above, separator, column, center };
            return Ok((layout, join(reading.into_iter().flatten(), "; ")));
        }
        // Unless a column was asked for, each line is then refused with its own fault.
        let lines = Self { rows_above: sample.above, separator: file.separator, ..Self::default() };
        let error = asked.map(|column| Error::file(format!("column {column} has no puzzles")));
        error.map_or(Ok((lines, String::new())), Err)
    }

    pub fn puzzle_in<'a>(&self, row: &'a Row) -> Result<Cow<'a, str>> {
        let Some(place) = self.column else {
            return Ok(match row.line() {
                Cow::Borrowed(line) => text::without_comment(line).into(),
                unquoted => unquoted,
            });
        };
        let filled = |place: usize| match text::without_comment(row.cell(place)) {
            "" => Err(Error::file(format!("column {} is empty", place + 1))),
            cell => Ok(cell),
        };
        let puzzle = filled(place)?;
        let Some(center) = self.center.map(filled).transpose()? else { return Ok(puzzle.into()) };
        let is_center = |letter: &char| letter.to_lowercase().eq(center.to_lowercase().chars());
        let outer = puzzle.chars().filter(|letter| !is_center(letter));
        // It must be the only capital, or one of several, so that no other letter is marked.
        let has_capitals = puzzle.contains(char::is_uppercase);
        let center = if has_capitals { center.to_uppercase() } else { center.to_lowercase() };
        Ok(center.chars().chain(outer).collect())
    }
}

/// `Mondays` is a hive too. A capital among small letters may mark a center, but then others have one.
fn starts_with_word(rows: &[Row]) -> bool {
    let is_mixed =
        |line: String| line.contains(char::is_uppercase) && line.contains(char::is_lowercase);
    let mut lines = rows.iter().map(|row| text::without_comment(&row.line()).replace("Qu", "Q"));
    let is_word = lines.next().is_some_and(|first| text::is_prose(&first) && !first.contains('/'));
    rows.len() > 1 && is_word && !lines.any(is_mixed)
}

/// Finds the only column whose cells fit, when there is no header to go by.
fn by_content(
    sample: &mut Sample,
    asked: Option<&Column>,
    separator: Option<u8>,
    fits: Test,
) -> Result<Option<usize>> {
    // One letter is a board, but a column of them is a board that has been split up.
    let (fits, columns) = (|cell: &str| cell.chars().count() > 1 && fits(cell), sample.columns());
    let is_wanted = |place| asked.map_or(columns.len() > 1, |asked| *asked == Column::At(place));
    let holding = columns.iter().filter(|(place, cells)| is_wanted(*place) && holds(cells, &fits));
    match holding.map(|(place, _)| *place).collect_vec()[..] {
        [place] => {
            // A row of data has a date or a score, and its typo must not pass for a header.
            let is_title = |row: &Row| row.width() == 1 || !row.line().contains(char::is_numeric);
            let titles = sample
                .body()
                .iter()
                .take_while(|row| !fits(row.cell(place)) && is_title(row))
                .count();
            (sample.has_header, sample.above) =
                (sample.has_header && titles == 0, sample.above + titles);
            Ok(Some(place))
        }
        // With spaces between them, they are the rows of a board that has something wrong with it.
        ref places @ [_, ..] if separator != Some(b' ') => {
            let numbers = series(places.iter().map(|place| place + 1), "and");
            let cause = format!("columns {numbers} could each hold the puzzles");
            Err(Error::file(cause).with_help("`column=N` takes one of them"))
        }
        _ => Ok(None),
    }
}

/// The centers are headed so, or else each is one of its hive's letters, or the one that it lacks.
fn center_column(sample: &Sample, hives: usize) -> Option<usize> {
    let is_center = |row: &Row, place| {
        let [letter, hive] = [place, hives].map(|place| row.cell(place).to_lowercase());
        row.is_total()
            || letter.chars().count() == 1 && (hive.contains(&letter) || hive.chars().count() == 6)
    };
    sample.names().iter().enumerate().position(|(place, name)| match name.to_lowercase() {
        name if name.is_empty() => sample.body().iter().all(|row| is_center(row, place)),
        name => place != hives && CENTER_HEADERS.iter().any(|start| name.starts_with(start)),
    })
}
