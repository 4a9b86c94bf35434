//! A puzzle's answers are its words, with their points.

use super::Puzzle;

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

    /// Tells whether no answer is longer than a word.
    pub fn longest(&self) -> impl Fn(&str) -> bool + Copy + use<> {
        let most_letters = self.words().map(|word| word.chars().count()).max();
        move |word| Some(word.chars().count()) == most_letters
    }
}
