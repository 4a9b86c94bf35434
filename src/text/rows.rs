//! The text of a table is cut into rows and cells here.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use either::Either;

use super::{is_number, trim, with_plain_newlines};
use crate::phrase::join;

/// A row has something in it. Empty ones are left out.
pub(crate) struct Row<'a> {
    /// This is the row's number in a workbook, and its first line in any other file.
    pub number: usize,
    pub follows_gap: bool,
    /// Such a row is one line, and its quotes are ordinary characters.
    pub(super) has_open_quote: bool,
    pub(super) text: &'a str,
    separator: Option<u8>,
    /// A row without quotes needs no copy of its cells.
    unquoted: Option<Vec<String>>,
}

impl<'a> Row<'a> {
    /// Gives the cells with any spaces that were inside their quotes.
    pub fn exact_cells(&self) -> impl Iterator<Item = &str> + Clone {
        let cells = match &self.unquoted {
            Some(cells) => Either::Left(cells.iter().map(String::as_str)),
            None => {
                Either::Right(self.text.split(self.separator.map_or('\n', char::from)).map(trim))
            }
        };
        // Spaces line columns up, so several of them part only two cells.
        cells.filter(|cell| self.separator != Some(b' ') || !cell.is_empty())
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.exact_cells().map(trim)
    }

    pub fn cell(&self, place: usize) -> &str {
        self.cells().nth(place).unwrap_or_default()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// Gives the row as a person would type it, without the quotes around its cells.
    #[inline]
    pub fn line(&self) -> Cow<'a, str> {
        match self.unquoted {
            Some(_) => join(self.filled(), ", ").into(),
            None => trim(self.text).into(),
        }
    }

    pub fn width(&self) -> usize {
        self.filled().count()
    }

    /// A `#` in a cell of its own heads a column of numbers.
    #[inline]
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start_matches(|c| c == '"' || super::is_space(c));
        text.starts_with("//")
            || text.starts_with('#') && (self.cell(0) != "#" || self.width() == 1)
    }

    /// A total is numbers, after a word for it or after an empty cell.
    pub fn is_total(&self) -> bool {
        const LABELS: [&str; 7] =
            ["Total", "TOTAL", "Totals", "Grand Total", "Sum", "Summe", "Gesamt"];
        let has_label =
            self.filled().take(1).any(|cell| LABELS.contains(&cell.trim_end_matches(':')));
        (has_label || self.cell(0).is_empty())
            && self.cells().nth(1).is_some()
            && self.filled().skip(has_label.into()).all(is_number)
    }
}

pub(super) struct Rows<'a> {
    text: &'a str,
    position: usize,
    separator: Option<u8>,
    /// There is none once a quote has been left open, since the file's writer does not quote.
    parser: Option<csv::Reader<Cursor<&'a str>>>,
    next_number: usize,
    /// A line break in a workbook's cell starts no new row.
    counts_lines: bool,
}

impl<'a> Rows<'a> {
    pub fn new(
        text: &'a str,
        separator: Option<u8>,
        next_number: usize,
        counts_lines: bool,
    ) -> Self {
        let parser = separator.map(|separator| {
            let mut parser = csv::ReaderBuilder::new();
            parser.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(256);
            parser.from_reader(Cursor::new(text))
        });
        Self { text, position: 0, separator, parser, next_number, counts_lines }
    }

    #[inline]
    fn next_row(&mut self, follows_gap: bool) -> Row<'a> {
        let rest = &self.text[self.position..];
        let text = &rest[..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())];
        let (number, separator) = (self.next_number, self.separator);
        let mut row =
            Row { number, follows_gap, has_open_quote: false, text, separator, unquoted: None };
        if self.parser.is_some() && text.contains('"') {
            match self.parse_quotes() {
                Some((text, cells)) => (row.text, row.unquoted) = (text, Some(cells)),
                None => (row.has_open_quote, self.parser) = (true, None),
            }
            if self.counts_lines {
                self.next_number += with_plain_newlines(row.text.into()).matches('\n').count();
            }
        }
        self.next_number += 1;
        self.position +=
            row.text.len() + 1 + usize::from(rest[row.text.len()..].starts_with("\r\n"));
        row
    }

    /// Gives the next row's text and cells, unless a quote takes in the rows below it.
    fn parse_quotes(&mut self) -> Option<(&'a str, Vec<String>)> {
        let (parser, mut record) = (self.parser.as_mut()?, csv::StringRecord::new());
        parser.seek_raw(SeekFrom::Start(self.position as u64), csv::Position::new()).ok()?;
        parser.read_record(&mut record).ok()?;
        let text = self.text[self.position..].get(..parser.position().byte() as usize)?;
        // The parser is lenient, and does not tell what was quoted, so the text is gone over again.
        let (mut rest, mut cells) = (text, Vec::new());
        for cell in &record {
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            let is_quoted = rest.starts_with(&quoted);
            let lost_quotes = 2 * usize::from(rest.starts_with('"'));
            let length = if is_quoted { quoted.len() } else { cell.len() + lost_quotes };
            rest = rest.get(length + 1..).unwrap_or_default();
            cells.push(match is_quoted {
                // Where rows end in a CR, so do the lines in a cell. Anywhere else a CR is data.
                true if text.ends_with('\n') => cell.into(),
                true => with_plain_newlines(cell.into()),
                false if cell.contains(['\n', '\r']) => return None,
                false => trim(cell).into(),
            });
        }
        Some((text.strip_suffix(['\n', '\r']).unwrap_or(text), cells))
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    #[inline]
    fn next(&mut self) -> Option<Row<'a>> {
        let mut follows_gap = false;
        while self.position < self.text.len() {
            let row = self.next_row(follows_gap);
            // Excel may state the separator, and a table that is pasted from a chat has a fence.
            let is_aside = row.number == 1 && row.text.trim_matches('"').starts_with("sep=")
                || row.text.starts_with("```");
            let is_filled = row.text.starts_with(|c: char| c.is_ascii_alphanumeric())
                || row.exact_cells().any(|cell| !cell.is_empty());
            if is_filled && !is_aside {
                return Some(row);
            }
            follows_gap = true;
        }
        None
    }
}
