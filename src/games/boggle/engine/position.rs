//! Where a round stands, with one word list: its answers, each player's points, and who wins.

use super::error::Result;
use super::{Board, BoggleGame, RIVAL_NAME, Referee, Round, Rules, Trace, solve, solve_quickly};
use crate::game_basics::player_name;
use crate::games::word_game::engine::{
    Answers, Found, Puzzle, Refusal, Ruling, Rulings, Standing, Total,
};
use crate::words::{Dictionary, alphabetical};
use crate::work::cancel::{Cancel, Interrupted};

pub(crate) struct Position<'a> {
    pub game: &'a BoggleGame,
    pub round: &'a Round,
    dictionary: &'a Dictionary,
    cancel: &'a Cancel,
    referee: Referee,
}

/// One player's round, once any words that others have too are struck.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub name: String,
    /// False for someone who has played only earlier rounds.
    pub is_in_round: bool,
    pub words: Vec<String>,
    pub struck: Vec<String>,
    pub bonus: Vec<String>,
    pub revealed: Vec<String>,
    pub score: u64,
    /// With the earlier rounds.
    pub total: u64,
}

impl<'a> Position<'a> {
    pub fn new(
        game: &'a BoggleGame,
        dictionary: &'a Dictionary,
        cancel: &'a Cancel,
    ) -> Result<Self> {
        let round = game.round()?;
        let referee = game.referee(round.board.clone(), dictionary, cancel);
        Ok(Self { game, round, dictionary, cancel, referee })
    }

    /// With `through`, only the words that can pass through that cell.
    pub fn answers(&self, through: Option<usize>) -> Result<Answers, Interrupted> {
        let words = solve(
            &self.round.board,
            &self.game.round_rules(),
            self.dictionary,
            through,
            self.cancel,
        )?;
        Ok(Answers::new(words, &self.referee))
    }

    /// Gives none for a board that takes too long to solve at every move.
    pub fn quick_answers(&self) -> Result<Option<Answers>, Interrupted> {
        let words = solve_quickly(
            &self.round.board,
            &self.game.round_rules(),
            self.dictionary,
            self.cancel,
        )?;
        Ok(words.map(|words| Answers::new(words, &self.referee)))
    }

    /// The answers that no person has; with `through`, only those that can pass through that cell.
    pub fn unfound(&self, through: Option<usize>) -> Result<Answers, Interrupted> {
        let standings = self.standings();
        let is_found = |word: &str| standings.iter().any(|(_, standing)| standing.has(word));
        Ok(self.answers(through)?.only(|word| !is_found(word)))
    }

    /// The rival's words by now, before any are struck.
    pub fn rival_standing(&self) -> Option<Standing> {
        let words = self
            .round
            .rival
            .as_ref()?
            .words_after(self.round.clock.share_used(self.game.rules.seconds));
        Some(Found::from_iter(words.iter().cloned()).standing(&self.referee, self.dictionary))
    }

    pub fn trace(&self, word: &str) -> Result<Trace, Interrupted> {
        self.referee.trace(&self.dictionary.accents().spell(word))
    }

    /// Each player's words, before any are struck.
    pub fn standings(&self) -> Vec<(&'a str, Standing)> {
        let players = self.round.players().iter();
        players
            .map(|(name, found)| (name.as_str(), found.standing(&self.referee, self.dictionary)))
            .collect()
    }

    /// Empty for someone who is not in the round.
    pub fn standing_of(&self, name: &str) -> Standing {
        let found = self.round.found_by(name);
        found.map(|found| found.standing(&self.referee, self.dictionary)).unwrap_or_default()
    }

    pub fn total_of(&self, name: &str) -> Total {
        let found = self.round.found_by(name);
        found.map(|found| found.total(&self.referee, self.dictionary)).unwrap_or_default()
    }

    /// The words that were refused to a player and would be again, in alphabetical order.
    pub fn refusals_of(&self, name: &str) -> Result<Vec<(String, Refusal)>, Interrupted> {
        let mut words: Vec<_> = self.round.refused.of(name).map(String::as_str).collect();
        words.sort_by(|a, b| alphabetical(a, b));
        let Rulings(rulings) = Found::default().guess(
            &words,
            &self.round.tag.shown,
            &self.referee,
            self.dictionary,
        )?;
        let refusals = rulings.into_iter().filter_map(|(word, ruling)| match ruling {
            Ruling::Refused(refusal) => Some((word, refusal)),
            _ => None,
        });
        Ok(refusals.collect())
    }

    /// This round's people and its rival, then those who have only played earlier ones.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let mut standings = self.standings();
        standings.extend(self.rival_standing().map(|standing| (RIVAL_NAME, standing)));
        let is_in_round =
            |name: &str| standings.iter().any(|(player, _)| player_name::same(player, name));
        let outcome = |name: &str, standing: Standing| {
            let is_struck = |word: &String| {
                self.game.rules.strikes_shared_words
                    && standings.iter().any(|(other, theirs)| *other != name && theirs.has(word))
            };
            let (struck, words): (Vec<_>, Vec<_>) = standing.words.into_iter().partition(is_struck);
            let score = words.iter().map(|word| u64::from(self.referee.points(word))).sum();

            let total = self.earlier_points(name) + score;
            Outcome {
                name: name.into(),
                is_in_round: is_in_round(name),
                words,
                struck,
                bonus: standing.bonus,
                revealed: standing.revealed,
                score,
                total,
            }
        };
        let present = standings.iter().map(|(name, standing)| outcome(name, standing.clone()));
        let absent = self.game.totals().iter().filter(|(name, _)| !is_in_round(name));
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

    fn earlier_points(&self, name: &str) -> u64 {
        let own = self.game.totals().iter().find(|(player, _)| player_name::same(player, name));
        own.map_or(0, |&(_, total)| total)
    }
}

/// Those of a board that need not be on the table.
pub(crate) fn answers_on(
    board: &Board,
    rules: &Rules,
    dictionary: &Dictionary,
    cancel: &Cancel,
) -> Result<Answers, Interrupted> {
    let referee = Referee::new(board.clone().into(), *rules, dictionary.accents(), cancel.clone());
    Ok(Answers::new(solve(board, rules, dictionary, None, cancel)?, &referee))
}

impl Outcome {
    /// Those in the round who have the most points in it.
    pub fn winners(outcomes: &[Self]) -> Vec<String> {
        best_by(outcomes, |outcome| outcome.is_in_round.then_some(outcome.score))
    }

    /// Those who have the most points over all rounds.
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
