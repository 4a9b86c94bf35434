//! Finds the paths of single words on a board.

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
        if search.extend(0..board.tiles().len(), word, &mut |_| true) {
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

/// So many words can start in a cell, and so many can pass through it or start there.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TileUse {
    pub starts: usize,
    pub uses: usize,
}

/// Goes through every path of each word. Gives nothing if they are too many.
pub(super) fn tile_use<'a>(
    board: &Board,
    rules: &Rules,
    accents: Accents,
    words: impl Iterator<Item = &'a str>,
    cancel: &Cancel,
) -> Result<Option<Vec<TileUse>>, Interrupted> {
    let spellings: Vec<_> = board.tiles().iter().map(|&tile| rules.spell(tile, accents)).collect();
    let spellings: Vec<_> = spellings.iter().map(String::as_str).collect();
    let mut search = Search {
        board,
        spellings: &spellings,
        is_backward: false,
        path: Vec::new(),
        steps_left: 4 * MOST_STEPS,
    };
    let mut counts = vec![TileUse::default(); spellings.len()];
    for word in words {
        cancel.check()?;
        let mut own = vec![TileUse::default(); spellings.len()];
        search.extend(0..spellings.len(), word, &mut |path| {
            own[path[0]].starts = 1;
            path.iter().for_each(|&cell| own[cell].uses = 1);
            false
        });
        for (count, own) in counts.iter_mut().zip(own) {
            (count.starts, count.uses) = (count.starts + own.starts, count.uses + own.uses);
        }
    }
    Ok((search.steps_left > 0).then_some(counts))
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
    /// Hands each whole path to `is_enough`, and stops with the first that is.
    fn extend(
        &mut self,
        cells: impl Iterator<Item = usize>,
        letters: &str,
        is_enough: &mut impl FnMut(&[usize]) -> bool,
    ) -> bool {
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
            let is_done = match rest {
                "" => is_enough(&self.path),
                _ => self.extend(self.board.neighbors(cell), rest, is_enough),
            };
            if is_done {
                return true;
            }
            self.path.pop();
        }
        false
    }
}
