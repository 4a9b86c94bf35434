//! Spellings say how a list writes the words that are played without some of their accents.

use rustc_hash::FxHashMap;

#[derive(Debug, Default)]
pub(crate) struct Spellings {
    /// Each line holds one spelling.
    lines: String,
    /// Each word leads to the start of its line.
    starts: FxHashMap<Box<str>, u32>,
}

impl Spellings {
    /// `words` and `lines` match line for line. Of two spellings the first counts, and a word that
    /// is also among `plain` needs none.
    pub(super) fn new(words: &str, lines: String, plain: &str) -> Self {
        let mut starts = FxHashMap::default();
        starts.reserve(words.lines().count());
        let mut start = 0;
        for (word, line) in words.lines().zip(lines.lines()) {
            starts.entry(word.into()).or_insert(start);
            start += line.len() as u32 + 1;
        }
        if !starts.is_empty() {
            for word in plain.lines() {
                starts.remove(word);
            }
        }
        Self { lines, starts }
    }

    /// Gives nothing if the word is written as it is played.
    pub fn of(&self, word: &str) -> Option<&str> {
        self.lines[*self.starts.get(word)? as usize..].lines().next()
    }

    pub fn shown<'a>(&'a self, word: &'a str) -> &'a str {
        self.of(word).unwrap_or(word)
    }
}
