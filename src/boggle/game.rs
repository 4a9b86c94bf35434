//! The state of play: dice, rules, and the round on the table.

use std::sync::Arc;

use super::trace::trace;
use super::{Board, DiceSet, Rules};
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::words::{Accents, Found, Puzzle, Refusal};

/// Who guesses when no name is given.
pub(crate) const SOLO_PLAYER: &str = "You";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Game {
    /// None until some are loaded.
    pub dice: Option<Arc<DiceSet>>,
    pub rules: Rules,
    round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub board: Arc<Board>,
    pub found: Found,
}

impl Game {
    pub fn has_begun(&self) -> bool {
        self.round.is_some()
    }

    pub fn round(&self) -> Result<&Round> {
        self.round.as_ref().ok_or_else(no_board)
    }

    pub fn round_mut(&mut self) -> Result<&mut Round> {
        self.round.as_mut().ok_or_else(no_board)
    }

    pub fn begin_round(&mut self, board: Board) {
        self.round = Some(Round { board: Arc::new(board), found: Found::default() });
    }

    pub fn referee(&self, accents: Accents, cancel: &Cancel) -> Result<Referee> {
        Ok(Referee {
            board: self.round()?.board.clone(),
            rules: self.rules,
            accents,
            cancel: cancel.clone(),
        })
    }
}

fn no_board() -> Error {
    Error::rule("there is no Boggle board yet")
        .with_help("`shake` rolls one, and `board ROWS` sets one")
}

/// Judges words on one board.
pub(crate) struct Referee {
    board: Arc<Board>,
    rules: Rules,
    accents: Accents,
    cancel: Cancel,
}

impl Referee {
    /// The cells that spell `word`, if any do.
    pub fn path(&self, word: &str) -> Result<Option<Vec<usize>>> {
        trace(&self.board, &self.rules, self.accents, word, &self.cancel)
    }
}

impl Puzzle for Referee {
    fn points(&self, word: &str) -> u32 {
        self.rules.points(word.chars().count())
    }

    fn refusal(&self, word: &str) -> Result<Option<Refusal>> {
        if self.points(word) == 0 {
            return Ok(Some(Refusal::TooShort { least: self.rules.shortest }));
        }
        Ok(self.path(word)?.is_none().then_some(Refusal::NotOnBoard))
    }

    fn points_now(&self, word: &str) -> Option<u32> {
        // Only the reading of Q and of accents can take a word off a board that it was on.
        let may_have_left = word.contains('q')
            || self.board.tiles().iter().flat_map(|tile| tile.letters()).any(|c| !c.is_ascii());
        let is_gone = may_have_left && matches!(self.path(word), Ok(None));
        Some(self.points(word)).filter(|&points| points > 0 && !is_gone)
    }
}
