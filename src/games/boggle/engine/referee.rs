//! Judges single words on one board.

use std::sync::Arc;

use super::trace::{Trace, trace};
use super::{Board, Rules, solve};
use crate::games::word_game::engine::{Answers, Puzzle, Refusal};
use crate::words::{Accents, Dictionary};
use crate::work::cancel::{Cancel, Interrupted};

pub(crate) struct Referee {
    pub(super) board: Arc<Board>,
    rules: Rules,
    pub(super) accents: Accents,
    pub(super) cancel: Cancel,
    has_accents: bool,
}

impl Referee {
    pub fn new(board: Arc<Board>, rules: Rules, accents: Accents, cancel: &Cancel) -> Self {
        let has_accents = accents.language().is_some() || !board.letters().all(|c| c.is_ascii());
        Self { board, rules, accents, cancel: cancel.clone(), has_accents }
    }

    pub fn answers(
        &self,
        dictionary: &Dictionary,
        through: Option<usize>,
    ) -> Result<Answers, Interrupted> {
        let words = solve(&self.board, &self.rules, dictionary, through, &self.cancel)?;
        Ok(Answers::new(words, self).sorted_for(self.accents))
    }

    pub fn trace(&self, word: &str) -> Result<Trace, Interrupted> {
        trace(&self.board, &self.rules, self.accents, word, &self.cancel)
    }

    /// Tells whether the word is surely not on the board. A found word gets the benefit of a doubt.
    pub fn lacks(&self, word: &str) -> Result<bool, Interrupted> {
        Ok(self.trace(word)? == Trace::Absent)
    }
}

impl Puzzle for Referee {
    fn points(&self, word: &str) -> u32 {
        self.rules.points(word.chars().count())
    }

    fn refusal(&self, word: &str) -> Result<Option<Refusal>, Interrupted> {
        if self.points(word) == 0 {
            return Ok(Some(Refusal::TooShort { least: self.rules.shortest }));
        }
        Ok(match self.trace(word)? {
            Trace::Path(_) => None,
            Trace::Absent => Some(Refusal::NotOnBoard),
            Trace::TooHard => Some(Refusal::TooHardToTrace),
        })
    }

    fn points_now(&self, word: &str) -> Option<u32> {
        // Only the reading of Q and of accents can take a word off a board that it was on.
        let has_left = (word.contains('q') || self.has_accents) && self.lacks(word) == Ok(true);
        Some(self.points(word)).filter(|&points| points > 0 && !has_left)
    }

    fn rules_key(&self) -> u64 {
        let Rules { shortest, q, scoring, .. } = self.rules;
        (shortest as u64) << 16 | (q as u64) << 8 | scoring as u64
    }
}
