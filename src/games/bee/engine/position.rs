//! A position is where a round stands, with one word list.

use super::{Hive, Rank, Round, solver};
use crate::games::word_game::engine::{Answers, Standing};
use crate::words::Dictionary;

pub(crate) struct Position {
    pub hive: Hive,
    pub answers: Answers,
    pub standing: Standing,
    /// In a bingo, each of the seven letters starts an answer.
    pub has_bingo: bool,
}

impl Position {
    pub fn new(round: &Round, dictionary: &Dictionary) -> Self {
        let dictionary = &*round.dictionary(dictionary);
        let (hive, list) = (round.hive, dictionary.list());
        let places = solver::places(&hive, &list);
        Self {
            hive,
            answers: Answers::new(solver::words_at(&places, &list), &hive)
                .sorted_for(dictionary.accents()),
            standing: round.found.standing(&hive, dictionary),
            has_bingo: solver::is_bingo(&places, &list),
        }
    }

    pub fn rank(&self) -> Rank {
        Rank::of(self.standing.score, self.answers.score())
    }

    pub fn unfound(&self) -> Answers {
        self.answers.clone().only(|word| !self.standing.has(word))
    }
}
