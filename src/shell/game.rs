//! What a game hands to the shell. With it, the game has help, undo, saves, a history, `export`
//! and `play`.

use std::any::Any;
use std::fmt::{self, Debug};
use std::ops::Deref;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::command::Command;
use super::{PlaySpec, PrintSpec, Session};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::game_progress::GameProgress;
use crate::game_tag::GameTag;
use crate::store::record::GameSummary;

pub(crate) struct GameSpec {
    /// As it is typed, and its key in a save.
    pub name: &'static str,
    pub title: &'static str,
    /// What to type first, apart from `play`.
    pub opener: &'static str,
    /// For the command that is the game's name alone.
    pub examples: &'static [&'static str],
    /// One slice for each file of handlers.
    pub commands: &'static [&'static [Command]],
    pub state: StateSpec,
    pub uses_word_list: bool,
    /// One line on where the game stands, if it has begun.
    pub summary: fn(&Session, &Cancel) -> Option<String>,
    /// The same in a few words, for the prompt.
    pub label: fn(&Session, &Cancel) -> Option<String>,
    pub print: PrintSpec,
    pub play: PlaySpec,
    pub record: RecordSpec,
}

/// What the record of games needs of a game that has begun.
pub(crate) struct RecordSpec {
    pub summary: fn(&Session, &Cancel) -> Result<GameSummary>,
    /// A line or two on how it went, which give away no answer.
    pub share: fn(&Session, &Cancel) -> Result<String>,
    /// It shows a game that has been taken up again.
    pub show: &'static Command,
    /// How many of the latest games a new window [remembers](GameState::remember).
    pub remembered: u32,
}

