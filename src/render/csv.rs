use crate::text::escape::with_formula_guards;

#[derive(Debug)]
pub(crate) struct CsvTable {
    /// The header comes first, and all rows are of one length.
    pub rows: Vec<Vec<String>>,
}

impl CsvTable {
    pub fn to_csv(&self) -> String {
        let as_text = |row: &Vec<String>| row.iter().cloned().map(CsvCell::Text).collect();
        csv_lines(self.rows.iter().map(as_text), CsvDialect::default())
    }
}

pub(crate) enum CsvCell {
    /// A number stays a number, even with a `-` before it.
    Number(String),
    Text(String),
}

#[derive(Clone, Copy)]
pub(crate) struct CsvDialect {
    pub separator: u8,
    pub has_crlf: bool,
    pub has_decimal_comma: bool,
}

impl Default for CsvDialect {
    fn default() -> Self {
        Self { separator: b',', has_crlf: false, has_decimal_comma: false }
    }
}

pub(crate) fn csv_lines(
    rows: impl IntoIterator<Item = Vec<CsvCell>>,
    dialect: CsvDialect,
) -> String {
    let separator = char::from(dialect.separator);
    let mut text = String::new();
    for row in rows {
        let cells = row.into_iter().map(|cell| match cell {
            CsvCell::Number(number) if dialect.has_decimal_comma => {
                with_decimal_comma(&number, separator)
            }
            CsvCell::Number(number) => number,
            CsvCell::Text(text) => quoted(with_formula_guards(&text), separator),
        });
        let line = cells.collect::<Vec<_>>().join(&separator.to_string());
        // Read with another separator, the whole line is one cell, and its `-` could begin a call.
        if line.starts_with('-') && line.contains(['(', '|']) {
            text.push(' ');
        }
        text += if line.is_empty() { "\"\"" } else { &line };
        text += if dialect.has_crlf { "\r\n" } else { "\n" };
    }
    text
}

fn with_decimal_comma(number: &str, separator: char) -> String {
    let Some((whole, fraction)) = number.split_once('.') else { return number.into() };
    // `1,125` could be read as a thousand and more.
    let written = format!("{whole},{fraction}{}", if fraction.len() == 3 { "0" } else { "" });
    if separator == ',' { format!("\"{written}\"") } else { written }
}

/// The csv crate would quote only for its own separator, but a reader has to tell ours from the
/// others, and to know which spaces are padding.
fn quoted(text: String, separator: char) -> String {
    let is_plain = !text.contains([separator, ',', ';', '|', '\t', '"', '\n', '\r'])
        && crate::text::trim(&text) == text;
    if is_plain { text } else { format!("\"{}\"", text.replace('"', "\"\"")) }
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_set, vec};
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    const PIECES: [&str; 18] = [
        ",", ";", "\t", "|", "\"", "'", "\n", "\r", "\r\n", " ", "=1+1", "+", "-a", "@", "#",
        "sep=", "é", "x",
    ];

    fn text() -> impl Strategy<Value = String> {
        vec(select(&PIECES[..]), 1..5).prop_map(|pieces| pieces.concat())
    }

    fn tables() -> impl Strategy<Value = CsvTable> {
        btree_set(text(), 1..4).prop_flat_map(|names| {
            let header = Vec::from_iter(names);
            vec(vec(text(), header.len()), 1..4)
                .prop_map(move |rows| CsvTable { rows: [vec![header.clone()], rows].concat() })
        })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn no_cell_is_a_formula_whichever_separator_is_assumed(table in tables()) {
            let written = table.to_csv();
            for separator in *b",;\t" {
                let mut reader = csv::ReaderBuilder::new();
                reader.delimiter(separator).has_headers(false).flexible(true);
                for row in reader.from_reader(written.as_bytes()).records() {
                    let row = row.unwrap();
                    let formula = row.iter().find(|cell| cell.trim().starts_with(['=', '+', '-', '@']));
                    prop_assert_eq!(formula, None, "{:?}", written);
                }
            }
        }
    }
}
