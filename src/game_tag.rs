//! What is known of one game apart from its moves.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::calendar::Day;

/// None of it is a move. So any two tags are equal, and `undo` carries the tag over.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GameTag {
    /// Tells this game from others in the record. The shell gives it when the game's first command ends.
    pub id: Option<u64>,
    /// The day whose puzzle it is.
    pub daily: Option<Day>,
    pub has_used_undo: bool,
    /// Whether the coach was asked for a move.
    pub has_used_coach: bool,
}

impl GameTag {
    /// For a game from a save that has no tags. Games that are described alike are the same game.
    pub fn described_as(description: &str) -> Self {
        Self { id: Some(id_from(description)), ..Self::default() }
    }
}

/// It has 53 bits, which any reader of JSON keeps exact.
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
