//! Seeing an answer or a die cannot be taken back. So what a player has learned of a puzzle is kept
//! outside the session, where no `undo`, `restore` or fresh start reaches it.

use std::rc::Rc;

use indexmap::IndexMap;

use super::session::unshared;
use super::{Autosaver, GameId, Session};
use crate::game_basics::tag::{Aid, PuzzleMemory};

/// The record of games has the earlier ones.
const KEPT: usize = 200;

#[derive(Clone, Default)]
pub(super) struct PuzzleMemories(Rc<IndexMap<String, PuzzleMemory>>);

/// A change tells what a command has done to a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Begun,
    /// It has taken the game up again, or only shown something of it.
    NoMove,
    Move {
        used_before: u64,
    },
    UndoOrRedo,
}

impl Change {
    pub fn between(before: &Session, after: &Session, game: GameId) -> Self {
        let (before, after) = (before.state_of(game), after.state_of(game));
        let is_same_game = before.tag().map(|tag| tag.id) == after.tag().map(|tag| tag.id);
        if is_same_game && (after.used() > before.used() || after.differs_from(before)) {
            return Self::Move { used_before: before.used() };
        }
        Self::NoMove
    }
}

impl PuzzleMemories {
    pub fn may_bear_on(&self, session: &Session, game: GameId) -> bool {
        let has_help =
            session.tag(game).is_some_and(|tag| !tag.aids.is_empty() || !tag.shown.is_empty());
        !self.0.is_empty() || has_help || session.state_of(game).used() > 0
    }

    /// Takes in what other windows have learned, and tells whether an answer was new.
    pub fn recall(&mut self, key: &str, autosaver: &Autosaver) -> bool {
        let Some(recorded) = autosaver.recall(key) else { return false };
        let mut memory = self.0.get(key).cloned().unwrap_or_default();
        let has_news = recorded.shown.words().any(|word| !memory.shown.has(word));
        memory.learn(&recorded.aids, &recorded.shown);
        memory.used = memory.used.max(recorded.used);
        self.insert(key, memory);
        has_news
    }

    /// Lets the game and the memory of its puzzle learn from each other. Gives the memory if it
    /// has changed.
    pub fn exchange(
        &mut self,
        key: &str,
        session: &mut Session,
        game: GameId,
        change: Change,
    ) -> Option<PuzzleMemory> {
        let state = &mut session.states[session.games.place_of(game)];
        let (known, tag) = (self.0.get(key).cloned().unwrap_or_default(), state.tag()?);
        let mut memory = known.clone();
        memory.learn(&tag.aids, &tag.shown);
        // A game that is only looked at again must not be blamed for a later try.
        let mut aids = tag.aids.clone();
        aids.extend(memory.aids.iter().filter(|_| change != Change::NoMove));
        let used_before = match change {
            Change::Begun => Some(0),
            Change::Move { used_before } => Some(used_before).filter(|&used| used < state.used()),
            _ => None,
        };
        if let Some(used_before) = used_before {
            aids.extend((used_before < memory.used).then_some(Aid::Restart));
            memory.used = memory.used.max(state.used());
        } else if change == Change::UndoOrRedo && aids.contains(&Aid::Undo) {
            memory.used = state.used();
        }
        if aids != tag.aids || memory.shown != tag.shown {
            let tag = unshared(state).tag_mut()?;
            (tag.aids, tag.shown) = (aids, memory.shown.clone());
        }
        (memory != known).then(|| self.insert(key, memory.clone())).map(|()| memory)
    }

    fn insert(&mut self, key: &str, memory: PuzzleMemory) {
        let memories = Rc::make_mut(&mut self.0);
        memories.shift_remove(key);
        memories.insert(key.into(), memory);
        if memories.len() > KEPT {
            memories.shift_remove_index(0);
        }
    }
}
