//! This module turns the entries of one file into words, and counts those that are none.

use super::line::without_markup;
use super::{ImportOptions, Report, Skip, Skipped};
use crate::error::{Error, Result};
use crate::phrase::{clip, join};
use crate::text;
use crate::words::list::MAX_WORD_LETTERS;
use crate::words::{Accents, is_letter};

/// Each text has one word a line.
#[derive(Default)]
pub(super) struct WordBuffer {
    /// The file spells these words as they are played.
    pub plain: String,
    /// The other words are here as they are played.
    pub respelled: String,
    /// The file spells each of the respelled words in this way.
    pub spellings: String,
    /// Each word stands with a meaning that the file gives it.
    pub definitions: Vec<(String, String)>,
}

impl WordBuffer {
    pub fn append(&mut self, other: Self) {
        self.plain.push_str(&other.plain);
        self.definitions.extend(other.definitions);
        self.respelled.push_str(&other.respelled);
        self.spellings.push_str(&other.spellings);
    }

    fn count(&self) -> usize {
        let lines = |words: &str| memchr::memchr_iter(b'\n', words.as_bytes()).count();
        lines(&self.plain) + lines(&self.respelled)
    }
}

pub(super) struct Entries<'a> {
    pub options: &'a ImportOptions,
    accents: Accents,
    words: WordBuffer,
    /// Capitalised words wait until it is known how many there are.
    capitalised: WordBuffer,
    names: Skipped,
    report: Report,
}

impl<'a> Entries<'a> {
    pub fn new(options: &'a ImportOptions, bytes: usize) -> Self {
        let words = WordBuffer { plain: String::with_capacity(bytes), ..WordBuffer::default() };
        let (capitalised, names, report) = Default::default();
        let accents = options.accents.unwrap_or_default();
        Self { options, accents, words, capitalised, names, report }
    }

    /// Gives the entry's words a meaning, on one line.
    pub fn define(&mut self, entry: &str, meaning: &str) {
        const LONGEST: usize = 300;
        let meaning = clip(&join(without_markup(meaning).split_whitespace(), " "), LONGEST);
        for word in entry.split(['/', ' ']).filter(|_| is_word(entry) && !meaning.is_empty()) {
            self.words.definitions.push((self.accents.spell(unquoted(word)), meaning.clone()));
        }
    }

    #[inline]
    pub fn add(&mut self, entry: &str) {
        if is_plain_word(entry) {
            self.report.entries += 1;
            self.words.plain.push_str(entry);
            self.words.plain.push('\n');
        } else {
            self.add_other(unquoted(entry));
        }
    }

    pub fn skip(&mut self, reason: Skip, entry: &str) {
        self.report.entries += 1;
        self.report.skipped.entry(reason).or_default().add(entry);
    }

    fn add_other(&mut self, entry: &str) {
        match entry.split_once(' ') {
            _ if entry.is_empty() => {}
            // A spreadsheet takes these two words for values, and writes them in capitals.
            _ if matches!(entry, "TRUE" | "FALSE") => self.add(&entry.to_lowercase()),
            _ if are_variants(entry) => entry.split('/').for_each(|word| self.add(word.trim())),
            Some((key, shown)) if is_display_form(key, shown.trim()) => {
                self.add_spelled(key, shown.trim())
            }
            _ => self.add_spelled(entry, entry),
        }
    }

    /// The case of `key` tells whether the word is a name.
    fn add_spelled(&mut self, key: &str, shown: &str) {
        let spelling = self.accents.lower_case(shown);
        let word = self.accents.spell_lower_case(&spelling);
        if let Some(reason) = why_no_word(&word) {
            return self.skip(reason, shown);
        }
        self.report.entries += 1;
        let gathered = if key.chars().any(char::is_uppercase) {
            self.names.add(key);
            &mut self.capitalised
        } else {
            &mut self.words
        };
        if word == spelling {
            gathered.plain.extend([&word, "\n"]);
        } else {
            gathered.respelled.extend([&word, "\n"]);
            gathered.spellings.extend([&spelling, "\n"]);
        }
    }

