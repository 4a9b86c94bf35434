//! What each game hands to the commands that serve all games.

use super::export::{Page, Table};
use super::prelude::*;
use super::{bee, boggle, yahtzee};
use crate::session::Game;

pub(super) struct Part {
    /// One slice for each file of handlers.
    pub commands: &'static [&'static [Command]],
    /// What to type first, apart from `play`.
    pub opener: &'static str,
    /// One line on where the game stands, if it has begun.
    pub summary: fn(&Context) -> Option<String>,
    /// The same in a few words, for the prompt.
    pub state: fn(&Context) -> Option<String>,
    /// Draws it for printing, with the answers if they are asked for.
    pub picture: fn(&Context, &mut Page, bool) -> Result<()>,
    /// Puts it in rows, with definitions if they are asked for.
    pub table: fn(&Context, bool) -> Result<Table>,
}

impl Part {
    pub fn of(game: Game) -> &'static Self {
        match game {
            Game::Boggle => &boggle::PART,
            Game::Bee => &bee::PART,
            Game::Yahtzee => &yahtzee::PART,
        }
    }
}
