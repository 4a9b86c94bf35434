//! What counts as a word, and what it scores.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Tile;
use crate::words::Accents;

/// How the Q face is read.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum QFace {
    Qu,
    Plain,
}

impl QFace {
    /// The tile as it is drawn and spelled.
    pub fn read(self, tile: Tile) -> Tile {
        if self == Self::Qu && tile == Tile::Q { Tile::QU } else { tile }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Scoring {
    Standard,
    /// Two points a letter from nine letters up.
    SuperBig,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    /// The fewest letters in a word.
    pub shortest: usize,
    pub q: QFace,
    pub scoring: Scoring,
    /// How long a timed round lasts; 0 for no limit.
    pub seconds: u64,
    /// Whether a word that two players have counts for neither.
    pub strikes_shared_words: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            shortest: 3,
            q: QFace::Qu,
            scoring: Scoring::Standard,
            seconds: 180,
            strikes_shared_words: true,
        }
    }
}

impl Rules {
    pub const MOST_LETTERS: usize = 250;
    pub const MOST_SECONDS: u64 = 86_400;

    pub(super) fn are_in_range(&self) -> bool {
        (1..=Self::MOST_LETTERS).contains(&self.shortest) && self.seconds <= Self::MOST_SECONDS
    }

    /// For a word of so many letters; 0 if that is too few.
    pub fn points(&self, letters: usize) -> u32 {
        match letters {
            _ if letters < self.shortest => 0,
            ..=4 => 1,
            5 => 2,
            6 => 3,
            7 => 5,
            9.. if self.scoring == Scoring::SuperBig => 2 * letters as u32,
            _ => 11,
        }
    }

    /// What the tile adds to a word of a list that treats accents so. Nothing if it is blocked.
    pub(super) fn spell(&self, tile: Tile, accents: Accents) -> String {
        accents.spell_tiles(self.q.read(tile).letters())
    }
}
