//! Recent rounds are kept, so that setting the same puzzle again goes on with its round.

use std::sync::Arc;

pub(crate) trait Remembered: Clone {
    /// So many rounds are kept.
    const KEPT: usize;

    fn has_same_puzzle(&self, other: &Self) -> bool;

    fn was_played(&self) -> bool;

    fn add_words_of(&mut self, other: &Self);
}

/// The latest round comes first. Each was played, and no puzzle comes twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recent<R>(Vec<Arc<R>>);

impl<R> Default for Recent<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: Remembered> Recent<R> {
    pub fn iter(&self) -> impl Iterator<Item = &R> {
        self.0.iter().map(|round| &**round)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut R> {
        self.0.iter_mut().map(Arc::make_mut)
    }

    /// The round takes the place of an earlier round with the same puzzle.
    pub fn add_latest(&mut self, round: R) {
        if round.was_played() {
            self.0.retain(|known| !known.has_same_puzzle(&round));
            self.0.insert(0, Arc::new(round));
            self.0.truncate(R::KEPT);
        }
    }

    /// A puzzle that two windows have played gets the words of both.
    pub fn add_older(&mut self, rounds: impl IntoIterator<Item = R>) {
        for round in rounds.into_iter().filter(R::was_played) {
            match self.0.iter().position(|known| known.has_same_puzzle(&round)) {
                Some(at) => Arc::make_mut(&mut self.0[at]).add_words_of(&round),
                None if self.0.len() < R::KEPT => self.0.push(Arc::new(round)),
                None => {}
            }
        }
    }

    pub fn take(&mut self, is_sought: impl Fn(&R) -> bool) -> Option<R> {
        let at = self.iter().position(is_sought)?;
        Some(Arc::unwrap_or_clone(self.0.remove(at)))
    }
}

impl<R: Remembered> FromIterator<R> for Recent<R> {
    fn from_iter<I: IntoIterator<Item = R>>(latest_first: I) -> Self {
        let mut recent = Self::default();
        recent.add_older(latest_first);
        recent
    }
}
