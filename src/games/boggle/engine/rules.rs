//! The rules say what counts as a word, and what it scores.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Tile;
use crate::words::Accents;

/// The Q face is read either as `Qu` or as a plain `Q`.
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
    /// Gives the tile as it is drawn and spelled.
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
    /// A word of nine letters or more scores two points a letter.
    SuperBig,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    /// A word has at least so many letters.
    pub shortest: usize,
    pub q: QFace,
    pub scoring: Scoring,
    /// A round lasts so many seconds, or has no limit if this is 0.
    pub seconds: u64,
    /// If this is set, a word that two players have counts for neither.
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

    /// Gives the points for a word of so many letters, or 0 if that is too few.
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

    /// Gives what the tile adds to a word of a list with these accents. A blocked one adds nothing.
    pub fn spell(&self, tile: Tile, accents: Accents) -> String {
        accents.spell_tiles(self.q.read(tile).letters())
    }
}
