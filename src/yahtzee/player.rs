//! Who sits at the table.

use super::Level;
use crate::error::{Error, Result};
use crate::phrase::{quote, series};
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

    /// One to eight players with different names. `cpu` and `cpu:LEVEL` are computers, which are
    /// numbered if they would share a name.
    pub fn seat<'a>(typed: impl ExactSizeIterator<Item = &'a str>) -> Result<Vec<Self>> {
        if !(1..=MAX_PLAYERS).contains(&typed.len()) {
            return Err(Error::rule(format!(
                "a game has 1 to {MAX_PLAYERS} players, not {}",
                typed.len()
            )));
        }
        let mut seated: Vec<Self> = Vec::new();
        for name in typed {
            let mut player = Self::parse(name)?;
            let first_choice = player.name.clone();
            for number in 2.. {
                match (
                    seated.iter().any(|other| player_name::same(&other.name, &player.name)),
                    player.level,
                ) {
                    (false, _) => break,
                    (true, Some(_)) => player.name = format!("{first_choice} {number}"),
                    (true, None) => {
                        return Err(Error::rule(format!("two players are named {}", quote(name))));
                    }
                }
            }
            seated.push(player);
        }
        Ok(seated)
    }

    /// What seats this player again. A computer's number is not part of it.
    pub fn as_typed(&self) -> &str {
        self.name.split(' ').next().filter(|_| self.level.is_some()).unwrap_or(&self.name)
    }

    fn parse(typed: &str) -> Result<Self> {
        let name = player_name::checked(typed)?;
        let lower = name.to_lowercase();
        let level = match lower.strip_prefix("cpu:") {
            None if lower == "cpu" => Level::default(),
            None => return Ok(Self { name, level: None }),
            Some(level) => Level::named(level).ok_or_else(|| {
                let levels =
                    series(Level::ALL.map(|level| format!("`cpu:{}`", level.name())), "and");
                Error::usage(format!("there is no computer level {}", quote(level)))
                    .with_help(format!("there are {levels}"))
            })?,
        };
        Ok(Self { name: lower, level: Some(level) })
    }
}
