//! A position is a round as one word list judges it: its answers, its points, and who wins.

use itertools::Itertools;

use super::solver::solve_quickly;
use super::{RIVAL_NAME, Referee, RivalLevel, Round, Rules, Trace};
use crate::game_basics::player_name;
use crate::games::word_game::engine::{
    Answers, Found, Puzzle, Refusal, Ruling, Rulings, Standing, Total,
};
use crate::words::Dictionary;
use crate::work::cancel::Interrupted;

pub(crate) struct Position<'a> {
    pub round: &'a Round,
    /// These rules judge this round. The next one may have others.
    pub rules: Rules,
    pub(super) earlier_totals: &'a [(String, u64)],
    pub(super) dictionary: &'a Dictionary,
    pub(super) referee: Referee,
}

/// An outcome is one player's round, once any words that others have too are struck.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub name: String,
    /// This is false for someone who has played only earlier rounds.
    pub is_in_round: bool,
    pub words: Vec<String>,
    pub struck: Vec<String>,
    pub bonus: Vec<String>,
    pub revealed: Vec<String>,
    pub score: u64,
    /// The total includes the earlier rounds.
    pub total: u64,
}

impl<'a> Position<'a> {
    /// Gives the board's words; with `through`, only those that can pass through that cell.
    pub fn answers(&self, through: Option<usize>) -> Result<Answers, Interrupted> {
        self.referee.answers(self.dictionary, through)
    }

    /// Gives none for a board that takes too long to solve at every move.
    pub fn quick_answers(&self) -> Result<Option<Answers>, Interrupted> {
        let words =
            solve_quickly(&self.round.board, &self.rules, self.dictionary, &self.referee.cancel)?;
        Ok(words.map(|words| Answers::new(words, &self.referee).sorted_for(self.referee.accents)))
    }

    /// Gives the answers that no person has; with `through`, only those through that cell.
    pub fn unfound(&self, through: Option<usize>) -> Result<Answers, Interrupted> {
        let standings = self.standings_toward_goal(None);
        Ok(self.answers(through)?.only(|word| !standings.iter().any(|own| own.has(word))))
    }

    /// Gives the rival's level and its words by now, before any are struck.
    pub fn rival_standing(&self) -> Option<(RivalLevel, Standing)> {
        let rival = self.round.rival.as_ref()?;
        let words = rival.words_after(self.round.clock.share_used(self.rules.seconds));
        Some((rival.level, self.standing(&words.iter().cloned().collect())))
    }

    pub(super) fn standing(&self, found: &Found) -> Standing {
        found.standing(&self.referee, self.dictionary)
    }

    pub fn trace(&self, word: &str) -> Result<Trace, Interrupted> {
        self.referee.trace(&self.dictionary.accents().spell(word))
    }

    /// Gives each player's words, before any are struck.
    pub fn standings(&self) -> Vec<(&'a str, Standing)> {
        let players = self.round.players().iter();
        players.map(|(name, found)| (name.as_str(), self.standing(found))).collect()
    }

    /// Gives an empty standing for someone who is not in the round.
    pub fn standing_of(&self, name: &str) -> Standing {
        self.round.found_by(name).map(|found| self.standing(found)).unwrap_or_default()
    }

    /// Gives each player's total, before any words are struck.
    pub fn totals(&self) -> impl Iterator<Item = (&'a str, Total)> {
        let players = self.round.players().iter();
        players.map(|(name, found)| (name.as_str(), found.total(&self.referee, self.dictionary)))
    }

    pub fn total_of(&self, name: &str) -> Total {
        let found = self.round.found_by(name);
        found.map(|found| found.total(&self.referee, self.dictionary)).unwrap_or_default()
    }

    /// Gives the words that were refused to a player and would be again, in alphabetical order.
    pub fn refusals_of(&self, name: &str) -> Result<Vec<(String, Refusal)>, Interrupted> {
        let mut words: Vec<_> = self.round.refused.of(name).map(String::as_str).collect();
        words.sort_by(|a, b| self.referee.accents.alphabetical(a, b));
        let shown = &self.round.tag.shown;
        let Rulings(rulings) =
            Found::default().guess(&words, shown, &self.referee, self.dictionary)?;
        let refusals = rulings.into_iter().filter_map(|(word, ruling)| match ruling {
            Ruling::Refused(refusal) => Some((word, refusal)),
            _ => None,
        });
        Ok(refusals.collect())
    }

    /// Lists this round's people and its rival, then those who have only played earlier ones.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let mut standings = self.standings();
        standings.extend(self.rival_standing().map(|(_, standing)| (RIVAL_NAME, standing)));
        let is_in_round =
            |name: &str| standings.iter().any(|(player, _)| player_name::same(player, name));
        let finders = standings.iter().flat_map(|(_, own)| &own.words).counts();
        let outcome = |name: &str, standing: Standing| {
            let is_struck = |word: &String| self.rules.strikes_shared_words && finders[word] > 1;
            let (struck, words): (Vec<_>, Vec<_>) = standing.words.into_iter().partition(is_struck);
            let score = words.iter().map(|word| u64::from(self.referee.points(word))).sum();
            let earlier = self.earlier_totals.iter().find(|(own, _)| player_name::same(own, name));
            Outcome {
                name: name.into(),
                is_in_round: is_in_round(name),
                words,
                struck,
                bonus: standing.bonus,
                revealed: standing.revealed,
                score,
                total: earlier.map_or(0, |&(_, total)| total) + score,
            }
        };
        let present = standings.iter().map(|(name, standing)| outcome(name, standing.clone()));
        let absent = self.earlier_totals.iter().filter(|(name, _)| !is_in_round(name));
        present.chain(absent.map(|(name, _)| outcome(name, Standing::default()))).collect()
    }

    /// Gives the round's one score, which no rival or guest lowers. At a table it is the winner's.
    pub fn score(&self) -> u64 {
        if !self.round.is_at_table() {
            return self.total_of(player_name::UNNAMED).score;
        }
        let people = self.outcomes().into_iter().take(self.round.players().len());
        people.map(|outcome| outcome.score).max().unwrap_or(0)
    }
}

impl Outcome {
    /// Names those in the round who have the most points in it.
    pub fn winners(outcomes: &[Self]) -> Vec<String> {
        best_by(outcomes, |outcome| outcome.is_in_round.then_some(outcome.score))
    }

    /// Names those who have the most points over all rounds.
    pub fn leaders(outcomes: &[Self]) -> Vec<String> {
        best_by(outcomes, |outcome| Some(outcome.total))
    }
}

/// `points` gives none for someone who is not in the running.
fn best_by(outcomes: &[Outcome], points: fn(&Outcome) -> Option<u64>) -> Vec<String> {
    let Some(most) = outcomes.iter().filter_map(points).max() else { return Vec::new() };
    let best = outcomes.iter().filter(|outcome| points(outcome) == Some(most));
    best.map(|outcome| outcome.name.clone()).collect()
}
