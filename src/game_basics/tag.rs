//! A tag holds what is known of one game apart from its moves.

use std::collections::BTreeSet;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::game_basics::player_name;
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
    /// A daily game was begun at the prompt on this day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun: Option<Day>,
    pub aids: BTreeSet<Aid>,
    /// Other people have sent these results of the same puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub codes: Vec<SentCode>,
    /// A word game stores these beside its found words.
    #[serde(skip)]
    pub shown: Shown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SentCode {
    pub name: String,
    pub code: String,
}

impl GameTag {
    /// Makes the game the puzzle of `day`. One that `was_played` as such stays begun when it was.
    pub fn set_daily(&mut self, day: Day, begun: Option<Day>, was_played: bool) {
        if self.daily.replace(day) != Some(day) || !was_played {
            self.begun = begun;
        }
    }

    pub fn is_late(&self) -> bool {
        self.daily.is_some() && self.begun > self.daily
    }

    /// Gives the day that a move belongs to.
    pub fn day_of_move(&self, today: Day) -> Day {
        today.or_eve(self.begun.filter(|_| self.begun == self.daily))
    }

    /// A later code of the same person takes the place of the earlier.
    pub fn add_code(&mut self, sent: SentCode) {
        match self.codes.iter_mut().find(|known| player_name::same(&known.name, &sent.name)) {
            Some(known) => known.code = sent.code,
            None => self.codes.push(sent),
        }
    }

    /// Takes in what is known of another game on the same puzzle.
    pub fn learn_from(&mut self, other: &Self) {
        self.shown.add_all(&other.shown);
        self.aids.extend(&other.aids);
        let own = std::mem::replace(&mut self.codes, other.codes.clone());
        own.into_iter().for_each(|sent| self.add_code(sent));
    }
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
