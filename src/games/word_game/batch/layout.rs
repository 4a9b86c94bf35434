//! The puzzles of a batch file are its whole lines, or one column of a table.

use std::borrow::Cow;

use crate::error::{Error, Result};
use crate::phrase::{join, quote, series};
use crate::text::{self, Column, Dialect};

/// So many lines are looked at, and so many of them may stand above the puzzles.
const SAMPLE_LINES: usize = 20;
const MOST_ABOVE: usize = 6;

/// The first that fits wins. The last two are for lines such as `BOARD: 3625` and `Monday HIVE`.
const SEPARATORS: [u8; 5] = *b"\t;,: ";

const HEADERS: [&str; 7] = ["board", "boards", "puzzle", "puzzles", "letters", "hive", "hives"];

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// So many of the first lines are a title or header.
    pub lines_above: usize,
    /// A column is a separator and a place. There is none if each line is one puzzle.
    column: Option<(u8, usize)>,
    /// The column at this place has each hive's center letter.
    center: Option<usize>,
}

/// A spreadsheet saves an empty row as its separators, and Excel may start with `sep=;`.
pub(super) fn has_content(line: &str) -> bool {
    !line.bytes().all(|byte| b",;\t \"".contains(&byte))
        && !line.trim_start_matches('"').starts_with("sep=")
}

impl Layout {
    /// `lines` are the file's first, with their numbers.
    pub fn find(
        lines: &[(usize, &str)],
        asked: Option<&Column>,
        has_center: bool,
        is_puzzle: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        let sample: Vec<_> =
            lines.iter().take(SAMPLE_LINES).map(|(_, line)| text::without_comment(line)).collect();
        if let Some(layout) = Self::under_header(&sample, asked, &is_puzzle) {
            return Ok(Self { center: layout.center.filter(|_| has_center), ..layout });
        }
        if let Some(Column::Named(name)) = asked {
            let error = Error::file(format!("there is no column named {}", quote(name)));
            return Err(error.with_note(format!("its first line is {}", quote(sample[0]))));
        }
        let has_title = match lines {
            [(number, first), (next, _), ..] => {
                (first.ends_with([',', ';', ':']) || *next > number + 1)
                    && first.contains(' ')
                    && !is_puzzle(sample[0])
            }
            _ => false,
        };
        if asked.is_none() && sample.iter().any(|line| is_puzzle(line)) {
            return Ok(Self { lines_above: has_title.into(), ..Self::default() });
        }
        Self::by_content(&sample, asked, &is_puzzle)
    }

    fn under_header(
        sample: &[&str],
        asked: Option<&Column>,
        is_puzzle: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let is_wanted = |cell: &Cow<str>| match asked {
            Some(column) => column.is_named(cell),
            None => HEADERS
                .contains(&cell.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase().as_str()),
        };
        let (line, separator, place) = (0..sample.len().min(MOST_ABOVE)).find_map(|line| {
            let place = |separator| {
                let place = cells(sample[line], separator).iter().position(is_wanted)?;
                // `Board 1` above `Board 2` is a label, not a header.
                let is_label = |cell: &Cow<str>| is_wanted(cell) && cell.contains(char::is_numeric);
                let has_label = |row: &&str| cells(row, separator).get(place).is_some_and(is_label);
                let (above, below) = (sample[..line].last(), sample.get(line + 1));
                (!above.is_some_and(has_label) && !below.is_some_and(has_label)).then_some(place)
            };
            let fitting = SEPARATORS[..3].iter().filter_map(|&s| Some((line, s, place(s)?)));
            fitting.max_by_key(|&(_, separator, _)| cells(sample[line], separator).len())
        })?;
        let header = cells(sample[line], separator);
        let is_whole = |next: &&str| is_puzzle(next) || !next.contains(char::from(separator));
        let are_lines_whole = has_one_filled(&header) && sample.get(line + 1).is_none_or(is_whole);
        let names_center = |cell: &Cow<str>| {
            ["center", "centre"].iter().any(|name| cell.to_lowercase().starts_with(name))
        };
        Some(Self {
            lines_above: line + 1,
            column: (!are_lines_whole).then_some((separator, place)),
            center: header.iter().position(names_center).filter(|&center| center != place),
        })
    }

