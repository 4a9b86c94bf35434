//! A word in a list may have a number before it, a note after it, or markup around it.

use std::borrow::Cow;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::entries::is_display_form;
use crate::text;

/// Tells whether a column with this header holds the words.
pub(crate) fn names_word_column(header: &str) -> bool {
    const HEADERS: &str = "word words wordlist word_list headword lemma term entry spelling vocabulary \
        dictionary answer answers mot mots wort wörter palabra palabras parola woord слово слова";
    let header = header.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    HEADERS.split(' ').any(|name| name == header)
}

/// Tells whether these are all labels of the kind that stand beside words, such as `noun`.
pub(super) fn are_labels(cells: &[&str]) -> bool {
    const LABELS: &str = "n v adj adv noun verb adjective adverb preposition true false yes no y x";
    cells.iter().all(|cell| LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(cell)))
}

/// Gives the text of a flash card's side. Each of its blocks is a line.
pub(super) fn without_markup(cell: &str) -> Cow<'_, str> {
    static MARKUP: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        ["<br ?/?>|</(div|p|li)>", r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]"]
            .map(|tags| Regex::new(tags).expect("it is tested"))
    });
    if !cell.contains(['<', '&']) && !cell.contains("[sound:") {
        return cell.into();
    }
    let text = MARKUP[1].replace_all(&MARKUP[0].replace_all(cell, "\n"), "").replace("&nbsp;", " ");
    quick_xml::escape::unescape(&text).as_deref().unwrap_or(&text).trim().to_owned().into()
}

/// Gives the words of a line such as `1. cat  11. dog`, as a worksheet in columns has them.
pub(super) fn numbered_words(line: &str) -> Option<Vec<String>> {
    let is_number =
        |text: &str| text.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok());
    let pairs = line.split_whitespace().batching(|parts| Some((parts.next()?, parts.next())));
    let words = pairs.map(|(number, word)| word.filter(|_| is_number(number)).map(String::from));
    words.collect::<Option<Vec<_>>>().filter(|words| words.len() > 1)
}

/// Takes off the numbering and any comment, and parts the words from the note after them.
pub(super) fn words_and_note(line: &str) -> (&str, &str) {
    let line = text::without_comment(text::trim(line));
    let is_label = |label: &str| {
        !label.contains(|c: char| c.is_alphabetic() || "\"'".contains(c))
            || label.starts_with('(') && label.ends_with(')')
    };
    let labelled = line.split_once(char::is_whitespace).filter(|(label, _)| is_label(label));
    let line = labelled.map_or(line, |(_, rest)| rest.trim_start());
    let starts_note = |&(at, c): &(usize, char)| match c {
        '\t' | ':' | '=' | '–' | '—' => at > 0,
        '(' | '[' => at > 0 && line.ends_with([')', ']']),
        '/' => at > 3 && ["a", "e", "in"].contains(&line[at + 1..].trim_start_matches('-')),
        _ if c.is_whitespace() => {
            let rest = &line[at + c.len_utf8()..];
            rest.trim_start_matches(['-', '+', '−', '.']).starts_with(|c: char| c.is_ascii_digit())
                || ["(", "[", "- ", "-- "].iter().any(|mark| rest.starts_with(mark))
        }
        _ => false,
    };
    let mut end = line.char_indices().find(starts_note).map_or(line.len(), |(at, _)| at);
    // Scrabble lists have `AA rough lava`, and some have `CAFE café a place to eat`.
    let (key, rest) = line[..end].split_once(' ').unwrap_or_default();
    let is_key = key.chars().count() > 1 && key.chars().all(char::is_uppercase);
    if is_key && line.contains(char::is_lowercase) {
        let shown = rest.split(' ').next().filter(|shown| is_display_form(key, shown));
        end = key.len() + shown.map_or(0, |shown| shown.len() + 1);
    }
    (line[..end].trim_end(), line[end..].trim_start())
}
