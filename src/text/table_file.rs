//! Every list and table is read through a [`TableFile`], whether it is text or a workbook.

use encoding_rs::Encoding;

use super::rows::{Row, Rows};
use super::{Column, PartLimit, Reader, with_plain_newlines, without_comment, workbook};
use crate::error::{Error, Result};
use crate::phrase::join;

/// Of those that part equally many lines the last wins, since it is the least likely to stand in a cell.
const SEPARATORS: [(u8, &str); 4] =
    [(b',', "comma"), (b'|', "pipe"), (b';', "semicolon"), (b'\t', "tab")];

/// Whatever is None is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<Column>,
}

pub(crate) struct TableFile {
    /// Messages call the file by this name.
    pub name: String,
    /// There is none if the file is plain lines.
    pub separator: Option<u8>,
    /// The line ends are as they were saved. A workbook's sheet has become CSV.
    pub text: String,
    is_workbook: bool,
    lines_before: usize,
}

pub(crate) fn has_extension(name: &str, extension: &str) -> bool {
    name.to_lowercase().trim_end_matches(".gz").ends_with(extension)
}

impl TableFile {
    pub fn of_text(name: &str, text: String) -> Self {
        let usual = [(".csv", b','), (".tsv", b'\t')]
            .into_iter()
            .find(|(ending, _)| has_extension(name, ending));
        let separator = separator_of(&text).or(usual.map(|(_, separator)| separator));
        Self { name: name.into(), separator, text, is_workbook: false, lines_before: 0 }
    }

    pub fn read(mut reader: Reader, sheet: Option<&Column>) -> Result<Self> {
        Self::begin(&mut reader, sheet, Reader::read_with_line_ends)
    }

    /// Reads the rows that have arrived. [`Self::read_on`] then takes the next.
    pub fn read_start(reader: &mut Reader, sheet: Option<&Column>) -> Result<Self> {
        Self::begin(reader, sheet, |reader| next_rows(reader).map(Option::unwrap_or_default))
    }

    /// Puts the next rows in place of these, and tells whether there were any.
    pub fn read_on(&mut self, reader: &mut Reader) -> Result<bool> {
        let lines_before = reader.lines_read;
        let Some(text) = next_rows(reader)? else { return Ok(false) };
        let separator = self.separator.or_else(|| separator_of(&text));
        (self.text, self.separator, self.lines_before) = (text, separator, lines_before);
        Ok(true)
    }

    fn begin(
        reader: &mut Reader,
        sheet: Option<&Column>,
        read_text: impl FnOnce(&mut Reader) -> Result<String>,
    ) -> Result<Self> {
        let name = reader.name.clone();
        match (reader.read_binary(&workbook::STARTS)?, sheet) {
            (Some(bytes), _) => {
                let text =
                    workbook::as_csv(&bytes, sheet).map_err(|error| error.in_file(&name, None))?;
                Ok(Self { name, separator: Some(b','), text, is_workbook: true, lines_before: 0 })
            }
            (None, None) => Ok(Self::of_text(&name, read_text(reader)?)),
            (None, Some(_)) => {
                Err(Error::file("it is no workbook, so it has no sheets").in_file(&name, None))
            }
        }
    }

    pub fn to_text(&self) -> String {
        with_plain_newlines(self.text.clone())
    }

    /// Tells whether a spreadsheet has saved the file, as far as its kind or its name shows.
    pub fn is_spreadsheet(&self) -> bool {
        self.is_workbook || has_extension(&self.name, ".csv") || has_extension(&self.name, ".tsv")
    }

    pub fn rows(&self, separator: Option<u8>) -> impl Iterator<Item = Row<'_>> {
        Rows::new(&self.text, separator, self.lines_before + 1, !self.is_workbook)
    }

    /// Comments are left out of a list, but not of a table that a script reads.
    pub fn list_rows(&self, separator: Option<u8>) -> impl Iterator<Item = Row<'_>> {
        self.rows(separator).filter(|row| !row.is_comment())
    }

    pub fn check(&self, limit: &PartLimit) -> Result<()> {
        limit.check(&self.text).map_err(|error| self.blame(error, None))
    }

    /// Tabs come from programs that do not quote, so there a quote may stay open.
    pub fn check_quotes(&self, row: &Row) -> Result<()> {
        if row.has_open_quote && self.separator != Some(b'\t') {
            return Err(
                self.blame(Error::file("a quote opens here and is never closed"), row.number)
            );
        }
        Ok(())
    }

    /// Names the file in the error, and the row that has this number.
    pub fn blame(&self, error: Error, number: impl Into<Option<usize>>) -> Error {
        match number.into() {
            Some(number) if self.is_workbook => {
                error.in_file(&format!("{}, row {number}", self.name), None)
            }
            line => error.in_file(&self.name, line),
        }
    }
}

/// Reads on while a quote is open, so that a cell with a line break stays whole.
fn next_rows(reader: &mut Reader) -> Result<Option<String>> {
    const LONGEST_WAIT: usize = 1 << 20;
    let Some(mut text) = reader.read_lines()? else { return Ok(None) };
    while text.len() < LONGEST_WAIT
        && memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1
        && let Some(more) = reader.read_lines()?
    {
        text += &more;
    }
    Ok(Some(text))
}

/// Takes the separator that Excel or Anki has stated, or else the one that parts the most lines.
fn separator_of(text: &str) -> Option<u8> {
    let start = &text[..text.floor_char_boundary(1 << 15)];
    let first_line = start.split(['\n', '\r']).next()?.trim_matches('"').to_lowercase();
    if let Some(&[separator]) = first_line.strip_prefix("sep=").map(str::as_bytes) {
        return Some(separator);
    }
    let outside_quotes = join(start.split('"').step_by(2), "_");
    let lines = outside_quotes.split(['\n', '\r']).map(|line| without_comment(line).trim());
    let lines_parted = |(separator, name): (u8, &str)| match first_line.strip_prefix("#separator:")
    {
        Some(stated) if stated == name => (usize::MAX, separator),
        _ => (lines.clone().filter(|line| line.contains(char::from(separator))).count(), separator),
    };
    let (lines, separator) =
        SEPARATORS.into_iter().map(lines_parted).max_by_key(|&(lines, _)| lines)?;
    (lines > 0).then_some(separator)
}
