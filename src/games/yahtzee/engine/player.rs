//! Who sits at the table.

use super::Level;
use super::error::{Result, YahtzeeError};

use crate::player_name;

const MAX_PLAYERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub name: String,
    /// None for a person.
    pub level: Option<Level>,
}

impl Player {
    /// A person who has given no name.
    pub fn unnamed() -> Self {
        Self { name: player_name::UNNAMED.into(), level: None }
    }

    /// The computer that `cpu` seats.
    pub fn computer() -> Self {
        Self { name: "cpu".into(), level: Some(Level::default()) }
    }

    pub fn is_person(&self) -> bool {
        self.level.is_none()
    }

    /// One to eight players with different names. `cpu` and `cpu:LEVEL` are computers, which are
    /// numbered if they would share a name.
    pub fn seat(typed: &[&str]) -> Result<Vec<Self>> {
        check_count(typed.len())?;
        let mut seated = Vec::new();
        for name in typed {
            let player = Self::parse(name)?.beside(&seated);
            seated.push(player.ok_or_else(|| YahtzeeError::SameName(name.to_string()))?);
        }
        Ok(seated)
    }

    /// Holds players from elsewhere to the same rules.
    pub(super) fn seat_again(players: Vec<Self>) -> Result<Vec<Self>> {
        check_count(players.len())?;
        let mut seated = Vec::new();
        for Self { name, level } in players {
            let checked = player_name::checked(&name).map_err(YahtzeeError::BadName)?;
            let player = Self { name: checked, level }.beside(&seated);
            seated.push(player.ok_or(YahtzeeError::SameName(name))?);
        }
        Ok(seated)
    }

    /// None for a person whose name is taken.
    fn beside(self, seated: &[Self]) -> Option<Self> {
        let is_free =
            |name: &String| seated.iter().all(|other| !player_name::same(&other.name, name));
        if is_free(&self.name) {
            return Some(self);
        }
        let mut numbered = (2..).map(|number| format!("{} {number}", self.name));
        Some(Self { level: Some(self.level?), name: numbered.find(is_free)? })
    }

    fn parse(typed: &str) -> Result<Self> {
        let name = player_name::checked(typed).map_err(YahtzeeError::BadName)?;
        let lower = name.to_lowercase();
        let level = match lower.strip_prefix("cpu:") {
            None if lower == "cpu" => Level::default(),
            None => return Ok(Self { name, level: None }),
            Some(level) => level.parse().map_err(|_| YahtzeeError::UnknownLevel(level.into()))?,
        };
        Ok(Self { name: lower, level: Some(level) })
    }
}

fn check_count(players: usize) -> Result<()> {
    if !(1..=MAX_PLAYERS).contains(&players) {
        return Err(YahtzeeError::PlayerCount { players, most: MAX_PLAYERS });
    }
    Ok(())
}
