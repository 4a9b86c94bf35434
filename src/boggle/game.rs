//! The state of play: dice, rules, the round on the table, and the totals of earlier rounds.

use std::sync::Arc;

use super::{Board, DiceSet, Referee, Rules};
use crate::error::{Error, Result};
use crate::player_name;
use crate::words::{Clues, Dictionary, Found, Puzzle, Standing};

const MAX_PLAYERS: usize = 100;
const RECENT_ROUNDS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Game {
    /// None until some are loaded.
    pub dice: Option<Arc<DiceSet>>,
    pub rules: Rules,
    round: Option<Round>,
    /// Everyone who has guessed, in order of their first guess, with their earlier rounds' points.
    totals: Vec<(String, u64)>,
    /// The latest first.
    recent: Vec<Arc<EndedRound>>,
}

/// A round that had words found, kept so that it can be taken up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EndedRound {
    pub round: Round,
    /// What it added to each player's total.
    pub points: Vec<(String, u64)>,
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
    pub fn new(board: Arc<Board>) -> Self {
        Self { board, clues: Clues::default(), players: Vec::new() }
    }

    pub fn players(&self) -> &[(String, Found)] {
        &self.players
    }

    pub fn set_found(&mut self, name: String, found: Found) {
        match self.players.iter_mut().find(|(player, _)| player_name::same(player, &name)) {
            Some((_, old)) => *old = found,
            None => self.players.push((name, found)),
        }
    }

    /// Puts the referee's board in the place of this one, and gives the words that are not on it.
    pub fn move_to(&mut self, referee: &Referee) -> Result<Vec<String>> {
        let mut lost = Vec::new();
        for (_, found) in &mut self.players {
            for word in found.clone().words() {
                if referee.path(word)?.is_none() && found.remove(word) && !lost.contains(word) {
                    lost.push(word.clone());
                }
            }
        }
        self.board = referee.board().clone();
        Ok(lost)
    }

    fn add_words_of(&mut self, other: &Self) {
        for (name, theirs) in &other.players {
            let mut found = self.found_by(name).cloned().unwrap_or_default();
            found.add_all(theirs);
            self.set_found(name.clone(), found);
        }
    }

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
        self.players
            .iter()
            .find(|(player, _)| player_name::same(player, name))
            .map(|(_, found)| found)
    }
}

impl Game {
    pub fn round(&self) -> Result<&Round> {
        self.round.as_ref().ok_or_else(no_board)
    }

    pub fn round_mut(&mut self) -> Result<&mut Round> {
        self.round.as_mut().ok_or_else(no_board)
    }

    pub fn resumed(
        round: Option<Round>,
        totals: Vec<(String, u64)>,
        recent: Vec<Arc<EndedRound>>,
    ) -> Result<Self> {
        let mut game = Self { recent, ..Self::default() };
        totals
            .into_iter()
            .try_for_each(|(name, total)| game.seat(&name).map(|seat| seat.1 = total))?;
        round
            .iter()
            .flat_map(Round::players)
            .try_for_each(|(name, _)| game.seat(name).map(drop))?;
        Ok(Self { round, ..game })
    }

    pub fn totals(&self) -> &[(String, u64)] {
        &self.totals
    }

    pub fn recent(&self) -> &[Arc<EndedRound>] {
        &self.recent
    }

    pub fn has_played(&self, board: &Board) -> bool {
        self.recent.iter().any(|ended| *ended.round.board == *board)
    }

    /// Adds another session's rounds to the recent ones. Their points are in no total here.
    pub fn add_older(&mut self, other: &Self) {
        let rounds = other.round.iter().chain(other.recent.iter().map(|ended| &ended.round));
        for round in rounds.filter(|round| round.is_under_way()) {
            match self.recent.iter().position(|known| known.round.board == round.board) {
                Some(at) => Arc::make_mut(&mut self.recent[at]).round.add_words_of(round),
                None if self.recent.len() < RECENT_ROUNDS => {
                    self.recent
                        .push(Arc::new(EndedRound { round: round.clone(), points: Vec::new() }));
                }
                None => {}
            }
        }
    }

    /// `outcomes` are those of the round that this ends.
    pub fn begin_round(&mut self, board: Board, outcomes: &[Outcome]) {
        let points: Vec<_> =
            outcomes.iter().map(|outcome| (outcome.name.clone(), outcome.score)).collect();
        self.change_totals(&points, u64::saturating_add);
        if let Some(round) =
            self.round.replace(Round::new(Arc::new(board))).filter(Round::is_under_way)
        {
            self.recent.retain(|ended| ended.round.board != round.board);
            self.recent.insert(0, Arc::new(EndedRound { round, points }));
            self.recent.truncate(RECENT_ROUNDS);
        }
    }

    /// Forgets the players and their points. The board stays.
    pub fn begin_match(&mut self) {
        self.totals.clear();
        self.round.iter_mut().for_each(|round| *round = Round::new(round.board.clone()));
        self.recent.iter_mut().for_each(|ended| Arc::make_mut(ended).points.clear());
    }

    /// Takes a player out of this round, and out of the match if that leaves them nothing.
    pub fn withdraw(&mut self, name: &str) -> Result<()> {
        self.round_mut()?.players.retain(|(player, _)| !player_name::same(player, name));
        self.totals.retain(|(player, total)| *total > 0 || !player_name::same(player, name));
        Ok(())
    }

    /// If the board on the table was played lately, takes that round up again, and says so.
    pub fn resume_round(&mut self) -> Result<bool> {
        let board = &self.round()?.board;
        let Some(at) = self.recent.iter().position(|ended| ended.round.board == *board) else {
            return Ok(false);
        };
        let EndedRound { round, points } = Arc::unwrap_or_clone(self.recent.remove(at));
        self.change_totals(&points, u64::saturating_sub);
        round.players.iter().try_for_each(|(name, _)| self.seat(name).map(drop))?;
        self.round = Some(round);
        Ok(true)
    }

    fn change_totals(&mut self, points: &[(String, u64)], change: fn(u64, u64) -> u64) {
        for (name, total) in &mut self.totals {
            points
                .iter()
                .filter(|(player, _)| player_name::same(player, name))
                .for_each(|&(_, points)| *total = change(*total, points));
        }
    }

    /// The player's name as it was first spelled, and their total.
    fn seat(&mut self, name: &str) -> Result<&mut (String, u64)> {
        let seat = self
            .totals
            .iter()
            .position(|(player, _)| player_name::same(player, name))
            .unwrap_or(self.totals.len());
        if seat == MAX_PLAYERS {
            return Err(Error::limit(format!(
                "there are more players than the limit of {MAX_PLAYERS}"
            )));
        }
        self.totals.extend((seat == self.totals.len()).then(|| (name.into(), 0)));
        Ok(&mut self.totals[seat])
    }

    /// Seats the player if this is their first guess.
    pub fn set_found(&mut self, name: &str, found: Found) -> Result<()> {
        let name = self.seat(name)?.0.clone();
        self.round_mut().map(|round| round.set_found(name, found))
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
                .find(|(player, _)| player_name::same(player, name))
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
