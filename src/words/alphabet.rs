//! An alphabet holds the letters of a word list, and the one byte that stands for each.
//!
//! A letter's code is `a` plus its place in the alphabet. Codes therefore sort as the letters do,
//! and an English word is its own code.

use super::letters::alphabetical_key;
use crate::error::{Error, Result};

pub(super) const MAX_LETTERS: usize = 128;

/// Gives the place in the alphabet, from 0, of the letter with this code.
#[inline]
pub(crate) fn letter_index(code: u8) -> usize {
    usize::from(code.wrapping_sub(b'a')) % MAX_LETTERS
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alphabet {
    letters: Vec<char>,
    /// Each letter stands with its code, in the order of Unicode.
    codes: Vec<(char, u8)>,
}

impl Alphabet {
    pub fn english() -> Self {
        Self::in_order(('a'..='z').collect())
    }

    /// Each letter comes once. Plain Latin letters alone make the whole English alphabet.
    pub(super) fn of(mut letters: Vec<char>) -> Result<Self> {
        if letters.iter().all(char::is_ascii) {
            return Ok(Self::english());
        }
        if letters.len() > MAX_LETTERS {
            let cause =
                format!("the words use {} letters, and the limit is {MAX_LETTERS}", letters.len());
            return Err(Error::limit(cause));
        }
        letters.sort_by_key(|&letter| alphabetical_key(letter));
        Ok(Self::in_order(letters))
    }

    fn in_order(letters: Vec<char>) -> Self {
        let mut codes: Vec<_> = letters.iter().copied().zip(b'a'..).collect();
        codes.sort_unstable();
        Self { letters, codes }
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// Gives the codes in alphabetical order.
    pub fn codes(&self) -> impl Iterator<Item = u8> + use<> {
        (b'a'..).take(self.letters.len())
    }

    pub fn is_english(&self) -> bool {
        self.letters.len() == 26 && self.letters.iter().all(char::is_ascii)
    }

    pub fn code(&self, letter: char) -> Option<u8> {
        // In English, and up to the first accented letter in other alphabets, it is its own code.
        if let Ok(code) = u8::try_from(letter)
            && self.letters.get(usize::from(code.wrapping_sub(b'a'))) == Some(&letter)
        {
            return Some(code);
        }
        let at = self.codes.binary_search_by_key(&letter, |&(letter, _)| letter).ok()?;
        Some(self.codes[at].1)
    }

    pub fn encode(&self, word: &str) -> Option<Vec<u8>> {
        word.chars().map(|letter| self.code(letter)).collect()
    }

    pub fn decode(&self, codes: &[u8]) -> String {
        codes.iter().map(|&code| self.letters[letter_index(code)]).collect()
    }

    /// Tells whether a puzzle may have this letter. A short list need not use all the letters of
    /// its language, so any from the same block of Unicode will do.
    pub fn admits(&self, letter: char) -> bool {
        let block = |c: char| if c.is_ascii() { None } else { Some(u32::from(c) >> 8) };
        self.code(letter).is_some()
            || letter.is_alphabetic()
                && self.letters.iter().any(|&known| block(known) == block(letter))
    }
}
