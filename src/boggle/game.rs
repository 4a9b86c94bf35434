//! The state of play: dice, rules, the round on the table, and the totals of earlier rounds.

use std::sync::Arc;

use super::{Board, DiceSet, Referee, Rules};
use crate::error::{Error, Result};
use crate::names;
use crate::words::{Clues, Dictionary, Found, Puzzle, Standing};

/// Who guesses when no name is given.
pub(crate) const SOLO_PLAYER: &str = "You";

const MAX_PLAYERS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Game {
    /// None until some are loaded.
    pub dice: Option<Arc<DiceSet>>,
    pub rules: Rules,
    round: Option<Round>,
    /// Everyone who has guessed, in order of their first guess, with their earlier rounds' points.
    totals: Vec<(String, u64)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub board: Arc<Board>,
    pub clues: Clues,
    /// In order of first guess.
    players: Vec<(String, Found)>,
}

/// One player's round, once the words that others have too are struck.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub name: String,
    pub words: Vec<String>,
    pub struck: Vec<String>,
    pub score: u64,
    /// With the earlier rounds.
    pub total: u64,
}

impl Round {
    pub fn is_under_way(&self) -> bool {
        self.players.iter().any(|(_, found)| !found.is_empty())
    }

    pub fn standings(&self, referee: &Referee, dictionary: &Dictionary) -> Vec<(&str, Standing)> {
        self.players
            .iter()
            .map(|(name, found)| (name.as_str(), found.standing(referee, dictionary)))
            .collect()
    }

    pub fn found_by(&self, name: &str) -> Option<&Found> {
        self.players.iter().find(|(player, _)| names::same(player, name)).map(|(_, found)| found)
    }
}

impl Game {
    pub fn round(&self) -> Result<&Round> {
        self.round.as_ref().ok_or_else(no_board)
    }

    pub fn round_mut(&mut self) -> Result<&mut Round> {
        self.round.as_mut().ok_or_else(no_board)
    }

    /// `outcomes` are those of the round that this ends.
    pub fn begin_round(&mut self, board: Board, outcomes: &[Outcome]) {
        for (name, total) in &mut self.totals {
            *total = outcomes
                .iter()
                .find(|outcome| outcome.name == *name)
                .map_or(*total, |outcome| outcome.total);
        }
        self.round =
            Some(Round { board: Arc::new(board), clues: Clues::default(), players: Vec::new() });
    }

    /// Seats the player if this is their first guess.
    pub fn set_found(&mut self, name: &str, found: Found) -> Result<()> {
        if !self.totals.iter().any(|(player, _)| names::same(player, name)) {
            if self.totals.len() == MAX_PLAYERS {
                return Err(Error::limit(format!(
                    "there are more players than the limit of {MAX_PLAYERS}"
                )));
            }
            self.totals.push((name.into(), 0));
        }
        let first_spelling =
            self.totals.iter().map(|(player, _)| player).find(|player| names::same(player, name));
        let name = first_spelling.cloned().unwrap_or_default();
        let players = &mut self.round_mut()?.players;
        match players.iter_mut().find(|(player, _)| *player == name) {
            Some((_, old)) => *old = found,
            None => players.push((name, found)),
        }
        Ok(())
    }

    /// This round's players, then those who have only played earlier ones.
    pub fn outcomes(&self, referee: &Referee, dictionary: &Dictionary) -> Result<Vec<Outcome>> {
        let round = self.round()?;
        let standings = round.standings(referee, dictionary);
        let absent = self.totals.iter().filter(|(name, _)| round.found_by(name).is_none());
        let everyone = standings
            .iter()
            .cloned()
            .chain(absent.map(|(name, _)| (name.as_str(), Standing::default())));
        let outcomes = everyone.map(|(name, standing)| {
            let is_shared = |word: &String| {
                standings.iter().any(|(other, theirs)| *other != name && theirs.has(word))
            };
            let (struck, words): (Vec<_>, Vec<_>) = standing.words.into_iter().partition(is_shared);
            let score = words.iter().map(|word| u64::from(referee.points(word))).sum();
            let earlier = self
                .totals
                .iter()
                .find(|(player, _)| player == name)
                .map_or(0, |&(_, total)| total);
            Outcome { name: name.into(), words, struck, score, total: earlier + score }
        });
        Ok(outcomes.collect())
    }
}

fn no_board() -> Error {
    Error::rule("there is no Boggle board yet")
        .with_help("`shake` rolls one, and `board ROWS` sets one")
}