    /// Finds the only column that holds puzzles, when there is no header to go by.
    fn by_content(
        sample: &[&str],
        asked: Option<&Column>,
        is_puzzle: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        const MOST_COLUMNS: usize = 1000;
        for separator in SEPARATORS {
            let rows: Vec<_> = sample.iter().map(|line| cells(line, separator)).collect();
            // One letter is a board, but a column of them is a board that has been split up.
            let holds = |row: &[Cow<str>], place: usize| {
                row.get(place).is_some_and(|cell| cell.chars().count() > 1 && is_puzzle(cell))
            };
            let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(MOST_COLUMNS);
            let least = sample.len().saturating_sub(2).div_ceil(2).max(1);
            let mut places: Vec<_> = (0..width)
                .filter(|&place| asked.is_none_or(|asked| *asked == Column::At(place)))
                .filter(|&place| rows.iter().filter(|row| holds(row, place)).count() >= least)
                .collect();
            if width == 1 && asked.is_none() || separator == b' ' && places.len() > 1 {
                places.clear();
            }
            match places[..] {
                [place] if width > 1 || separator == b' ' => {
                    // A row of data has a date or a score, and its typo must not pass for a header.
                    let is_above = |row: &&Vec<Cow<str>>| {
                        let is_numbered = row.concat().contains(|c: char| c.is_ascii_digit());
                        !holds(row, place) && (has_one_filled(row) || !is_numbered)
                    };
                    let lines_above = rows.iter().take(MOST_ABOVE).take_while(is_above).count();
                    let column = (width > 1).then_some((separator, place));
                    return Ok(Self { lines_above, column, center: None });
                }
                [] | [_] => {}
                _ => {
                    let numbers = series(places.iter().map(|place| place + 1), "and");
                    let cause = format!("columns {numbers} could each hold the puzzles");
                    return Err(Error::file(cause).with_help("`column=N` takes one of them"));
                }
            }
        }
        match asked {
            Some(column) => Err(Error::file(format!("column {column} has no puzzles"))),
            // Each line is then refused with its own fault.
            None => Ok(Self::default()),
        }
    }

    pub fn puzzle_in<'a>(&self, line: &'a str) -> Result<Cow<'a, str>> {
        let line = text::without_comment(line);
        let Some((separator, place)) = self.column else { return Ok(line.into()) };
        let cells = cells(line, separator);
        let filled = |place: usize| {
            let cell = cells.get(place).filter(|cell| !cell.is_empty());
            cell.ok_or_else(|| Error::file(format!("column {} is empty", place + 1)))
        };
        let puzzle = filled(place)?;
        let Some(center) = self.center.map(filled).transpose()? else { return Ok(puzzle.clone()) };
        let is_center = |letter: &char| letter.to_lowercase().eq(center.to_lowercase().chars());
        let outer = puzzle.chars().filter(|letter| !is_center(letter));
        // It must be the only capital, or one of several, so that no other letter is marked.
        let has_capitals = puzzle.contains(char::is_uppercase);
        let center = if has_capitals { center.to_uppercase() } else { center.to_lowercase() };
        Ok(center.chars().chain(outer).collect())
    }

    /// Tells the user how the file is read, unless each line is simply a puzzle.
    pub fn describe(&self, lines: &[(usize, &str)]) -> Option<String> {
        let above = join(lines[..self.lines_above].iter().map(|(_, line)| quote(line)), ", ");
        let above = (self.lines_above > 0).then(|| format!("passed over {above}"));
        let column = self
            .column
            .map(|(_, place)| format!("took column {} (`column=` takes another)", place + 1));
        let center = self.center.map(|place| format!("took the centers from column {}", place + 1));
        let reading = join([above, column, center].into_iter().flatten(), "; ");
        (!reading.is_empty()).then_some(reading)
    }
}

fn has_one_filled(row: &[Cow<str>]) -> bool {
    row.iter().filter(|cell| !cell.is_empty()).count() == 1
}

fn cells(line: &str, separator: u8) -> Vec<Cow<'_, str>> {
    if !line.contains('"') {
        let cells = line.split(char::from(separator)).map(|cell| text::trim(cell).into());
        // Spaces line columns up, so several of them part only two cells.
        return cells.filter(|cell: &Cow<str>| separator != b' ' || !cell.is_empty()).collect();
    }
    let dialect = Dialect::parted_by(separator);
    dialect.rows(line).flat_map(|row| row.trimmed_cells()).map(Cow::from).collect()
}
