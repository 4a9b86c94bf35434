//! A puzzle remembers which of its answers have been given away.

use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shown(Arc<BTreeSet<String>>);

impl Shown {
    pub fn add<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        let mut new: BTreeSet<_> =
            words.into_iter().filter(|word| !self.has(word)).map(String::from).collect();
        if !new.is_empty() {
            Arc::make_mut(&mut self.0).append(&mut new);
        }
    }

    /// Shares the words of `other` where it can, so that the next comparison takes no time.
    pub fn add_all(&mut self, other: &Self) {
        if Arc::ptr_eq(&self.0, &other.0) || self.0.is_subset(&other.0) {
            self.clone_from(other);
        } else {
            self.add(other.words());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

impl FromIterator<String> for Shown {
    fn from_iter<I: IntoIterator<Item = String>>(words: I) -> Self {
        Self(Arc::new(words.into_iter().collect()))
    }
}
