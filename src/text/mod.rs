//! This module reads all text and tables: scripts, stdin, word lists, dice, boards and batch files.

mod column;
pub(crate) mod escape;
mod json;
mod part_limit;
pub(crate) mod paths;
mod reader;
mod rows;
mod sample;
mod spreadsheet;
mod table_file;
mod workbook;

pub(crate) use column::Column;
pub(crate) use json::{is_json, json_field, parse_json};
pub(crate) use part_limit::PartLimit;
pub(crate) use reader::{Reader, decode, encoding_named};
pub(crate) use rows::Row;
pub(crate) use sample::{Sample, Test, holds};
pub(crate) use spreadsheet::Spreadsheet;
pub(crate) use table_file::{ReadOptions, TableFile, has_extension};

/// A file that is read whole may be this large, after unpacking.
pub(crate) const MAX_FILE_BYTES: usize = 128 << 20;

/// Gives the trimmed lines with their numbers, without blank lines and `#` lines.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let numbered = (1..).zip(text.split('\n').map(trim));
    numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Counts the zero-width spaces and byte order marks that pasting and joining files leave too.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// Gives `text` without the ` # comment` at its end.
pub(crate) fn without_comment(text: &str) -> &str {
    let starts_word = |at: &usize| *at == 0 || text[..*at].ends_with(char::is_whitespace);
    let comment = memchr::memchr_iter(b'#', text.as_bytes()).find(starts_word);
    comment.map_or(text, |at| text[..at].trim_end())
}

/// Tells whether a line has a word such as `Game`. Tiles and hives are not written so, but titles are.
pub(crate) fn is_prose(line: &str) -> bool {
    line.replace("Qu", "Q").split(|c: char| !c.is_alphabetic()).any(|word| {
        word.chars().count() > 2
            && word.starts_with(char::is_uppercase)
            && word.chars().skip(1).all(char::is_lowercase)
    })
}

fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric)
        && !cell.contains(|c: char| c.is_alphabetic() && c != 'e' && c != 'E')
}

/// Gives `text` with `\n` in place of CRLF and CR.
pub(crate) fn with_plain_newlines(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}
