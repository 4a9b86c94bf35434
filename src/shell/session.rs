//! The one mutable state. It clones cheaply, and is all that undo and rollback restore.

use std::any::Any;
use std::sync::Arc;

use super::game::{AnyState, SharedState, downcast};
use super::{GameId, GameState, Registry};
use crate::chance::Generator;
use crate::game_progress::GameProgress;
use crate::lang::Scope;
use crate::store::{self, Contents};
use crate::words::Dictionary;

const IS_REGISTERED: &str = "a game's code runs only where the game is registered";

#[derive(Clone)]
pub(crate) struct Session {
    pub registry: &'static Registry,
    /// The game that the shared verbs act on.
    pub current: Option<GameId>,
    pub generator: Generator,
    pub dictionary: Arc<Dictionary>,
    /// In the order of the registry's games.
    pub(super) states: Vec<SharedState>,
}

impl Session {
    pub fn new(registry: &'static Registry, generator: Generator) -> Self {
        let states = registry.games().map(|game| (game.state.fresh)()).collect();
        Self { registry, current: None, generator, dictionary: Arc::default(), states }
    }

    pub fn state<S: GameState>(&self) -> &S {
        self.states.iter().find_map(|state| downcast(&**state)).expect(IS_REGISTERED)
    }

    pub fn state_mut<S: GameState>(&mut self) -> &mut S {
        let shared = self.states.iter_mut().find(|state| downcast::<S>(&***state).is_some());
        let state: &mut dyn Any = unshared(shared.expect(IS_REGISTERED));
        state.downcast_mut().expect("its type was just checked")
    }

    pub fn progress(&self, game: GameId) -> GameProgress {
        self.states[self.registry.place_of(game)].progress()
    }

    pub fn has_game_under_way(&self) -> bool {
        self.states.iter().any(|state| state.progress() == GameProgress::UnderWay)
    }

    /// Whether there is anything to undo between the two. Turning to another game is nothing.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.generator != other.generator
            || self.dictionary != other.dictionary
            || self.changed_states(other).any(|(own, other)| own.differs_from(other))
    }

    /// Goes back or forth to `other`, for `undo` or `redo`.
    pub(super) fn travel_to(&mut self, other: &Self) {
        let replaced = std::mem::replace(self, other.clone());
        for (own, replaced) in self.states.iter_mut().zip(&replaced.states) {
            if !Arc::ptr_eq(own, replaced) {
                unshared(own).outlast_undo(&**replaced);
            }
        }
    }

    /// An old word list or a huge board stays in memory for as long as a step to undo holds it.
    pub(super) fn is_heavier_than(&self, before: &Self) -> bool {
        !self.dictionary.has_same_list(&before.dictionary)
            || self.changed_states(before).any(|(own, before)| own.is_heavier_than(before))
    }

    pub(super) fn remembers_puzzle_of(&self, other: &Self) -> bool {
        self.changed_states(other).any(|(own, other)| own.remembers_puzzle_of(other))
    }

    /// The text of a save, with the variables and definitions of `scope`.
    pub fn save(&self, scope: &Scope) -> String {
        store::write(self.contents(scope))
    }

    /// On one line, and without variables or definitions.
    pub fn save_briefly(&self) -> String {
        store::write_briefly(self.contents(&Scope::default()))
    }

    fn contents<'a>(&'a self, scope: &'a Scope) -> Contents<'a> {
        let games = self.registry.games().zip(&self.states);
        Contents {
            current: self.current.map(|game| game.name),
            generator: self.generator,
            dictionary: &self.dictionary,
            games: games.map(|(game, state)| (game.name, state.store())).collect(),
            scope,
        }
    }

    /// Each game's state here and in `other`, unless the two share it.
    fn changed_states<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (&'a dyn AnyState, &'a dyn AnyState)> {
        let pairs = self.states.iter().zip(&other.states);
        pairs.filter(|(own, other)| !Arc::ptr_eq(own, other)).map(|(own, other)| (&**own, &**other))
    }
}

/// As `Arc::make_mut`, which cannot copy what is behind a trait.
pub(super) fn unshared(state: &mut SharedState) -> &mut dyn AnyState {
    if Arc::get_mut(state).is_none() {
        *state = state.copy();
    }
    Arc::get_mut(state).expect("it was just copied")
}