/// One of the registered games.
#[derive(Clone, Copy)]
pub(crate) struct GameId(pub(super) &'static GameSpec);

impl GameId {
    /// A few lines for a chat, which give away no answer and admit to any help.
    pub fn share(self, session: &Session, cancel: &Cancel) -> Result<String> {
        let result = (self.record.share)(session, cancel)?;
        let tag = session.tag(self).copied().unwrap_or_default();
        let day = tag.daily.map(|day| format!(" {day}")).unwrap_or_default();
        let help = match (tag.has_used_coach, tag.has_used_undo) {
            (true, true) => "\nWith hints and undo",
            (true, false) => "\nWith hints",
            (false, true) => "\nWith undo",
            (false, false) => "",
        };
        Ok(format!("wordgames {}{day}\n{result}{help}", self.title))
    }
}

impl Deref for GameId {
    type Target = GameSpec;

    fn deref(&self) -> &GameSpec {
        self.0
    }
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// All that a game keeps in the session. The default is the game before it has begun.
pub(crate) trait GameState:
    Clone + Debug + Default + PartialEq + Send + Sync + 'static
{
    /// Its part of a save, in the notations that users type, so that the engine can change
    /// without it.
    type Stored: Serialize + DeserializeOwned;

    fn progress(&self) -> GameProgress;

    /// That of the game on the table, if there is one.
    fn tag(&self) -> Option<&GameTag>;

    fn tag_mut(&mut self) -> Option<&mut GameTag>;

    fn store(&self) -> Self::Stored;

    /// Refuses what the rules do not allow.
    fn restore(stored: Self::Stored, cancel: &Cancel) -> Result<Self>;

    /// What to tell someone who has just restored it, such as that a file has gone.
    fn warning(&self) -> Option<String> {
        None
    }

    /// Whether there is anything to undo between the two.
    fn differs_from(&self, other: &Self) -> bool {
        self != other
    }

    /// Takes over what no `undo` or `redo` changes, such as having seen the answers, from the
    /// state that it replaces.
    fn outlast_undo(&mut self, _replaced: &Self) {}

    /// Whether it takes so much more memory than `_before` that only a few such steps can be undone.
    fn is_heavier_than(&self, _before: &Self) -> bool {
        false
    }

    /// Takes over what is worth remembering from a window that has closed.
    fn remember(&mut self, _earlier: &Self) {}

    /// Whether what it remembers bears on the puzzle that `_other` has on the table.
    fn remembers_puzzle_of(&self, _other: &Self) -> bool {
        false
    }

    /// Without the earlier games that it remembers.
    fn alone(&self) -> Self {
        self.clone()
    }

    /// Those earlier games, each alone and on the table. The latest comes first.
    fn earlier(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Puts a game from the record on the table.
    fn take_up(&mut self, recorded: &Self) {
        self.clone_from(recorded);
    }

    /// Takes the settings that `_newer` has changed from the default, and `_older` had not.
    fn take_settings(&mut self, _newer: &Self, _older: &Self) {}
}

pub(super) type SharedState = Arc<dyn AnyState>;

/// How to make a game's state, whatever its type is.
pub(crate) struct StateSpec {
    pub(super) fresh: fn() -> SharedState,
    /// The outer error is for JSON of the wrong shape, and the inner for an illegal position.
    pub(super) read: fn(&str, &Cancel) -> serde_json::Result<Result<SharedState>>,
}

impl StateSpec {
    /// No two games have the same type of state.
    pub const fn of<S: GameState>() -> Self {
        Self {
            fresh: || Arc::new(S::default()),
            read: |json, cancel| {
                let restored = S::restore(serde_json::from_str(json)?, cancel);
                Ok(restored.map(|state| Arc::new(state) as SharedState))
            },
        }
    }
}

/// [`GameState`] without its type. The other state in a method is always of the same game.
pub(super) trait AnyState: Any + Debug + Send + Sync {
    fn copy(&self) -> SharedState;
    fn progress(&self) -> GameProgress;
    fn store(&self) -> serde_json::Value;
    fn warning(&self) -> Option<String>;
    fn differs_from(&self, other: &dyn AnyState) -> bool;
    fn is_heavier_than(&self, before: &dyn AnyState) -> bool;
    fn outlast_undo(&mut self, replaced: &dyn AnyState);
    fn remember(&mut self, earlier: &dyn AnyState);
    fn remembers_puzzle_of(&self, other: &dyn AnyState) -> bool;
    fn tag(&self) -> Option<&GameTag>;
    fn tag_mut(&mut self) -> Option<&mut GameTag>;
    fn alone(&self) -> SharedState;
    fn earlier(&self) -> Vec<SharedState>;
    fn take_up(&mut self, recorded: &dyn AnyState);
    fn take_settings(&mut self, newer: &dyn AnyState, older: &dyn AnyState);
}

pub(super) fn downcast<S: GameState>(state: &dyn AnyState) -> Option<&S> {
    (state as &dyn Any).downcast_ref()
}

impl<S: GameState> AnyState for S {
    fn copy(&self) -> SharedState {
        Arc::new(self.clone())
    }

    fn progress(&self) -> GameProgress {
        GameState::progress(self)
    }

    fn store(&self) -> serde_json::Value {
        serde_json::to_value(GameState::store(self)).expect("a save's keys are text")
    }

    fn warning(&self) -> Option<String> {
        GameState::warning(self)
    }

    fn differs_from(&self, other: &dyn AnyState) -> bool {
        downcast(other).is_none_or(|other| GameState::differs_from(self, other))
    }

    fn is_heavier_than(&self, before: &dyn AnyState) -> bool {
        downcast(before).is_some_and(|before| GameState::is_heavier_than(self, before))
    }

    fn outlast_undo(&mut self, replaced: &dyn AnyState) {
        downcast(replaced).into_iter().for_each(|replaced| GameState::outlast_undo(self, replaced));
    }

    fn remember(&mut self, earlier: &dyn AnyState) {
        downcast(earlier).into_iter().for_each(|earlier| GameState::remember(self, earlier));
    }

    fn remembers_puzzle_of(&self, other: &dyn AnyState) -> bool {
        downcast(other).is_some_and(|other| GameState::remembers_puzzle_of(self, other))
    }

    fn tag(&self) -> Option<&GameTag> {
        GameState::tag(self)
    }

    fn tag_mut(&mut self) -> Option<&mut GameTag> {
        GameState::tag_mut(self)
    }

    fn alone(&self) -> SharedState {
        Arc::new(GameState::alone(self))
    }

    fn earlier(&self) -> Vec<SharedState> {
        GameState::earlier(self).into_iter().map(|state| Arc::new(state) as SharedState).collect()
    }

    fn take_up(&mut self, recorded: &dyn AnyState) {
        downcast(recorded).into_iter().for_each(|recorded| GameState::take_up(self, recorded));
    }

    fn take_settings(&mut self, newer: &dyn AnyState, older: &dyn AnyState) {
        if let Some((newer, older)) = downcast(newer).zip(downcast(older)) {
            GameState::take_settings(self, newer, older);
        }
    }
}