    /// Fails if this was no word list, and otherwise adds to the report on `all_files`.
    pub fn finish(self, all_files: &mut Report) -> Result<WordBuffer> {
        let Self { options, accents, mut words, capitalised, names, mut report } = self;
        let (others, all) = (words.count(), words.count() + names.count);
        let are_capitals_usual = match accents.language() {
            Some(language) if language.capitalises_nouns => true,
            // A list that is written in capitals.
            Some(_) => 4 * names.count > 3 * all,
            // That, or a language that capitalises its nouns.
            None => 4 * names.count > all,
        };
        let keeps_names = options.keep_names.unwrap_or(are_capitals_usual);
        match keeps_names {
            true => words.append(capitalised),
            false => report.skip_all(Skip::Name, names),
        }
        let has_none = if keeps_names { all == 0 } else { others == 0 };
        let junk = report.skipped.get(&Skip::NotLetters).map_or(0, |skipped| skipped.count);
        if has_none || junk >= 50 && junk > 9 * all {
            let cause = if others == 0 { "it has no words" } else { "hardly any of it is words" };
            let error = Error::file(cause).with_help("a word list has one word a line");
            let example = report.skipped.values().find_map(|skipped| skipped.examples.first());
            let note = example.map(|example| format!("it has entries such as {example}"));
            return Err(note.into_iter().fold(error, Error::with_note));
        }
        all_files.entries += report.entries;
        report.skipped.into_iter().for_each(|(reason, some)| all_files.skip_all(reason, some));
        Ok(words)
    }
}

/// Nearly every entry of nearly every list is a plain word, which needs no further look.
#[inline]
pub(super) fn is_plain_word(entry: &str) -> bool {
    (1..=MAX_WORD_LETTERS).contains(&entry.len())
        && entry.bytes().all(|byte| byte.is_ascii_lowercase())
}

pub(in crate::words) fn why_no_word(entry: &str) -> Option<Skip> {
    if entry.contains(char::is_whitespace) {
        Some(Skip::Phrase)
    } else if !entry.starts_with(char::is_alphabetic) || !entry.chars().all(is_letter) {
        Some(Skip::NotLetters)
    } else {
        (entry.chars().count() > MAX_WORD_LETTERS).then_some(Skip::TooLong)
    }
}

/// Tells whether [`Entries::add`] would find a word in the entry, joiners and variants included.
pub(super) fn is_word(entry: &str) -> bool {
    let entry = unquoted(entry);
    why_no_word(entry).is_none()
        || why_no_word(&Accents::Keep.spell(entry)).is_none()
        || are_variants(entry)
        || entry.split_once(' ').is_some_and(|(key, shown)| is_display_form(key, shown.trim()))
}

/// Accepts `color/colour`, but not `km/h`, `walk/ed` or `cell/SM`.
fn are_variants(entry: &str) -> bool {
    let Some((first, others)) = entry.split_once('/') else { return false };
    let is_variant = |word: &str| {
        let [a, b] = [first, word].map(|word| Vec::from_iter(word.trim().chars()));
        let are_alike =
            a.first() == b.first() || a.last_chunk::<3>().is_some_and(|end| b.ends_with(end));
        are_alike
            && 2 * a.len().min(b.len()) > a.len().max(b.len())
            && why_no_word(word.trim()).is_none()
    };
    is_variant(first) && others.split('/').all(is_variant)
}

/// `CAFE café` is a word as it is played, then as it is written. `bye bye` is a phrase.
pub(super) fn is_display_form(key: &str, shown: &str) -> bool {
    let letters = |word| Accents::Fold.spell(word);
    key != shown && letters(key) == letters(shown)
}

fn unquoted(entry: &str) -> &str {
    let entry = text::trim(entry);
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”')].into_iter();
    let mut inner = pairs.filter_map(|(open, close)| entry.strip_prefix(open)?.strip_suffix(close));
    inner.next().map_or(entry, text::trim)
}
