//! Judging guesses and keeping the tally, for both word games.

use rpds::RedBlackTreeSetSync;

use crate::cancel::Interrupted;
use crate::words::{Dictionary, alphabetical};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Refusal {
    TooShort { least: usize },
    NotOnBoard,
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
}

/// The words that one player has had accepted. They are kept as text and judged again for every
/// tally, so that a change of list or rules loses none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found(RedBlackTreeSetSync<String>);

/// What a player's words are worth now. Both lists are alphabetical.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub words: Vec<String>,
    pub bonus: Vec<String>,
    pub score: u64,
}

impl Standing {
    pub fn has(&self, word: &str) -> bool {
        self.words.binary_search_by(|found| alphabetical(found, word)).is_ok()
    }
}

impl Found {
    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.0.iter()
    }

    /// Tells whether the word was there.
    pub fn remove(&mut self, word: &str) -> bool {
        self.0.remove_mut(word)
    }

    pub fn add_all(&mut self, other: &Self) {
        other.words().for_each(|word| self.0.insert_mut(word.clone()));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn guess(
        &mut self,
        words: &[&str],
        puzzle: &dyn Puzzle,
        dictionary: &Dictionary,
    ) -> Result<Rulings, Interrupted> {
        let mut rulings = Vec::new();
        for word in words {
            let word = dictionary.accents().spell(word);
            let ruling = self.guess_one(&word, puzzle, dictionary)?;
            rulings.push((word, ruling));
        }
        Ok(Rulings(rulings))
    }

    fn guess_one(
        &mut self,
        word: &str,
        puzzle: &dyn Puzzle,
        dictionary: &Dictionary,
    ) -> Result<Ruling, Interrupted> {
        let ruling = match puzzle.refusal(word)? {
            Some(refusal) => return Ok(Ruling::Refused(refusal)),
            None if dictionary.list().contains(word) => {
                Ruling::Accepted { points: puzzle.points(word) }
            }
            None if dictionary.is_bonus(word) => Ruling::Bonus,
            None => return Ok(Ruling::Refused(Refusal::UnknownWord)),
        };
        if self.0.contains(word) {
            return Ok(Ruling::Refused(Refusal::AlreadyFound));
        }
        self.0.insert_mut(word.into());
        Ok(ruling)
    }

    pub fn standing(&self, puzzle: &dyn Puzzle, dictionary: &Dictionary) -> Standing {
        let list = dictionary.list();
        let mut words: Vec<_> =
            self.0.iter().map(|word| dictionary.accents().spell(word)).collect();
        words.sort_by(|a, b| alphabetical(a, b));
        words.dedup();
        let mut standing = Standing::default();
        for word in words {
            match puzzle.points_now(&word) {
                Some(points) if list.contains(&word) => {
                    standing.score += u64::from(points);
                    standing.words.push(word);
                }
                Some(_) if dictionary.is_bonus(&word) => standing.bonus.push(word),
                _ => {}
            }
        }
        standing
    }
}

impl FromIterator<String> for Found {
    fn from_iter<I: IntoIterator<Item = String>>(words: I) -> Self {
        Self(words.into_iter().collect())
    }
}
