//! Spellings say how a list writes the words that are played without some of their accents.

use rustc_hash::FxHashMap;

use super::{Accents, WordList};
use crate::error::{Error, Result};
use crate::phrase::quote;

/// In English `café` and `cafe` are one word, but elsewhere two such pairs show that accents matter.
pub(super) fn check_merged(merged: &[(String, String)], list: &WordList) -> Result<()> {
    match merged {
        [(one, other), _, ..] if !list.looks_english() => {
            let (one, other) = (quote(one), quote(other));
            let cause = format!(
                "folding its accents would make one word of {one} and {other}, and of others"
            );
            Err(Error::file(cause + "; it needs `language=` or `accents=fold`")
                .with_help("`language=` takes a code, such as `de`, `es` or `fr`"))
        }
        _ => Ok(()),
    }
}

#[derive(Debug, Default)]
pub(crate) struct Spellings {
    /// Each line holds one spelling.
    lines: String,
    /// Each word leads to the start of its line.
    starts: FxHashMap<Box<str>, u32>,
}

impl Spellings {
    /// `words` and `lines` match line for line. Of two spellings the first counts, and a word that
    /// is also among `plain` needs none. It also gives the first few pairs of
    /// spellings that differ in their accents, but have become one word.
    pub(super) fn new(words: &str, lines: String, plain: &str) -> (Self, Vec<(String, String)>) {
        let (mut starts, mut merged) = (FxHashMap::default(), Vec::new());
        let mut note = |start: u32, other: &str| {
            let first = lines[start as usize..].lines().next().unwrap_or_default();
            let is_new = || merged.len() < 2 && merged.iter().all(|(known, _)| known != first);
            if first != other
                && is_new()
                && Accents::Keep.spell(first) != Accents::Keep.spell(other)
            {
                merged.push((first.to_owned(), other.to_owned()));
            }
        };
        starts.reserve(words.lines().count());
        let mut start = 0;
        for (word, line) in words.lines().zip(lines.lines()) {
            note(*starts.entry(word.into()).or_insert(start), line);
            start += line.len() as u32 + 1;
        }
        if !starts.is_empty() {
            for word in plain.lines() {
                starts.remove(word).into_iter().for_each(|start| note(start, word));
            }
        }
        (Self { lines, starts }, merged)
    }

    /// Gives nothing if the word is written as it is played.
    pub fn of(&self, word: &str) -> Option<&str> {
        self.lines[*self.starts.get(word)? as usize..].lines().next()
    }

    pub fn shown<'a>(&'a self, word: &'a str) -> &'a str {
        self.of(word).unwrap_or(word)
    }
}
