//! A game takes part in a hosted table by turning its pages' moves into commands, and by making views.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::TableState;
use crate::error::{Error, Result};
use crate::play::{PlayContext, Seat};
use crate::shell::Session;

pub(crate) trait HostedGame {
    /// Without a lobby, play begins as soon as the table turns to the game.
    fn has_lobby(&self) -> bool {
        true
    }

    /// Gives what the owner may choose, each with the session's own value.
    fn settings(&self, session: &Session, table: &TableState) -> Vec<Setting>;

    /// Begins a round with the settings that were chosen. Unless it is to be `fresh`, an unfinished
    /// one of the session's goes on.
    fn start(&mut self, cx: &mut PlayContext, table: &TableState, fresh: bool) -> Result<()>;

    /// Ends the round before its time.
    fn finish(&mut self, cx: &mut PlayContext) -> Result<()>;

    /// Lets time pass, and tells whether the views have changed where the session has not.
    fn keep_time(&mut self, _cx: &mut PlayContext, _table: &TableState) -> Result<bool> {
        Ok(false)
    }

    /// Takes a move, which is whatever JSON a page has sent.
    fn take(
        &mut self,
        cx: &mut PlayContext,
        table: &TableState,
        viewer: &Viewer,
        sent: &Value,
    ) -> Result<Outcome>;

    /// Gives a move that the game makes by itself now, if there is one.
    fn own_move(&mut self, _session: &Session) -> Option<SlowMove> {
        None
    }

    fn is_computer(&self, _session: &Session, _name: &str) -> bool {
        false
    }

    fn is_over(&self, session: &Session, table: &TableState) -> bool;

    fn scores(&self, session: &Session) -> Result<Vec<PlayerScore>>;

    fn views(&self, session: &Session, table: &TableState) -> Result<Views>;
}

pub(crate) fn read_move<Move: DeserializeOwned>(sent: &Value) -> Result<Move> {
    Move::deserialize(sent).map_err(|_| Error::usage("that is no move of this game"))
}

/// A viewer has a page open. One without a seat only watches.
#[derive(Clone)]
pub(crate) struct Viewer {
    pub seat: Option<Seat>,
    pub is_owner: bool,
}

/// An outcome tells how a move is to be kept, and holds the reply to it.
pub(crate) enum Outcome {
    /// Nothing has changed that a restart would need.
    Told(Value),
    /// The move is small and frequent, and would do just the same again. So it is only logged.
    Logged(Value),
    Changed(Value),
    /// The move may take long, and so is made on a copy of the session, in another thread.
    Slow(SlowMove),
}

pub(crate) type SlowMove = Box<dyn FnOnce(&mut PlayContext) -> Result<Value> + Send>;

/// Views are made once for each change, however many pages are open.
pub(crate) struct Views {
    /// Anyone at the table may see this.
    pub common: Value,
    /// This writes the JSON of what only one viewer may see, if there is such a thing.
    pub own: Option<OwnView>,
    pub standings: Standings,
    /// The terminal tells how the game stands whenever these few words change.
    pub status: String,
}

type OwnView = Box<dyn Fn(&Viewer) -> Result<String>>;

pub(crate) enum Standings {
    /// While points would give words away, each player has only a number of words.
    Counts(Vec<(String, usize)>),
    Scores(Vec<PlayerScore>),
}

pub(crate) struct PlayerScore {
    pub name: String,
    pub score: u64,
    /// The table adds up the rounds of a game that has no totals of its own.
    pub total: Option<u64>,
}

#[derive(Serialize)]
pub(crate) struct Setting {
    pub key: String,
    label: String,
    /// Each choice has its value and its label.
    pub choices: Vec<(String, String)>,
    pub value: String,
}

impl Setting {
    /// The `value` is offered too, under its own label, if it is not among the `usual` ones.
    pub fn new(key: &str, label: &str, usual: &[(&str, &str)], value: (&str, &str)) -> Self {
        let own = usual.iter().all(|choice| choice.0 != value.0).then_some(&value);
        let choices =
            own.into_iter().chain(usual).map(|&(value, label)| (value.into(), label.into()));
        Self {
            key: key.into(),
            label: label.into(),
            choices: choices.collect(),
            value: value.0.into(),
        }
    }
}
