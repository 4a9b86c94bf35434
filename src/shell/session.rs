//! The session is the one mutable state. It clones cheaply, and is all that undo and rollback
//! restore.

use std::any::Any;
use std::sync::Arc;

use super::game_state::{AnyState, SharedState, downcast};
use super::{GameId, GameState, Games};
use crate::chance::Generator;
use crate::game_basics::progress::GameProgress;
use crate::game_basics::tag::{Aid, GameTag, id_from};
use crate::lang::Scope;
use crate::store::{self, Contents};
use crate::words::Dictionary;

const IS_REGISTERED: &str = "a game's code runs only where the game is registered";

#[derive(Clone)]
pub(crate) struct Session {
    pub games: Games,
    /// The shared verbs act on this game.
    pub current: Option<GameId>,
    pub generator: Generator,
    pub dictionary: Arc<Dictionary>,
    /// These are in the order of the games.
    pub(super) states: Vec<SharedState>,
}

impl Session {
    pub fn new(games: Games, generator: Generator) -> Self {
        let states = games.iter().map(|game| (game.state.fresh)()).collect();
        Self { games, current: None, generator, dictionary: Arc::default(), states }
    }

    pub fn state<S: GameState>(&self) -> &S {
        self.states.iter().find_map(|state| downcast(&**state)).expect(IS_REGISTERED)
    }

    pub fn state_mut<S: GameState>(&mut self) -> &mut S {
        let shared = self.states.iter_mut().find(|state| downcast::<S>(&***state).is_some());
        let state: &mut dyn Any = unshared(shared.expect(IS_REGISTERED));
        state.downcast_mut().expect("its type was just checked")
    }

    pub(super) fn state_of(&self, game: GameId) -> &dyn AnyState {
        &*self.states[self.games.place_of(game)]
    }

    pub fn progress(&self, game: GameId) -> GameProgress {
        self.state_of(game).progress()
    }

    pub fn tag(&self, game: GameId) -> Option<&GameTag> {
        self.state_of(game).tag()
    }

    /// Tells the game's puzzle from any other, of any game.
    pub fn puzzle_key(&self, game: GameId) -> Option<String> {
        Some(format!("{} {}", game.name, self.state_of(game).puzzle_key()?))
    }

    pub fn tag_mut(&mut self, game: GameId) -> Option<&mut GameTag> {
        unshared(&mut self.states[self.games.place_of(game)]).tag_mut()
    }

    /// Notes that the current game has had help, which `share` admits.
    pub fn note_aid(&mut self, aid: Aid) {
        let unaided = |game: &GameId| self.tag(*game).is_some_and(|tag| !tag.aids.contains(&aid));
        if let Some(game) = self.current.filter(unaided) {
            self.tag_mut(game).into_iter().for_each(|tag| _ = tag.aids.insert(aid));
        }
    }

    /// Tells whether the game has not been touched between the two.
    pub fn shares_state(&self, game: GameId, other: &Self) -> bool {
        let place = self.games.place_of(game);
        Arc::ptr_eq(&self.states[place], &other.states[place])
    }

    /// Gives an id to each game that has begun since `before`. Without `is_unique`, the same
    /// commands give the same ids, and so the same saves.
    pub(super) fn tag_new_games(&mut self, before: &Self, is_unique: bool) {
        for (state, replaced) in self.states.iter_mut().zip(&before.states) {
            if state.tag().is_some_and(|tag| tag.id.is_none()) {
                let salt = if is_unique { rand::random::<u64>() } else { 0 };
                let last = replaced.tag().and_then(|tag| tag.id).unwrap_or(0);
                let (seed, draws) = (self.generator.seed(), self.generator.draws());
                let id = id_from(&format!("{salt} {last} {seed} {draws}"));
                unshared(state).tag_mut().into_iter().for_each(|tag| tag.id = Some(id));
            }
        }
    }

