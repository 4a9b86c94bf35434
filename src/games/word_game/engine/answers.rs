//! A puzzle's answers are its words, with their points.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Puzzle;
use crate::words::Accents;

/// The words are in alphabetical order.
#[derive(Clone, Debug)]
pub(crate) struct Answers(Vec<(String, u32)>);

impl Answers {
    pub fn new(words: Vec<String>, puzzle: &dyn Puzzle) -> Self {
        let with_points = |word: String| {
            let points = puzzle.points(&word);
            (word, points)
        };
        Self(words.into_iter().map(with_points).collect())
    }

    /// The solvers give their words in the order of the list's codes, which is no language's own.
    pub fn sorted_for(mut self, accents: Accents) -> Self {
        if accents.language().is_some() {
            self.0.sort_by(|a, b| accents.alphabetical(&a.0, &b.0));
        }
        self
    }

    pub fn only(mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|(word, _)| is_wanted(word));
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, u32)> + Clone {
        self.0.iter().map(|(word, points)| (word.as_str(), *points))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.iter().map(|(word, _)| word)
    }

    pub fn to_words(&self) -> Vec<String> {
        self.words().map(String::from).collect()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn score(&self) -> u64 {
        self.iter().map(|(_, points)| u64::from(points)).sum()
    }

    /// Maps each length to its number of words.
    pub fn by_length(&self) -> BTreeMap<usize, usize> {
        BTreeMap::from_iter(self.words().counts_by(|word| word.chars().count()))
    }

    /// Tells whether no answer is longer than a word.
    pub fn longest(&self) -> impl Fn(&str) -> bool + Copy + use<> {
        let most_letters = self.words().map(|word| word.chars().count()).max();
        move |word| Some(word.chars().count()) == most_letters
    }
}
