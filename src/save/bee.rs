//! Spelling Bee in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Progress;
use super::words::Clue;
use crate::bee::{Game, Hive, RecentHives};
use crate::error::Result;
use crate::session::Session;
use crate::words::Found;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bee {
    puzzle: Option<Puzzle>,
    /// The latest first.
    recent: Vec<Puzzle>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Puzzle {
    letters: String,
    found: Vec<String>,
    clue: Option<Clue>,
}

impl Puzzle {
    fn of(game: &Arc<Game>) -> Self {
        Self {
            letters: game.hive.to_string(),
            found: game.found.words().cloned().collect(),
            clue: Clue::of(&game.clues),
        }
    }

    fn restore(&self) -> Result<Arc<Game>> {
        let hive = Hive::parse_any_letters(&self.letters)?;
        let found = Found::checked(&self.found, |word| Ok(hive.fits(word)))?;
        Ok(Arc::new(Game { hive, found, clues: Clue::restore(&self.clue) }))
    }
}

impl Bee {
    pub fn progress(&self) -> Progress {
        match &self.puzzle {
            None => Progress::NotBegun,
            Some(puzzle) if puzzle.found.is_empty() => Progress::Untouched,
            Some(_) => Progress::UnderWay,
        }
    }

    pub fn of(session: &Session) -> Self {
        Self {
            puzzle: session.bee.as_ref().map(Puzzle::of),
            recent: session.recent_hives.games().map(Puzzle::of).collect(),
        }
    }

    pub fn restore(&self) -> Result<(Option<Arc<Game>>, Arc<RecentHives>)> {
        let mut recent = RecentHives::default();
        recent.add_older(&self.recent.iter().map(Puzzle::restore).collect::<Result<Vec<_>>>()?);
        Ok((self.puzzle.as_ref().map(Puzzle::restore).transpose()?, Arc::new(recent)))
    }
}