    /// Tells whether there is anything to undo between the two. Turning to another game is nothing.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.generator != other.generator
            || self.dictionary != other.dictionary
            || self.changed_states(other).any(|(own, other)| own.differs_from(other))
    }

    /// Takes the words and the generator of `other`, and those of its games that are wanted. What
    /// was on the table here is remembered.
    pub fn take_from(&mut self, other: Self, is_wanted: impl Fn(GameId) -> bool) {
        let mut own = std::mem::replace(self, other);
        for (place, game) in own.games.iter().enumerate() {
            match is_wanted(game) {
                true => unshared(&mut self.states[place]).remember(&*own.states[place]),
                false => std::mem::swap(&mut self.states[place], &mut own.states[place]),
            }
        }
    }

    /// Goes back or forth to `other`, for `undo` or `redo`.
    pub(super) fn travel_to(&mut self, other: &Self) {
        let replaced = std::mem::replace(self, other.clone());
        for (own, replaced) in self.states.iter_mut().zip(&replaced.states) {
            if Arc::ptr_eq(own, replaced) {
                continue;
            }
            let is_move = own.differs_from(&**replaced);
            let own = unshared(own);
            own.outlast_undo(&**replaced);
            if let Some((tag, latest)) = own.tag_mut().zip(replaced.tag())
                && tag.id == latest.id
            {
                tag.clone_from(latest);
                tag.aids.extend(is_move.then_some(Aid::Undo));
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

    /// Gives the text of a save, with the variables and definitions of `scope`.
    pub fn save(&self, scope: &Scope) -> String {
        store::write(self.contents(scope))
    }

    /// Saves on one line, and without variables or definitions.
    pub fn save_briefly(&self) -> String {
        store::write_briefly(self.contents(&Scope::default()))
    }

    /// Saves on one line, and without the earlier games that are remembered.
    pub fn save_without_memories(&self, scope: &Scope) -> String {
        let states = self.states.iter().map(|state| state.alone()).collect();
        store::write_briefly(Self { states, ..self.clone() }.contents(scope))
    }

    /// Saves one game and its words, so that no other change to the session changes the text.
    pub(super) fn save_game(&self, game: GameId) -> String {
        let mut state = self.state_of(game).alone();
        // Other people's results are no part of the user's record.
        unshared(&mut state).tag_mut().into_iter().for_each(|tag| tag.codes.clear());
        store::write_briefly(Contents {
            current: Some(game.name),
            generator: Generator::new(0),
            dictionary: &self.dictionary,
            games: vec![(game.name, state.store())],
            scope: &Scope::default(),
        })
    }

    /// Gives a session for each earlier game that `game` remembers, with that one on the table.
    pub(super) fn with_each_earlier(&self, game: GameId) -> Vec<Self> {
        let place = self.games.place_of(game);
        let with_state = |state| {
            let mut session = self.clone();
            session.states[place] = state;
            session
        };
        self.states[place].earlier().into_iter().map(with_state).collect()
    }

    fn contents<'a>(&'a self, scope: &'a Scope) -> Contents<'a> {
        let games = self.games.iter().zip(&self.states);
        Contents {
            current: self.current.map(|game| game.name),
            generator: self.generator,
            dictionary: &self.dictionary,
            games: games.map(|(game, state)| (game.name, state.store())).collect(),
            scope,
        }
    }

    /// Gives each game's state here and in `other`, unless the two share it.
    fn changed_states<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (&'a dyn AnyState, &'a dyn AnyState)> {
        let pairs = self.states.iter().zip(&other.states);
        pairs.filter(|(own, other)| !Arc::ptr_eq(own, other)).map(|(own, other)| (&**own, &**other))
    }
}

/// Does what `Arc::make_mut` does, which cannot copy what is behind a trait.
pub(super) fn unshared(state: &mut SharedState) -> &mut dyn AnyState {
    if Arc::get_mut(state).is_none() {
        *state = state.copy();
    }
    Arc::get_mut(state).expect("it was just copied")
}
