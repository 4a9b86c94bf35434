//! This is all that a table knows apart from its session. It is stored, and outlasts a restart.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::guests::{Guest, Presence, Receipts, Secret};
use crate::calendar::Day;
use crate::game_basics::player_name;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    #[default]
    Lobby,
    Playing,
    Over,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct TableState {
    pub game: String,
    pub stage: Stage,
    /// One person plays this day's puzzles, and there are no guests.
    pub day: Option<Day>,
    pub guests: Vec<Guest>,
    /// This grows with each round and each change of game, so that a stale move is known.
    pub(super) epoch: u32,
    /// The last round to begin was of this game.
    pub(super) last_played: Option<String>,
    pub(super) is_door_closed: bool,
    /// The names of removed guests are no longer shown.
    pub(super) removed: BTreeSet<String>,
    pub(super) games: BTreeMap<String, GameAtTable>,
    pub(super) owner_receipts: Receipts,
    /// The table's time runs only while it is served.
    pub(super) now: Duration,
    #[serde(skip)]
    pub owner: Presence,
}

/// The table has this for each game that it has turned to.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct GameAtTable {
    pub rounds: u32,
    /// A choice is here for as long as it differs from what the session has.
    pub choices: BTreeMap<String, String>,
    /// The points of all the rounds that have ended are added up here.
    pub totals: BTreeMap<String, u64>,
    /// The session's round has ended at this table, so the next is a fresh one.
    pub has_ended: bool,
}

impl TableState {
    pub fn new(game: &str, day: Option<Day>) -> Self {
        Self { game: game.into(), day, ..Self::default() }
    }

    pub fn is_alone(&self) -> bool {
        self.day.is_some()
    }

    pub fn guest_named(&self, name: &str) -> Option<&Guest> {
        self.guests.iter().find(|guest| player_name::same(&guest.name, name))
    }

    pub(super) fn guest_in(&self, seat: Secret) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.seat == seat)
    }

    /// Gives what the owner has chosen for a setting of the game that is being played.
    pub fn choice(&self, key: &str) -> Option<&str> {
        self.games.get(&self.game)?.choices.get(key).map(String::as_str)
    }

    pub fn is_removed(&self, name: &str) -> bool {
        !self.removed.is_empty() && self.removed.contains(&name.to_lowercase())
    }

    /// Gives the name under which a player's words or card are shown.
    pub fn shown_name<'a>(&self, name: &'a str) -> &'a str {
        if self.is_removed(name) { "(removed)" } else { name }
    }

    /// Tells whether the table has ever turned to the game.
    pub fn has_played(&self, game: &str) -> bool {
        self.games.contains_key(game)
    }

    pub(super) fn note_round(&mut self) {
        self.last_played = Some(self.game.clone());
        let game = self.game_at_table();
        (game.rounds, game.has_ended) = (game.rounds + 1, false);
    }

    pub(super) fn game_at_table(&mut self) -> &mut GameAtTable {
        self.games.entry(self.game.clone()).or_default()
    }
}
