//! Both word games store their players and hints in this form.

use serde::{Deserialize, Serialize};

use super::engine::{Found, Hints};
use crate::error::{Error, Result};
use crate::game_basics::player_name;
use crate::phrase::quote;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerWords {
    name: String,
    found: Vec<String>,
    #[serde(default)]
    revealed: Vec<String>,
}

impl PlayerWords {
    pub fn of(name: &str, found: &Found) -> Self {
        let revealed = found.revealed().cloned().collect();
        Self { name: name.into(), found: found.words().cloned().collect(), revealed }
    }

    pub fn restore(self) -> Result<(String, Found)> {
        Ok((
            player_name::checked(&self.name)?,
            Found::from_iter(self.found).with_revealed(&self.revealed),
        ))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredClue {
    word: String,
    revealed: bool,
    /// Format 1 has neither of these, and gave one letter.
    #[serde(default)]
    steps: usize,
    letters: Option<usize>,
}

impl StoredClue {
    pub fn of(hints: &Hints) -> Option<Self> {
        let Hints { last, steps, letters, is_revealed } = hints.clone();
        Some(Self { word: last?, revealed: is_revealed, steps, letters: Some(letters) })
    }

    pub fn restore(clue: Option<Self>) -> Hints {
        let restored = |Self { word, revealed, steps, letters }| Hints {
            last: Some(word),
            steps,
            letters: letters.unwrap_or(1),
            is_revealed: revealed,
        };
        clue.map(restored).unwrap_or_default()
    }
}

pub(crate) fn unplayable(word: &str) -> Error {
    Error::rule(format!("the found word {} cannot be made there", quote(word)))
}
