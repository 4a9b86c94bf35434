//! What the word games store alike.

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::phrase::quote;
use crate::words::Clues;

/// The word that the last hint was about.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredClue {
    word: String,
    revealed: bool,
}

impl StoredClue {
    pub fn of(clues: &Clues) -> Option<Self> {
        Some(Self { word: clues.last.clone()?, revealed: clues.is_revealed })
    }

    pub fn restore(clue: Option<Self>) -> Clues {
        let restored = |Self { word, revealed }| Clues { last: Some(word), is_revealed: revealed };
        clue.map(restored).unwrap_or_default()
    }
}

pub(crate) fn unplayable(word: &str) -> Error {
    Error::rule(format!("the found word {} cannot be made there", quote(word)))
}
