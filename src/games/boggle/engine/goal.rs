//! A board's goal is its everyday words of four letters or more.

use std::collections::BTreeMap;

use super::error::{BoggleError, Result};
use super::trace::{TileUse, tile_use};
use super::{Position, Referee};
use crate::game_basics::player_name::{self, UNNAMED};
use crate::games::word_game::engine::{Answers, Standing};
use crate::words::Dictionary;
use crate::work::cancel::Interrupted;

const SHORTEST: usize = 4;

/// Tells which of a board's answers are in its goal. Nobody knows the everyday words of a list from a file.
pub(crate) fn is_goal_word(dictionary: &Dictionary) -> impl Fn(&str) -> bool + use<> {
    let everyday = dictionary.is_builtin().then(|| dictionary.everyday_list().list());
    move |word| {
        word.chars().count() >= SHORTEST && everyday.as_ref().is_none_or(|list| list.contains(word))
    }
}

/// Progress is only numbers, so that a view may hold it.
#[derive(Clone, Debug)]
pub(crate) struct GoalProgress {
    /// The goal has so many words.
    pub words: usize,
    /// Each length maps to the number of its words that are still to find.
    pub lengths_left: BTreeMap<usize, usize>,
    /// So many of them were found in overtime.
    pub in_overtime: usize,
    /// Finding them all took so long.
    pub seconds: Option<u64>,
}

impl GoalProgress {
    pub fn left(&self) -> usize {
        self.lengths_left.values().sum()
    }

    pub fn found(&self) -> usize {
        self.words - self.left()
    }

    pub fn is_finished(&self) -> bool {
        self.words > 0 && self.left() == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Running,
    /// The time is up, and the user may still choose overtime.
    Choice,
    Overtime,
    Over,
}

impl Position<'_> {
    /// Gives the user's words from after the clock.
    pub fn overtime(&self) -> Standing {
        self.round.overtime.as_ref().map(|found| self.standing(found)).unwrap_or_default()
    }

    /// Gives the lists that count for the player of this name, or without one for all of them.
    pub fn standings_toward_goal(&self, whose: Option<&str>) -> Vec<Standing> {
        let counts = |name: &str| whose.is_none_or(|whose| player_name::same(whose, name));
        let players = self.round.players().iter().filter(|(name, _)| counts(name));
        let overtime = self.round.overtime.iter().filter(|_| counts(UNNAMED));
        players.map(|(_, found)| found).chain(overtime).map(|found| self.standing(found)).collect()
    }

    /// Tells how far a player has come, or without a name all of them together. A board that takes
    /// too long to solve at every move has no count.
    pub fn goal(&self, whose: Option<&str>) -> Result<Option<GoalProgress>, Interrupted> {
        Ok(self.quick_answers()?.map(|answers| self.goal_among(answers, whose)))
    }

    pub fn goal_among(&self, answers: Answers, whose: Option<&str>) -> GoalProgress {
        let goal = answers.only(is_goal_word(self.dictionary));
        let is_own = whose.is_none_or(|whose| player_name::same(whose, UNNAMED));
        let overtime = if is_own { self.overtime() } else { Standing::default() };
        let (words, in_overtime) =
            (goal.count(), goal.words().filter(|word| overtime.has(word)).count());
        let left = self.goal_left(goal, whose);
        let seconds = self.round.finished.filter(|_| is_own && left.count() == 0);
        GoalProgress { words, lengths_left: left.by_length(), in_overtime, seconds }
    }

    fn goal_left(&self, answers: Answers, whose: Option<&str>) -> Answers {
        let (is_goal, standings) =
            (is_goal_word(self.dictionary), self.standings_toward_goal(whose));
        answers.only(|word| is_goal(word) && !standings.iter().any(|own| own.has(word)))
    }

    /// The goal is the user's, or at a table everyone's.
    pub fn goal_owner(&self) -> Option<&'static str> {
        Some(UNNAMED).filter(|_| !self.round.is_at_table())
    }

    pub fn own_goal(&self) -> Result<Option<GoalProgress>, Interrupted> {
        self.goal(self.goal_owner())
    }

    /// Overtime lasts until each word of the goal has been found or shown.
    pub fn phase(&self) -> Result<Phase, Interrupted> {
        let round = self.round;
        if round.clock.seconds_left(self.rules.seconds) != Some(0) {
            return Ok(Phase::Running);
        }
        let has_secrets = |answers| {
            self.goal_left(answers, Some(UNNAMED)).words().any(|word| !round.tag.shown.has(word))
        };
        Ok(match round.overtime {
            _ if round.is_at_table() || !self.quick_answers()?.is_some_and(has_secrets) => {
                Phase::Over
            }
            None => Phase::Choice,
            Some(_) => Phase::Overtime,
        })
    }

    /// Counts, for each cell, the goal's words that are left and can start there, or pass through it.
    pub fn tile_use(&self) -> Result<Vec<TileUse>> {
        let answers = self.quick_answers()?.ok_or(BoggleError::TooHardForTiles)?;
        let words = self.goal_left(answers, self.goal_owner());
        let Referee { board, accents, cancel, .. } = &self.referee;
        tile_use(board, &self.rules, *accents, words.words(), cancel)?
            .ok_or(BoggleError::TooHardForTiles)
    }
}
