//! Finds one word on a board.

use rustc_hash::FxHashMap;

use super::{Board, Rules};
use crate::words::Accents;
use crate::work::cancel::{Cancel, Interrupted};

/// A board of one letter has more paths for a long word than could ever be tried.
const MOST_STEPS: usize = 250_000;
const STEPS_FOR_A_CELL: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trace {
    Path(Vec<usize>),
    Absent,
    /// The search has passed its limit.
    TooHard,
}

/// Finds a path that spells `word`. It is the first in reading order, unless that is hard to find.
pub(super) fn trace(
    board: &Board,
    rules: &Rules,
    accents: Accents,
    word: &str,
    cancel: &Cancel,
) -> Result<Trace, Interrupted> {
    let mut spellings = FxHashMap::default();
    let mut supply = FxHashMap::<char, isize>::default();
    for &tile in board.tiles() {
        let spelling = spellings.entry(tile).or_insert_with(|| rules.spell(tile, accents));
        spelling.chars().for_each(|letter| *supply.entry(letter).or_default() += 1);
    }
    // Without this, a board of A's would try every path for a word with one B at its end.
    word.chars().for_each(|letter| *supply.entry(letter).or_default() -= 1);
    if supply.values().any(|&spare| spare < 0) || word.len() > MAX_WORD_BYTES {
        return Ok(Trace::Absent);
    }
    let spellings: Vec<_> = board.tiles().iter().map(|tile| spellings[tile].as_str()).collect();
    // A search that drowns in a word's first letters is often over at once from its other end.
    for is_backward in [false, true] {
        let steps_left = MOST_STEPS + STEPS_FOR_A_CELL * spellings.len();
        let mut search =
            Search { board, spellings: &spellings, is_backward, path: Vec::new(), steps_left };
        cancel.check()?;
        if search.extend(0..board.tiles().len(), word) {
            if is_backward {
                search.path.reverse();
            }
            return Ok(Trace::Path(search.path));
        }
        if search.steps_left > 0 {
            return Ok(Trace::Absent);
        }
    }
    Ok(Trace::TooHard)
}

/// This limit is above any word that a list can hold, and low enough for the recursion.
const MAX_WORD_BYTES: usize = 1000;

struct Search<'a> {
    board: &'a Board,
    spellings: &'a [&'a str],
    is_backward: bool,
    path: Vec<usize>,
    steps_left: usize,
}

impl Search<'_> {
    fn extend(&mut self, cells: impl Iterator<Item = usize>, letters: &str) -> bool {
        for cell in cells {
            let rest = match self.is_backward {
                false => letters.strip_prefix(self.spellings[cell]),
                true => letters.strip_suffix(self.spellings[cell]),
            };
            let Some(rest) = rest else { continue };
            if rest.len() == letters.len() || self.path.contains(&cell) {
                continue;
            }
            let Some(steps_left) = self.steps_left.checked_sub(1) else { return false };
            self.steps_left = steps_left;
            self.path.push(cell);
            if rest.is_empty() || self.extend(self.board.neighbors(cell), rest) {
                return true;
            }
            self.path.pop();
        }
        false
    }
}
