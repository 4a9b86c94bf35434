//! What a guess is judged to be.

use crate::words::Dictionary;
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
    /// A real but rare word: acknowledged, and outside totals and ranks.
    Bonus,
    Refused(Refusal),
}

/// Words as the dictionary spells them, in the order in which they were played.
#[derive(Debug)]
pub(crate) struct Rulings(pub Vec<(String, Ruling)>);

impl Rulings {
    /// For words that come when the time has run out.
    pub fn too_late(words: &[&str], dictionary: &Dictionary) -> Self {
        let spelled = words.iter().map(|word| dictionary.accents().spell(word));
        Self(spelled.map(|word| (word, Ruling::Refused(Refusal::TimeUp))).collect())
    }
}

/// A board or hive, with the rules that it is played by.
pub(crate) trait Puzzle {
    fn points(&self, word: &str) -> u32;

    /// Why these letters cannot be played here, whether or not they make a word.
    fn refusal(&self, word: &str) -> Result<Option<Refusal>, Interrupted>;

    /// The points of a word that passed [`Self::refusal`] once, if it would still.
    fn points_now(&self, word: &str) -> Option<u32> {
        Some(self.points(word))
    }

    /// A number that changes whenever the rules change [`Self::points_now`].
    fn rules_key(&self) -> u64 {
        0
    }
}
