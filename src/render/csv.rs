//! Rows for a spreadsheet.

use crate::escape::with_formula_guard;

pub(crate) struct Table {
    /// How the header of every such table begins, which marks a file as ours.
    pub signature: &'static str,
    /// The header first, and all of one length.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn to_csv(&self) -> String {
        let as_text = |row: &Vec<String>| row.iter().map(|cell| with_formula_guard(cell)).collect();
        csv_lines(self.rows.iter().map(as_text), CsvDialect::default())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CsvDialect {
    pub separator: u8,
    pub has_crlf: bool,
}

impl Default for CsvDialect {
    fn default() -> Self {
        Self { separator: b',', has_crlf: false }
    }
}

/// The rows are of one length, and their texts are guarded against being taken for formulas.
pub(crate) fn csv_lines(
    rows: impl IntoIterator<Item = Vec<String>>,
    dialect: CsvDialect,
) -> String {
    let line_end =
        if dialect.has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(dialect.separator).terminator(line_end).buffer_capacity(256);
    let mut bytes = Vec::new();
    for row in rows {
        // With no comma in the file, whoever reads it would take this for its separator.
        let has_other_separator = matches!(&row[..], [only] if only.contains([';', '\t']));
        let quoting = if has_other_separator {
            csv::QuoteStyle::NonNumeric
        } else {
            csv::QuoteStyle::Necessary
        };
        builder
            .quote_style(quoting)
            .from_writer(&mut bytes)
            .write_record(row)
            .expect("a row goes into memory");
    }
    String::from_utf8_lossy(&bytes).into()
}
