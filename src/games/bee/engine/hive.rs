//! A hive decides which words can be made of its letters, and what they score.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;
use unicode_normalization::char::is_combining_mark;

use crate::chance::Stream;
use crate::games::word_game::engine::{Puzzle, Refusal};
use crate::words::{Accents, Dictionary, LetterError, capitals, is_letter};
use crate::work::cancel::Interrupted;

pub(crate) const SHORTEST_WORD: usize = 4;
const PANGRAM_BONUS: u32 = 7;

const MAX_TEXT_BYTES: usize = 10_000;

#[derive(Debug)]
pub(crate) enum HiveError {
    FarTooLong(String),
    NotSevenLetters(Vec<char>),
    RepeatedLetter { letter: char, typed: Vec<char> },
    BadLetter(LetterError),
}

/// A hive has seven different letters in lower case, the center first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hive([char; 7]);

impl Hive {
    /// Spaces and commas are dropped. The letters must be ones that the dictionary can use.
    pub fn parse(text: &str, dictionary: &Dictionary) -> Result<Self, HiveError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(HiveError::FarTooLong(text.into()));
        }
        let typed =
            Accents::Keep.spell(&dictionary.accents().lower_case(&Self::center_first(text)));
        Self::checked(&typed, |letter| dictionary.puzzle_letter(letter))
    }

    /// One capital among lower-case letters marks the center, and so moves to the front.
    pub fn center_first(text: &str) -> Cow<'_, str> {
        let capitals = text.char_indices().filter(|(_, c)| c.is_uppercase());
        match capitals.exactly_one() {
            Ok((at @ 1.., capital)) if text.contains(char::is_lowercase) => {
                let after = text[at + capital.len_utf8()..].trim_start_matches(is_combining_mark);
                [&text[at..text.len() - after.len()], &text[..at], after].concat().into()
            }
            _ => text.into(),
        }
    }

    /// Reads a hive that was set while another list may have been in use. Each character is a
    /// letter by itself, even a mark that could compose with the one before it.
    pub fn parse_any_letters(text: &str) -> Result<Self, HiveError> {
        let letters: String = text.chars().map(|c| Accents::Keep.spell(&c.to_string())).collect();
        Self::checked(&letters, any_letter)
    }

    /// The letters are in lower case, the center first.
    pub fn new(letters: Vec<char>) -> Result<Self, HiveError> {
        Self::of_typed(letters, any_letter)
    }

    fn checked(text: &str, as_letter: impl Fn(char) -> Letter) -> Result<Self, HiveError> {
        let mut typed = Vec::with_capacity(7);
        typed.extend(text.chars().filter(|&c| !c.is_whitespace() && c != ','));
        Self::of_typed(typed, as_letter)
    }

    fn of_typed(typed: Vec<char>, as_letter: impl Fn(char) -> Letter) -> Result<Self, HiveError> {
        let Ok(mut letters) = <[char; 7]>::try_from(typed.as_slice()) else {
            return Err(HiveError::NotSevenLetters(typed));
        };
        for letter in &mut letters {
            *letter = as_letter(*letter).map_err(HiveError::BadLetter)?;
        }
        match (1..7).find(|&at| letters[..at].contains(&letters[at])) {
            Some(at) => Err(HiveError::RepeatedLetter { letter: letters[at], typed }),
            None => Ok(Self(letters)),
        }
    }

    pub(super) fn of_distinct(letters: [char; 7]) -> Self {
        #[cfg(test)]
        assert!((1..7).all(|at| !letters[..at].contains(&letters[at])));
        Self(letters)
    }

    /// Puts the outer letters in an order that differs from the present one.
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

    /// Writes the hive in the capitals of a list's language, which [`Self::parse`] reads back.
    pub fn written(&self, accents: Accents) -> String {
        accents.capitals(self.0)
    }

    pub fn center(&self) -> char {
        self.0[0]
    }

    /// Tells whether two hives are the same puzzle, however the outer letters are turned.
    pub fn is_like(&self, other: &Self) -> bool {
        self.center() == other.center() && self.0.iter().all(|letter| other.0.contains(letter))
    }

    /// Tells whether these letters can be played here, be they a word or not.
    pub fn fits(&self, word: &str) -> bool {
        matches!(self.refusal(word), Ok(None))
    }

    pub fn is_pangram(&self, word: &str) -> bool {
        self.0.iter().all(|&letter| word.contains(letter))
    }

    /// Tells whether the word has each letter exactly once.
    pub fn is_perfect_pangram(&self, word: &str) -> bool {
        self.is_pangram(word) && word.chars().count() == self.0.len()
    }
}

type Letter = Result<char, LetterError>;

fn any_letter(c: char) -> Letter {
    if is_letter(c) { Ok(c) } else { Err(LetterError::NotALetter(c)) }
}

pub(super) fn points(letters: usize, is_pangram: bool) -> u32 {
    let for_length = if letters == SHORTEST_WORD { 1 } else { letters as u32 };
    for_length + if is_pangram { PANGRAM_BONUS } else { 0 }
}

impl Puzzle for Hive {
    fn points(&self, word: &str) -> u32 {
        points(word.chars().count(), self.is_pangram(word))
    }

    fn refusal(&self, word: &str) -> Result<Option<Refusal>, Interrupted> {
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
