//! A tile is one face of a die, or one cell of a board.

use std::fmt::{self, Display, Write};

use super::error::{BoggleError, Result};
use crate::words::{Accents, WordList, capital, is_letter, tile_letters};

/// Letters are in lower case, except for the Turkish İ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Tile {
    Blocked,
    One(char),
    Two(char, char),
}

impl Tile {
    /// The rules read this face as `Qu` or as a plain `Q`.
    pub const Q: Self = Self::One('q');
    pub const QU: Self = Self::Two('q', 'u');

    /// Reads one or two letters, or `_`.
    pub fn parse(text: &str) -> Result<Self> {
        match tile_letters(text)[..] {
            [one] => Self::of(one),
            [first, second] if first.is_alphabetic() && is_letter(second) => {
                Ok(Self::Two(first, second))
            }
            _ => Err(BoggleError::NotATile(text.into())),
        }
    }

    /// Reads one character, which must be in lower case.
    pub(super) fn of(c: char) -> Result<Self> {
        match c {
            '_' => Ok(Self::Blocked),
            _ if is_letter(c) => Ok(Self::One(c)),
            _ => Err(BoggleError::NotALetter(c)),
        }
    }

    /// Gives, for each letter of the list's alphabet, the tile that is read as that letter.
    pub(super) fn for_alphabet(list: &WordList, accents: Accents) -> Vec<Self> {
        let tile = |&letter: &char| {
            let printed = tile_letters(&accents.as_tiles(&letter.to_string()));
            Self::One(printed.first().copied().unwrap_or(letter))
        };
        list.alphabet().letters().iter().map(tile).collect()
    }

    pub fn letters(self) -> impl Iterator<Item = char> {
        let letters = match self {
            Self::Blocked => [None, None],
            Self::One(letter) => [Some(letter), None],
            Self::Two(first, second) => [Some(first), Some(second)],
        };
        letters.into_iter().flatten()
    }

    pub(super) fn write_to(self, out: &mut impl Write) -> fmt::Result {
        match self {
            Self::Blocked => out.write_char('_'),
            Self::One(letter) => out.write_char(capital(letter)),
            Self::Two(first, second) => write!(out, "{}{second}", capital(first)),
        }
    }

    /// Turns `Qu` into the Q face, which is how dice and the usual rules mean it.
    pub(super) fn as_face(self) -> Self {
        if self == Self::QU { Self::Q } else { self }
    }
}

impl Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_to(f)
    }
}
