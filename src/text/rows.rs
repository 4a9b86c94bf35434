//! The text of a table is cut into rows and cells here.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use either::Either;

use super::{TableFile, is_number, trim, with_plain_newlines};
use crate::phrase::join;

type Parser<'a> = csv::Reader<Cursor<&'a str>>;

/// A row has something in it. Empty ones are left out.
#[derive(Default)]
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
        let separator = self.separator.map_or('\n', char::from);
        let cells = match &self.unquoted {
            Some(cells) => Either::Left(cells.iter().map(String::as_str)),
            None => Either::Right(self.text.split(separator).map(trim)),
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

    /// Excel's word on the separator counts as nothing, and so does the fence of a pasted table.
    #[inline]
    fn is_blank(&self) -> bool {
        let is_plain = self.text.starts_with(|c: char| c.is_ascii_alphanumeric());
        self.number == 1 && self.text.trim_matches('"').starts_with("sep=")
            || !is_plain && (self.text.starts_with("```") || self.exact_cells().all(str::is_empty))
    }

    /// A `#` in a cell of its own heads a column of numbers.
    #[inline]
    fn is_comment(&self) -> bool {
        let text = self.text.trim_start_matches(|c| c == '"' || super::is_space(c));
        text.starts_with("//") || text.starts_with('#') && (self.cell(0) != "#" || self.width() < 2)
    }

    /// A total is numbers, after a word for it or after an empty cell.
    pub fn is_total(&self) -> bool {
        const LABELS: [&str; 6] = ["Total", "TOTAL", "Totals", "Grand Total", "Sum", "Summe"];
        let has_label = self.filled().take(1).any(|cell| LABELS.contains(&cell.trim_matches(':')));
        (has_label || self.cell(0).is_empty())
            && self.cells().nth(1).is_some()
            && self.filled().skip(has_label.into()).all(is_number)
    }
}

impl TableFile {
    pub fn rows(&self, separator: Option<u8>) -> impl Iterator<Item = Row<'_>> {
        let mut parser = separator.map(|separator| {
            let mut parser = csv::ReaderBuilder::new();
            parser.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(256);
            parser.from_reader(Cursor::new(self.text.as_str()))
        });
        let (mut position, mut number, mut follows_gap) = (0, self.lines_before + 1, false);
        let all = std::iter::from_fn(move || {
            let rest = self.text.get(position..).filter(|rest| !rest.is_empty())?;
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let mut row =
                Row { number, follows_gap, text: &rest[..end], separator, ..Row::default() };
            if let Some(quotes) = parser.as_mut().filter(|_| row.text.contains('"')) {
                match parse_quotes(quotes, position) {
                    Some((text, cells)) => (row.text, row.unquoted) = (text, Some(cells)),
                    // Whatever wrote this file does not quote, so no later row is parsed either.
                    None => (row.has_open_quote, parser) = (true, None),
                }
                let breaks = row.text.matches('\n').count().max(row.text.matches('\r').count());
                number += if self.is_workbook { 0 } else { breaks };
            }
            position +=
                row.text.len() + 1 + usize::from(rest[row.text.len()..].starts_with("\r\n"));
            (number, follows_gap) = (number + 1, row.is_blank());
            Some((!follows_gap).then_some(row))
        });
        all.flatten()
    }

    /// Comments are left out of a list, but not of a table that a script reads.
    pub fn list_rows(&self, separator: Option<u8>) -> impl Iterator<Item = Row<'_>> {
        self.rows(separator).filter(|row| !row.is_comment())
    }
}

/// Gives the text and the cells of the row at `start`, unless a quote takes in the rows below it.
fn parse_quotes<'a>(parser: &mut Parser<'a>, start: usize) -> Option<(&'a str, Vec<String>)> {
    let (all, mut record) = (*parser.get_ref().get_ref(), csv::StringRecord::with_capacity(256, 8));
    parser.seek_raw(SeekFrom::Start(start as u64), csv::Position::new()).ok()?;
    parser.read_record(&mut record).ok()?;
    let text = all[start..].get(..parser.position().byte() as usize)?;
    // The parser is lenient, and does not tell what was quoted, so the text is gone over again.
    let (mut rest, mut cells) = (text, Vec::new());
    for cell in &record {
        let (opens, quoted_length) =
            (rest.starts_with('"'), cell.len() + cell.matches('"').count() + 2);
        let is_quoted = opens && rest.as_bytes().get(quoted_length - 1) == Some(&b'"');
        let length = if is_quoted { quoted_length } else { cell.len() + 2 * usize::from(opens) };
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
