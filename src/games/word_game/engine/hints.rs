//! Hints remember which word they are about, and how far they have gone with it.

use crate::words::{Builtin, Dictionary};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub last: Option<String>,
    /// `hint more` has been asked about the last word so many times.
    pub steps: usize,
    /// So many of the last word's first letters have been given.
    pub letters: usize,
    pub is_revealed: bool,
}

/// A player wants a hint about the words that have this start and length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WordFilter {
    pub start: String,
    pub length: Option<usize>,
}

impl WordFilter {
    fn admits(&self, word: &str) -> bool {
        word.starts_with(&self.start)
            && self.length.is_none_or(|length| word.chars().count() == length)
    }
}

impl Hints {
    /// Moves on to the next of the `unfound` words, and after the last to the first again.
    pub fn next<'a>(
        &mut self,
        unfound: &'a [String],
        wanted: &WordFilter,
        dictionary: &Dictionary,
    ) -> Option<&'a str> {
        let last = self.last.as_deref().filter(|last| wanted.admits(last));
        let last = last.map(|last| difficulty(last, dictionary));
        let candidates = unfound.iter().filter(|word| wanted.admits(word));
        let mut by_difficulty: Vec<_> =
            candidates.map(|word| (difficulty(word, dictionary), word)).collect();
        by_difficulty.sort_unstable();
        let (_, word) = by_difficulty
            .iter()
            .find(|(difficulty, _)| Some(*difficulty) > last)
            .or(by_difficulty.first())?;
        let letters = wanted.start.chars().count().max(1);
        *self = Self { last: Some(word.to_string()), letters, ..Self::default() };
        Some(word)
    }

    /// Takes a step on the word of the last clue if that is still open, and otherwise moves on.
    pub fn more<'a>(&mut self, unfound: &'a [String], dictionary: &Dictionary) -> Option<&'a str> {
        let Some(word) = self.open(unfound) else {
            return self.next(unfound, &WordFilter::default(), dictionary);
        };
        if self.steps > 0 || second_clue(word, dictionary).is_none() {
            self.letters = self.letters.saturating_add(1).min(word.chars().count());
        }
        self.steps = self.steps.saturating_add(1);
        self.is_revealed = self.letters >= word.chars().count();
        Some(word)
    }

    /// Reveals the word of the last clue if that is still open and wanted, and otherwise the next.
    pub fn reveal<'a>(
        &mut self,
        unfound: &'a [String],
        wanted: &WordFilter,
        dictionary: &Dictionary,
    ) -> Option<&'a str> {
        let open = self.open(unfound).filter(|word| wanted.admits(word));
        let word = open.or_else(|| self.next(unfound, wanted, dictionary))?;
        self.is_revealed = true;
        Some(word)
    }

    fn open<'a>(&self, unfound: &'a [String]) -> Option<&'a str> {
        let is_open = |word: &&String| !self.is_revealed && self.last.as_ref() == Some(word);
        unfound.iter().find(is_open).map(String::as_str)
    }
}

/// Gives the words in the order in which clues come to them.
pub(crate) fn easiest_first<'a>(mut words: Vec<&'a str>, dictionary: &Dictionary) -> Vec<&'a str> {
    words.sort_by_cached_key(|word| difficulty(word, dictionary));
    words
}

/// Gives another sense of the word, or else what it is made of.
pub(crate) fn second_clue(word: &str, dictionary: &Dictionary) -> Option<String> {
    dictionary
        .clues(word)
        .into_iter()
        .nth(1)
        .or_else(|| parts(word).filter(|_| dictionary.is_english()))
}

fn parts(word: &str) -> Option<String> {
    const PREFIXES: [&str; 6] = ["anti", "non", "out", "over", "re", "un"];
    const SUFFIXES: [&str; 8] = ["able", "ed", "ful", "ing", "less", "ly", "ment", "ness"];
    let everyday = Builtin::Common.list();
    let is_word = |part: &str| part.len() >= 3 && everyday.contains(part);
    let mut splits = word.char_indices().map(|(at, _)| word.split_at(at));
    splits.find_map(|(head, tail)| match (is_word(head), is_word(tail)) {
        (_, true) if PREFIXES.contains(&head) => Some(format!("a shorter word, after {head}-")),
        (true, _) if SUFFIXES.contains(&tail) => Some(format!("a shorter word, then -{tail}")),
        (true, true) => {
            Some(format!("two words joined, of {} and {} letters", head.len(), tail.len()))
        }
        _ => None,
    })
}

/// Words with a definition come first, then everyday ones, then short ones. Ties are not in
/// alphabetical order, which would give letters away.
fn difficulty<'a>(word: &'a str, dictionary: &Dictionary) -> (bool, bool, usize, u32, &'a str) {
    let scrambled =
        word.bytes().fold(0u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1));
    let is_undefined = dictionary.senses(word).iter().all(|sense| sense.speaks_of_sex);
    (
        is_undefined,
        !dictionary.everyday_list().list().contains(word),
        word.chars().count(),
        scrambled,
        word,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_are_named_without_their_letters() {
        assert_eq!(parts("unlit").unwrap(), "a shorter word, after un-");
        assert_eq!(parts("boldly").unwrap(), "a shorter word, then -ly");
        assert_eq!(parts("catwalk").unwrap(), "two words joined, of 3 and 4 letters");
        assert_eq!(parts("lynx"), None);
    }
}
