//! What the rules refuse.

use super::{Condition, Hive, Requirement};
use crate::words::LetterError;

pub(super) type Result<T> = std::result::Result<T, BeeError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BeeError {
    NoPuzzle,
    FarTooLong(String),
    NotSevenLetters(Vec<char>),
    RepeatedLetter {
        letter: char,
        typed: Vec<char>,
    },
    BadLetter(LetterError),
    /// A word that is said to have been found, but cannot be made in the hive.
    UnplayableWord(String),
    /// Of those that came with a puzzle.
    AnswersDoNotFit {
        hive: Hive,
        words: Vec<String>,
    },
    NoAnswers,
    /// No word of the list has exactly seven different letters.
    NoPangrams,
    UnmetOrder {
        obstacle: Obstacle,
        near_misses: Vec<NearMiss>,
    },
}

/// Why no hive meets an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// No hive meets any of these, whatever the others say.
    Impossible(Vec<Requirement>),
    /// The order could be met without any one of these.
    OneTooMany(Vec<Requirement>),
    /// Leaving out one would not be enough.
    AllTogether(Vec<Requirement>),
}

/// Of the hives that meet the rest of an order, the one that comes nearest to a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NearMiss {
    pub condition: Condition,
    pub hive: Hive,
    /// What it has of the thing that the range is about.
    pub amount: u64,
}
