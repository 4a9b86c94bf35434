//! A position is where a round stands, with one word list.

use super::{Hive, Rank, Round, solver};
use crate::game_basics::player_name::{self, UNNAMED};
use crate::games::word_game::engine::{Answers, Standing, Total};
use crate::words::Dictionary;

pub(crate) struct Position {
    pub hive: Hive,
    pub answers: Answers,
    /// This is the user's own standing.
    pub standing: Standing,
    pub others: Vec<(String, Standing)>,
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
            others: Vec::from_iter(
                round
                    .others
                    .iter()
                    .map(|(name, found)| (name.clone(), found.standing(&hive, dictionary))),
            ),
            has_bingo: solver::is_bingo(&places, &list),
        }
    }

    pub fn rank(&self) -> Rank {
        Rank::of(self.standing.score, self.answers.score())
    }

    pub fn together_with_rank(&self) -> (Total, Rank) {
        let found = self.together();
        (found, Rank::of(found.score, self.answers.score()))
    }

    /// Gives an empty standing for someone who has not played.
    pub fn standing_of(&self, name: &str) -> Standing {
        let own = self.players().find(|(known, _)| player_name::same(known, name));
        own.map(|(_, standing)| standing.clone()).unwrap_or_default()
    }

    /// The user comes first, unless the hive is only other people's.
    pub fn players(&self) -> impl Iterator<Item = (&str, &Standing)> {
        let has_played = self.others.is_empty()
            || !(self.standing.words.is_empty() && self.standing.bonus.is_empty());
        let others = self.others.iter().map(|(name, standing)| (name.as_str(), standing));
        has_played.then_some((UNNAMED, &self.standing)).into_iter().chain(others)
    }

    /// Gives the answers that nobody has.
    pub fn unfound(&self) -> Answers {
        self.answers.clone().only(|word| !self.players().any(|(_, standing)| standing.has(word)))
    }

    /// Counts each word once, whoever has it.
    pub fn together(&self) -> Total {
        let unfound = self.unfound();
        Total {
            words: self.answers.count() - unfound.count(),
            score: self.answers.score() - unfound.score(),
        }
    }
}
