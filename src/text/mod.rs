//! This module reads all text: scripts, stdin, word lists, dice, boards and batch files.

mod column;
mod decode;
pub(crate) mod escape;
mod json;
mod part_limit;
pub(crate) mod paths;
mod reader;
mod rows;
mod spreadsheet;

pub(crate) use column::Column;
pub(crate) use decode::{Content, encoding_named};
pub(crate) use json::{is_json, json_field, parse_json};
pub(crate) use part_limit::PartLimit;
pub(crate) use reader::Reader;
pub(crate) use rows::{Dialect, stated_separator};
pub(crate) use spreadsheet::Spreadsheet;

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

/// Gives `text` with `\n` in place of CRLF and CR.
pub(crate) fn with_plain_newlines(text: String) -> String {
    String::from_utf8(decode::plain_newlines(text.into_bytes())).expect("only ASCII was changed")
}
