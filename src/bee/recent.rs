//! Puzzles that were left with words found, so that typing one again brings those back.

use std::sync::Arc;

use super::{Game, Hive};

const KEPT: usize = 30;

/// The latest first, and no hive twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RecentHives(Vec<Arc<Game>>);

impl RecentHives {
    pub fn games(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.0.iter()
    }

    pub fn add(&mut self, game: &Arc<Game>) {
        let older = std::mem::take(&mut self.0);
        self.add_older(std::iter::once(game).chain(&older));
    }

    /// A hive that two windows have played gets the words of both.
    pub fn add_older<'a>(&mut self, games: impl IntoIterator<Item = &'a Arc<Game>>) {
        for game in games.into_iter().filter(|game| !game.found.is_empty()) {
            match self.0.iter().position(|known| known.hive.is_like(&game.hive)) {
                Some(at) => Arc::make_mut(&mut self.0[at]).found.add_all(&game.found),
                None if self.0.len() < KEPT => self.0.push(game.clone()),
                None => {}
            }
        }
    }

    pub fn take(&mut self, hive: &Hive) -> Option<Arc<Game>> {
        self.0.iter().position(|game| game.hive.is_like(hive)).map(|at| self.0.remove(at))
    }
}
