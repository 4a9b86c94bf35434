//! All the threads of a proof share the boards that it has found so far.

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::games::boggle::engine::error::{BoggleError, Result};
use crate::games::boggle::engine::{Board, Merit, Tally};

const MAX_BOARDS: usize = 100_000;

pub(super) struct Findings {
    merit: Merit,
    found: Mutex<FoundBoards>,
}

enum FoundBoards {
    All {
        least: u32,
        boards: FxHashMap<Board, Tally>,
    },
    /// Of equal boards, the one from the earliest slice wins, whichever thread is quicker. The
    /// board that the proof starts from has no slice, and comes before all.
    Best {
        board: Board,
        tally: Tally,
        slice: Option<u64>,
    },
}

impl FoundBoards {
    fn least(&self, merit: Merit, in_slice: u64) -> u32 {
        match self {
            Self::All { least, .. } => *least,
            Self::Best { tally, slice, .. } => {
                merit.of(*tally) as u32 + u32::from(*slice <= Some(in_slice))
            }
        }
    }
}

impl Findings {
    pub fn of_all(merit: Merit, least: u32) -> Self {
        Self { merit, found: Mutex::new(FoundBoards::All { least, boards: FxHashMap::default() }) }
    }

    pub fn of_best(merit: Merit, board: Board, tally: Tally) -> Self {
        Self { merit, found: Mutex::new(FoundBoards::Best { board, tally, slice: None }) }
    }

    fn found(&self) -> MutexGuard<'_, FoundBoards> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the least score that is of interest in a slice. It never falls.
    pub fn least(&self, slice: u64) -> u32 {
        self.found().least(self.merit, slice)
    }

    /// The `board` is canonical. It is dropped if its score is too low.
    pub fn add(&self, board: Board, tally: Tally, slice: u64) -> Result<()> {
        match &mut *self.found() {
            found if self.merit.of(tally) < found.least(self.merit, slice).into() => {}
            FoundBoards::All { least, boards } => {
                boards.insert(board, tally);
                if boards.len() > MAX_BOARDS {
                    return Err(BoggleError::TooManyBoards {
                        least: *least,
                        merit: self.merit,
                        most: MAX_BOARDS,
                    });
                }
            }
            found => *found = FoundBoards::Best { board, tally, slice: Some(slice) },
        }
        Ok(())
    }

    pub fn into_boards(self) -> Vec<(Board, Tally)> {
        let mut boards = match self.found.into_inner().unwrap_or_else(PoisonError::into_inner) {
            FoundBoards::All { boards, .. } => Vec::from_iter(boards),
            FoundBoards::Best { board, tally, .. } => vec![(board, tally)],
        };
        boards.sort_by_cached_key(|(board, tally)| {
            (Reverse(self.merit.of(*tally)), board.tiles().to_vec())
        });
        boards
    }
}
