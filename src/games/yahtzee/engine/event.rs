//! A turn is made of rolls and moves.

use std::fmt;

use super::handfuls::HANDFULS;
use super::turn_plan::Choice;
use super::{Category, Dice, Entry};

/// A move is a decision with dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// The player holds these dice and rolls the others.
    Keep(Dice),
    Score(Category),
}

impl From<Choice> for Move {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Keep(keep) => Self::Keep(HANDFULS.dice[keep]),
            Choice::Score(entry) => Self::Score(entry.category),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Keep(Dice::NONE) => f.write_str("keep"),
            Self::Keep(dice) => write!(f, "keep {dice}"),
            Self::Score(category) => write!(f, "score {category}"),
        }
    }
}

/// A roll is five dice in the middle of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Roll {
    pub dice: Dice,
    pub kept: Dice,
    pub rolls_left: u8,
}

impl Roll {
    pub fn new(dice: Dice, rolls_left: u8) -> Self {
        Self { dice, kept: Dice::NONE, rolls_left }
    }
}

/// A roll's `held` dice are those that were kept for it, if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Rolled { seat: usize, roll: Roll, held: Option<Dice> },
    Scored { seat: usize, entry: Entry },
}

impl Event {
    pub fn seat(&self) -> usize {
        let (Self::Rolled { seat, .. } | Self::Scored { seat, .. }) = self;
        *seat
    }

    pub fn entry(&self) -> Option<Entry> {
        if let Self::Scored { entry, .. } = *self { Some(entry) } else { None }
    }
}
