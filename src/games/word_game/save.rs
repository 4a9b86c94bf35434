//! Both word games store their hints in this form.

use serde::{Deserialize, Serialize};

use super::engine::Hints;
use crate::error::Error;
use crate::phrase::quote;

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
