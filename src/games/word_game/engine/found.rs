//! A player's accepted words are kept and judged here.

use rpds::RedBlackTreeSetSync;
use rustc_hash::FxHashSet;

use super::{Puzzle, Refusal, Ruling, Rulings};
use crate::game_basics::shown::Shown;
use crate::words::{Accents, Dictionary};
use crate::work::cancel::Interrupted;

/// The words are kept as text and judged again after a change of list or rules, so none is lost.
#[derive(Clone, Debug, Default)]
pub(crate) struct Found {
    words: RedBlackTreeSetSync<String>,
    /// These words had been shown before they were played.
    revealed: RedBlackTreeSetSync<String>,
    /// The total at the last guess is kept, so that the next need not judge all the words again.
    last_total: Option<(Criteria, Total)>,
}

/// This is the version of the list and the key of the rules that words were judged by.
type Criteria = (u64, u64);

fn criteria(puzzle: &dyn Puzzle, dictionary: &Dictionary) -> Criteria {
    (dictionary.version(), puzzle.rules_key())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Total {
    pub words: usize,
    pub score: u64,
}

/// A standing is what a player's words are worth now. The lists are alphabetical.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub words: Vec<String>,
    pub bonus: Vec<String>,
    /// These are the `words` that had been shown first.
    pub revealed: Vec<String>,
    pub score: u64,
    /// This gives the order of the lists.
    pub accents: Accents,
}

impl Standing {
    pub fn has(&self, word: &str) -> bool {
        self.words.binary_search_by(|found| self.accents.alphabetical(found, word)).is_ok()
    }

    pub fn total(&self) -> Total {
        Total { words: self.words.len(), score: self.score }
    }
}

impl Found {
    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.words.iter()
    }

    pub fn revealed(&self) -> impl Iterator<Item = &String> {
        self.revealed.iter()
    }

    /// Notes that these had been shown first. One that was not found is passed over.
    pub fn with_revealed<'a>(mut self, words: impl IntoIterator<Item = &'a String>) -> Self {
        let found = words.into_iter().filter(|word| self.words.contains(*word));
        self.revealed = found.cloned().collect();
        self
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Tells whether the word was there, perhaps from a list that spells it otherwise.
    pub fn remove(&mut self, word: &str, accents: Accents) -> bool {
        let respelled = || self.words().find(|found| accents.spell(found) == word);
        let Some(stored) = self.words.get(word).or_else(respelled).cloned() else { return false };
        self.last_total = None;
        self.revealed.remove_mut(&stored);
        self.words.remove_mut(&stored)
    }

    pub fn add_all(&mut self, other: &Self) {
        self.last_total = None;
        other.words().for_each(|word| self.words.insert_mut(word.clone()));
        other.revealed().for_each(|word| self.revealed.insert_mut(word.clone()));
    }

    pub fn guess(
        &mut self,
        words: &[&str],
        shown: &Shown,
        puzzle: &dyn Puzzle,
        dictionary: &Dictionary,
    ) -> Result<Rulings, Interrupted> {
        let mut total = self.total_to_add_to(puzzle, dictionary);
        self.last_total = None;
        let mut rulings = Vec::new();
        for word in words {
            let word = dictionary.accents().spell(word);
            let ruling = self.guess_one(&word, puzzle, dictionary)?;
            if let (Ruling::Accepted { points }, Some(total)) = (ruling, &mut total) {
                total.words += 1;
                total.score += u64::from(points);
            }
            if matches!(ruling, Ruling::Accepted { .. } | Ruling::Bonus) && shown.has(&word) {
                self.revealed.insert_mut(word.clone());
            }
            rulings.push((word, ruling));
        }
        self.last_total = total.map(|total| (criteria(puzzle, dictionary), total));
        Ok(Rulings(rulings))
    }

    /// The total is known at once after a guess.
    pub fn total(&self, puzzle: &dyn Puzzle, dictionary: &Dictionary) -> Total {
        self.known_total(puzzle, dictionary)
            .unwrap_or_else(|| self.standing(puzzle, dictionary).total())
    }

    fn known_total(&self, puzzle: &dyn Puzzle, dictionary: &Dictionary) -> Option<Total> {
        let (judged_by, total) = self.last_total?;
        (judged_by == criteria(puzzle, dictionary)).then_some(total)
    }

    /// Gives nothing if a word was found under another spelling, as a guess would count it twice.
    fn total_to_add_to(&self, puzzle: &dyn Puzzle, dictionary: &Dictionary) -> Option<Total> {
        self.known_total(puzzle, dictionary).or_else(|| {
            let are_spelled_so = self.words().all(|word| dictionary.accents().spell(word) == *word);
            are_spelled_so.then(|| self.standing(puzzle, dictionary).total())
        })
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
        if self.words.contains(word) {
            return Ok(Ruling::Refused(Refusal::AlreadyFound));
        }
        self.words.insert_mut(word.into());
        Ok(ruling)
    }

    pub fn standing(&self, puzzle: &dyn Puzzle, dictionary: &Dictionary) -> Standing {
        let (list, accents) = (dictionary.list(), dictionary.accents());
        let mut words: Vec<_> = self.words.iter().map(|word| accents.spell(word)).collect();
        words.sort_by(|a, b| accents.alphabetical(a, b));
        words.dedup();
        let revealed: FxHashSet<_> = self.revealed().map(|word| accents.spell(word)).collect();
        let mut standing = Standing { accents, ..Standing::default() };
        for word in words {
            match puzzle.points_now(&word) {
                Some(points) if list.contains(&word) => {
                    standing.score += u64::from(points);
                    standing.revealed.extend(revealed.get(&word).cloned());
                    standing.words.push(word);
                }
                Some(_) if dictionary.is_bonus(&word) => standing.bonus.push(word),
                _ => {}
            }
        }
        standing
    }
}

impl PartialEq for Found {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words && self.revealed == other.revealed
    }
}

impl Eq for Found {}

impl FromIterator<String> for Found {
    fn from_iter<I: IntoIterator<Item = String>>(words: I) -> Self {
        Self { words: words.into_iter().collect(), ..Self::default() }
    }
}
