//! A puzzle rules on each guess.

use crate::work::cancel::Interrupted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Refusal {
    TooShort { least: usize },
    NotOnBoard,
    TooHardToTrace,
    BadLetter(char),
    MissingCenter(char),
    UnknownWord,
    AlreadyFound,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Accepted {
        points: u32,
    },
    /// A real but rare word is acknowledged, and stays outside totals and ranks.
    Bonus,
    Refused(Refusal),
}

/// The words are as the dictionary spells them, in the order in which they were played.
#[derive(Debug)]
pub(crate) struct Rulings(pub Vec<(String, Ruling)>);

impl Rulings {
    pub fn accepted(&self) -> impl Iterator<Item = &str> {
        let accepted =
            self.0.iter().filter(|(_, ruling)| matches!(ruling, Ruling::Accepted { .. }));
        accepted.map(|(word, _)| word.as_str())
    }
}

/// A puzzle is a board or hive, with the rules that it is played by.
pub(crate) trait Puzzle {
    fn points(&self, word: &str) -> u32;

    /// Tells why these letters cannot be played here, whether or not they make a word.
    fn refusal(&self, word: &str) -> Result<Option<Refusal>, Interrupted>;

    /// Scores a word that passed [`Self::refusal`] once, if it would still.
    fn points_now(&self, word: &str) -> Option<u32>;

    /// Gives a number that changes whenever the rules change [`Self::points_now`].
    fn rules_key(&self) -> u64 {
        0
    }
}
