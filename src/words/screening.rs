//! Leaving a word out of a list does not stop letters from spelling it. These model-labelled words
//! are the ones that a puzzle is screened for.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{Builtin, Dictionary, ListSource, Origin, OwnAnswers, WordList};
use crate::error::Result;

fn words_of(file: &'static str) -> impl Iterator<Item = &'static str> + Clone {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

pub(crate) fn slurs() -> impl Iterator<Item = &'static str> + Clone {
    words_of(include_str!("../../data/labels/slurs.txt"))
}

pub(crate) fn rude_words() -> impl Iterator<Item = &'static str> + Clone {
    words_of(include_str!("../../data/labels/rude.txt"))
}

/// These may be spelled for a family, but may not be answers.
pub(crate) fn adult_words() -> impl Iterator<Item = &'static str> + Clone {
    words_of(include_str!("../../data/labels/adult.txt"))
}

pub(crate) fn is_rude_or_adult(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| rude_words().chain(adult_words()).collect());
    WORDS.contains(word)
}

/// Gives the words, apart from slurs, that a puzzle for a family must not spell with this list.
pub(crate) fn unfit_for_family(list: &WordList) -> Vec<String> {
    rude_words().chain(adult_words().filter(|word| list.contains(word))).map(String::from).collect()
}

impl Dictionary {
    /// Puzzles from the list for children are for a family, unless their maker says otherwise. That
    /// holds with a class's own words merged into it too.
    pub fn is_for_children(&self) -> bool {
        let is_common = |list: Builtin| list == list.common();
        match self.origin() {
            Origin::Builtin(list) => is_common(*list),
            Origin::Files(sources, _) => sources
                .iter()
                .any(|source| matches!(source, ListSource::Builtin(list) if is_common(*list))),
        }
    }

    /// Gives a dictionary of these words alone, with which a solver finds them on a board.
    pub fn of_only(&self, words: &[String]) -> Result<Self> {
        Ok(self.narrowed_to(&OwnAnswers::new(words)?))
    }

    pub fn of_slurs(&self) -> Self {
        self.of_only(&Vec::from_iter(slurs().map(String::from))).expect("they are plain words")
    }
}
