//! A session holds the state of each game without knowing its type.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::environment::Environment;
use crate::error::Result;
use crate::game_basics::progress::GameProgress;
use crate::game_basics::tag::GameTag;
use crate::work::cancel::Cancel;

/// A state is all that a game keeps in the session. The default is the game before it has begun.
pub(crate) trait GameState:
    Clone + Debug + Default + PartialEq + Send + Sync + 'static
{
    /// A game's part of a save is in the notations that users type, so that the engine can change
    /// without it.
    type Stored: Serialize + DeserializeOwned;

    fn progress(&self) -> GameProgress;

    /// Gives the tag of the game on the table, if there is one.
    fn tag(&self) -> Option<&GameTag>;

    fn tag_mut(&mut self) -> Option<&mut GameTag>;

    fn store(&self) -> Self::Stored;

    /// Refuses what the rules do not allow.
    fn restore(stored: Self::Stored, cancel: &Cancel) -> Result<Self>;

    /// Looks for its files once it has been restored, and gives a warning if one has gone.
    fn rejoin_files(&self, _environment: &Environment) -> Option<String> {
        None
    }

    /// Tells the puzzle on the table from any other. The record of games holds these keys.
    fn puzzle_key(&self) -> Option<String> {
        self.tag()?.id.map(|id| id.to_string())
    }

    /// Tells how much has been used of what the day gives only once, such as its dice or its time.
    fn used(&self) -> u64 {
        0
    }

    /// Tells whether there is anything to undo between the two.
    fn differs_from(&self, other: &Self) -> bool {
        self != other
    }

    /// Takes over what no `undo` or `redo` changes, such as the time that has passed, from the
    /// state that it replaces.
    fn outlast_undo(&mut self, _replaced: &Self) {}

    /// Tells whether it takes so much more memory than `_before` that only a few such steps can be
    /// undone.
    fn is_heavier_than(&self, _before: &Self) -> bool {
        false
    }

    /// Takes over what is worth remembering from a window that has closed.
    fn remember(&mut self, _earlier: &Self) {}

    /// Tells whether what it remembers bears on the puzzle that `_other` has on the table.
    fn remembers_puzzle_of(&self, _other: &Self) -> bool {
        false
    }

    /// Gives a copy without the earlier games that it remembers.
    fn alone(&self) -> Self {
        self.clone()
    }

    /// Gives the games that it remembers, each alone and on the table. The latest comes first.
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

/// This makes a game's state, whatever its type is.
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

/// This is [`GameState`] without its type. The other state in a method is always of the same game.
pub(super) trait AnyState: Any + Debug + Send + Sync {
    fn copy(&self) -> SharedState;
    fn progress(&self) -> GameProgress;
    fn store(&self) -> serde_json::Value;
    fn rejoin_files(&self, environment: &Environment) -> Option<String>;
    fn puzzle_key(&self) -> Option<String>;
    fn used(&self) -> u64;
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

    fn rejoin_files(&self, environment: &Environment) -> Option<String> {
        GameState::rejoin_files(self, environment)
    }

    fn puzzle_key(&self) -> Option<String> {
        GameState::puzzle_key(self)
    }

    fn used(&self) -> u64 {
        GameState::used(self)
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
