//! Every list and table is read through a [`TableFile`], whether it is text or a workbook.

use encoding_rs::Encoding;

use super::{
    Column, PartLimit, Reader, Row, is_json, parse_json, with_plain_newlines, without_comment,
    workbook,
};
use crate::error::{Error, Result};
use crate::phrase::join;

type ReadText = fn(&mut Reader) -> Result<String>;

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
    pub(super) is_workbook: bool,
    pub(super) lines_before: usize,
}

pub(crate) fn has_extension(name: &str, extension: &str) -> bool {
    name.to_lowercase().trim_end_matches(".gz").ends_with(extension)
}

impl TableFile {
    pub fn of_text(name: &str, text: String) -> Self {
        let separator = separator_of(&text).or(has_extension(name, ".csv").then_some(b','));
        Self { name: name.into(), separator, text, is_workbook: false, lines_before: 0 }
    }

    pub fn read(mut reader: Reader, sheet: Option<&Column>) -> Result<Self> {
        Self::begin(&mut reader, sheet, Reader::read_with_line_ends)
    }

    /// Reads the rows that have arrived. [`Self::read_on`] then takes the next.
    pub fn read_start(reader: &mut Reader, sheet: Option<&Column>) -> Result<Self> {
        Self::begin(reader, sheet, next_rows)
    }

    /// Puts the next rows in place of these, and tells whether there were any.
    pub fn read_on(&mut self, reader: &mut Reader) -> Result<bool> {
        (self.lines_before, self.text) = (reader.lines_read, next_rows(reader)?);
        Ok(!self.text.is_empty())
    }

    fn begin(reader: &mut Reader, sheet: Option<&Column>, read: ReadText) -> Result<Self> {
        let name = reader.name.clone();
        let text = match (reader.read_binary(&workbook::STARTS)?, sheet) {
            (None, None) => return Ok(Self::of_text(&name, read(reader)?)),
            (None, Some(_)) => Err(Error::file("it is no workbook, so it has no sheets")),
            (Some(bytes), _) => workbook::as_csv(&bytes, sheet),
        };
        let text = text.map_err(|error| error.in_file(&name, None))?;
        Ok(Self { name, separator: Some(b','), text, is_workbook: true, lines_before: 0 })
    }

    /// Gives nothing if the file does not start as JSON does.
    pub fn json(&self) -> Result<Option<serde_json::Value>> {
        is_json(&self.text).then(|| parse_json(&self.name, &self.to_text())).transpose()
    }

    pub fn to_text(&self) -> String {
        with_plain_newlines(self.text.clone())
    }

    /// Tells whether a spreadsheet has saved the file, as far as its kind or its name shows.
    pub fn is_spreadsheet(&self) -> bool {
        self.is_workbook || has_extension(&self.name, ".csv") || has_extension(&self.name, ".tsv")
    }

    pub fn check(&self, limit: &PartLimit) -> Result<()> {
        limit.check(&self.text).map_err(|error| self.blame(error, None))
    }

    /// Tabs come from programs that do not quote, so there a quote may stay open.
    pub fn check_quotes(&self, row: &Row) -> Result<()> {
        let error =
            || self.blame(Error::file("a quote opens here and is never closed"), row.number);
        if row.has_open_quote && self.separator != Some(b'\t') { Err(error()) } else { Ok(()) }
    }

    /// Names the file in the error, and the row that has this number.
    pub fn blame(&self, error: Error, number: impl Into<Option<usize>>) -> Error {
        match number.into() {
            Some(row) if self.is_workbook => {
                error.in_file(&format!("{}, row {row}", self.name), None)
            }
            line => error.in_file(&self.name, line),
        }
    }
}

/// Reads on while a quote is open, so that a cell with a line break stays whole.
fn next_rows(reader: &mut Reader) -> Result<String> {
    const LONGEST_WAIT: usize = 1 << 20;
    let mut text = reader.read_lines()?.unwrap_or_default();
    while text.len() < LONGEST_WAIT
        && memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1
        && let Some(more) = reader.read_lines()?
    {
        text += &more;
    }
    Ok(text)
}

/// Takes the separator that Excel has stated, or else the one that parts the most lines. Of those that
/// part equally many, the one that is least likely to stand in a cell wins.
fn separator_of(text: &str) -> Option<u8> {
    let start = &text[..text.floor_char_boundary(1 << 15)];
    let stated =
        start.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let outside_quotes = join(start.split('"').step_by(2), "_");
    let lines = outside_quotes.split(['\n', '\r']).map(|line| without_comment(line).trim());
    let parted = |&mark: &u8| lines.clone().filter(|line| line.contains(char::from(mark))).count();
    let likeliest = b",|;\t".iter().copied().max_by_key(parted).filter(|mark| parted(mark) > 0);
    stated.filter(u8::is_ascii).or(likeliest)
}
