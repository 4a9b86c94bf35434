//! People and computers sit at the table.

use std::path::PathBuf;
use std::sync::Arc;

use super::error::{Result, YahtzeeError};
use super::{Level, check_count};
use crate::game_basics::player_name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub name: String,
    /// A person has no computer.
    pub computer: Option<Computer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Computer {
    Level(Level),
    Strategy(Arc<StrategyFile>),
}

/// A strategy is a script that chooses moves. The engine only keeps it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct StrategyFile {
    pub path: PathBuf,
    /// The text is as it was last read, so that a game can go on without the file.
    pub text: String,
}

impl Player {
    pub fn person(name: &str) -> Self {
        Self { name: name.into(), computer: None }
    }

    pub fn unnamed() -> Self {
        Self::person(player_name::UNNAMED)
    }

    /// Gives the computer that `cpu` seats.
    pub fn computer() -> Self {
        Self { name: "cpu".into(), computer: Some(Computer::Level(Level::default())) }
    }

    pub fn is_person(&self) -> bool {
        self.computer.is_none()
    }

    /// Checks that there are one to eight players, with different names.
    pub fn seat(players: Vec<Self>) -> Result<Vec<Self>> {
        check_count(players.len())?;
        Self::named_apart(players)
    }

    /// Computers are numbered if they would share a name.
    pub fn named_apart(players: Vec<Self>) -> Result<Vec<Self>> {
        let mut seated = Vec::new();
        for Self { name, computer } in players {
            let checked = player_name::checked(&name).map_err(YahtzeeError::BadName)?;
            let player = Self { name: checked, computer }.beside(&seated);
            seated.push(player.ok_or(YahtzeeError::SameName(name))?);
        }
        Ok(seated)
    }

    /// Gives nothing for a person whose name is taken.
    fn beside(self, seated: &[Self]) -> Option<Self> {
        let is_free =
            |name: &String| seated.iter().all(|other| !player_name::same(&other.name, name));
        if is_free(&self.name) {
            return Some(self);
        }
        let mut numbered = (2..).map(|number| format!("{} {number}", self.name));
        Some(Self { name: numbered.find(is_free)?, computer: Some(self.computer?) })
    }
}
