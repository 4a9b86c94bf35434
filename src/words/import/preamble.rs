//! This module tells titles and headers from the words under them.

use crate::phrase::{join, quote};

pub(super) const MAX_TITLE_LINES: usize = 5;

/// Tells whether a column with this header holds the words.
pub(super) fn names_word_column(header: &str) -> bool {
    const HEADERS: [&str; 22] = [
        "word",
        "words",
        "wordlist",
        "headword",
        "lemma",
        "term",
        "entry",
        "spelling",
        "vocabulary",
        "answer",
        "answers",
        "word_list",
        "mot",
        "mots",
        "wort",
        "wörter",
        "palabra",
        "palabras",
        "parola",
        "woord",
        "слово",
        "слова",
    ];
    HEADERS.contains(&header.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase().as_str())
}

/// A decoration is a count of the entries, an underline, or Excel's line that names its separator.
pub(super) fn is_decoration(line: &str) -> bool {
    !line.contains(char::is_alphabetic) || line.starts_with("sep=")
}

pub(super) fn mentions_words(line: &str) -> bool {
    const NAMES: [&str; 6] = ["word", "words", "wordlist", "list", "dictionary", "vocabulary"];
    line.split(|c: char| !c.is_alphabetic()).any(|word| NAMES.contains(&&*word.to_lowercase()))
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && !cell.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
}

/// Tells the user of the lines that were passed over.
pub(super) fn describe<T: AsRef<str>>(lines: &[T]) -> Option<String> {
    let shown = join(lines.iter().map(quote), ", ");
    (!lines.is_empty())
        .then(|| format!("{shown} taken as a title or header (`header=false` reads it as words)"))
}
