//! The answers that have been given away.

use std::collections::BTreeSet;
use std::sync::Arc;

/// Seeing an answer is no move, and cannot be taken back. So two rounds that differ only in this
/// are equal, and `undo` carries it over.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shown(Arc<BTreeSet<String>>);

impl Shown {
    pub fn add<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        let mut new: BTreeSet<_> =
            words.into_iter().filter(|word| !self.has(word)).map(String::from).collect();
        if !new.is_empty() {
            Arc::make_mut(&mut self.0).append(&mut new);
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

impl PartialEq for Shown {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Shown {}

impl FromIterator<String> for Shown {
    fn from_iter<I: IntoIterator<Item = String>>(words: I) -> Self {
        Self(Arc::new(words.into_iter().collect()))
    }
}
