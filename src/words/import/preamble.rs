//! Tells titles and headers from the words under them.

use crate::phrase::{join, quote};

/// The most lines that a title may have.
pub(super) const MAX_TITLE_LINES: usize = 5;

/// Whether a column with this header holds the words.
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

/// A count of the entries, an underline, or the line with which Excel names its separator.
pub(super) fn is_decoration(line: &str) -> bool {
    !line.contains(char::is_alphabetic) || line.starts_with("sep=")
}

pub(super) fn mentions_words(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase);
    words.any(|word| {
        ["word", "words", "wordlist", "list", "dictionary", "vocabulary"].contains(&word.as_str())
    })
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && !cell.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
}

/// What to tell the user of the lines that were passed over.
pub(super) fn describe<T: AsRef<str>>(lines: &[T]) -> Option<String> {
    let shown = join(lines.iter().map(quote), ", ");
    (!lines.is_empty())
        .then(|| format!("{shown} taken as a title or header (`header=false` reads it as words)"))
}
