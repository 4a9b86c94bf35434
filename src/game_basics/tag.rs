//! A tag holds what is known of one game apart from its moves.

use std::collections::BTreeSet;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::game_basics::shown::Shown;

/// An aid is something that made a game easier, and that `share` admits to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aid {
    Hints,
    Undo,
    /// The day's dice or clock were begun again, or from an earlier point.
    Restart,
    OtherClock,
    NoClock,
}

impl Aid {
    /// Gives the words that follow "With" in a sentence.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Hints => "hints",
            Self::Undo => "undo",
            Self::Restart => "a restart",
            Self::OtherClock => "another time limit",
            Self::NoClock => "no clock",
        }
    }
}

/// A memory is what a player has learned of one puzzle, in all the games that were played on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleMemory {
    pub aids: BTreeSet<Aid>,
    pub shown: Shown,
    /// This much of the day's dice or clock has been used.
    pub used: u64,
}

impl PuzzleMemory {
    pub fn learn(&mut self, aids: &BTreeSet<Aid>, shown: &Shown) {
        // Only the later try is a restart, and `used` tells which that is.
        self.aids.extend(aids.iter().filter(|&&aid| aid != Aid::Restart));
        self.shown.add_all(shown);
    }
}

/// Nothing in a tag is a move. So any two tags are equal, and `undo` carries the tag over.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GameTag {
    /// The id tells games apart in the record. The shell gives it when the first command ends.
    pub id: Option<u64>,
    /// The game is this day's puzzle.
    pub daily: Option<Day>,
    pub aids: BTreeSet<Aid>,
    /// A word game stores these beside its found words.
    #[serde(skip)]
    pub shown: Shown,
}

impl GameTag {
    /// Tags a game from a save that has no tags. Games that are described alike are the same game.
    pub fn described_as(description: &str) -> Self {
        Self { id: Some(id_from(description)), ..Self::default() }
    }
}

/// An id has 53 bits, which any reader of JSON keeps exact.
pub(crate) fn id_from(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish() & ((1 << 53) - 1)
}

impl PartialEq for GameTag {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for GameTag {}
