//! Seven letters, and what a word made of them scores.

use std::fmt;

use crate::chance::Stream;
use crate::error::{Error, Result};
use crate::phrase::quote;
use crate::words::{Accents, Dictionary, Puzzle, Refusal, capital, capitals, is_letter};

pub(super) const SHORTEST_WORD: usize = 4;
pub(super) const PANGRAM_BONUS: u32 = 7;

const MAX_TEXT_BYTES: usize = 10_000;

/// Seven different letters in lower case, the center first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hive([char; 7]);

impl Hive {
    pub const SHORTEST_WORD: usize = SHORTEST_WORD;

    /// Spaces and commas are dropped. The letters must be ones that the dictionary can use.
    pub fn parse(text: &str, dictionary: &Dictionary) -> Result<Self> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Error::rule(format!(
                "a puzzle has exactly seven letters, but {} is far longer",
                quote(text)
            )));
        }
        Self::checked(Accents::Keep.spell(text).chars(), |letter| dictionary.puzzle_letter(letter))
    }

    /// For a hive that was set while another list may have been in use. Each character is a letter
    /// by itself, even a mark that could compose with the one before it.
    pub fn parse_any_letters(text: &str) -> Result<Self> {
        let letters: String = text.chars().map(|c| Accents::Keep.spell(&c.to_string())).collect();
        Self::checked(letters.chars(), |c| {
            if is_letter(c) { Ok(c) } else { Err(Error::rule(format!("`{c}` is not a letter"))) }
        })
    }

    fn checked(text: std::str::Chars, as_letter: impl Fn(char) -> Result<char>) -> Result<Self> {
        let mut typed = Vec::with_capacity(7);
        typed.extend(text.filter(|&c| !c.is_whitespace() && c != ','));
        let shown = || quote(capitals(typed.iter().copied()));
        let Ok(mut letters) = <[char; 7]>::try_from(typed.as_slice()) else {
            return Err(Error::rule(format!(
                "a puzzle has exactly seven letters, but {} has {}",
                shown(),
                typed.len()
            )));
        };
        for letter in &mut letters {
            *letter = as_letter(*letter)?;
        }
        match (1..7).find(|&at| letters[..at].contains(&letters[at])) {
            Some(at) => Err(Error::rule(format!(
                "`{}` appears more than once in {}",
                capital(letters[at]),
                shown()
            ))),
            None => Ok(Self(letters)),
        }
    }

    pub(super) fn of_distinct(letters: [char; 7]) -> Self {
        debug_assert!((1..7).all(|at| !letters[..at].contains(&letters[at])));
        Self(letters)
    }

    /// With the outer letters in another order than now.
    pub fn shuffled(self, chance: &mut Stream) -> Self {
        let mut shuffled = self;
        while shuffled == self {
            chance.shuffle(&mut shuffled.0[1..]);
        }
        shuffled
    }

    pub fn letters(&self) -> [char; 7] {
        self.0
    }

    pub fn center(&self) -> char {
        self.0[0]
    }

    /// Whether it is the same puzzle, however the outer letters are turned.
    pub fn is_like(&self, other: &Self) -> bool {
        self.center() == other.center() && self.0.iter().all(|letter| other.0.contains(letter))
    }

    /// Whether these letters can be played here, be they a word or not.
    pub fn fits(&self, word: &str) -> bool {
        matches!(self.refusal(word), Ok(None))
    }

    pub fn is_pangram(&self, word: &str) -> bool {
        self.0.iter().all(|&letter| word.contains(letter))
    }
}

/// For a word of so many letters, before any bonus.
pub(super) fn points(letters: usize) -> u32 {
    if letters == SHORTEST_WORD { 1 } else { letters as u32 }
}

impl Puzzle for Hive {
    fn points(&self, word: &str) -> u32 {
        points(word.chars().count()) + if self.is_pangram(word) { PANGRAM_BONUS } else { 0 }
    }

    fn refusal(&self, word: &str) -> Result<Option<Refusal>> {
        Ok(if word.chars().count() < SHORTEST_WORD {
            Some(Refusal::TooShort { least: SHORTEST_WORD })
        } else if let Some(stranger) = word.chars().find(|letter| !self.0.contains(letter)) {
            Some(Refusal::BadLetter(stranger))
        } else {
            (!word.contains(self.center())).then_some(Refusal::MissingCenter(self.center()))
        })
    }

    fn points_now(&self, word: &str) -> Option<u32> {
        self.fits(word).then(|| self.points(word))
    }
}

impl fmt::Display for Hive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&capitals(self.0))
    }
}
