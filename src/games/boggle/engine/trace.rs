//! Finds one word on a board.

use rustc_hash::FxHashMap;

use super::{Board, Rules};
use crate::cancel::{Cancel, Interrupted};
use crate::words::Accents;

/// The first path, in reading order, that spells `word`.
pub(super) fn trace(
    board: &Board,
    rules: &Rules,
    accents: Accents,
    word: &str,
    cancel: &Cancel,
) -> Result<Option<Vec<usize>>, Interrupted> {
    let mut spellings = FxHashMap::default();
    let mut supply = FxHashMap::<char, isize>::default();
    for &tile in board.tiles() {
        let spelling = spellings.entry(tile).or_insert_with(|| rules.spell(tile, accents));
        spelling.chars().for_each(|letter| *supply.entry(letter).or_default() += 1);
    }
    // Without this, a board of A's would try every path for a word with one B at its end.
    word.chars().for_each(|letter| *supply.entry(letter).or_default() -= 1);
    if supply.values().any(|&spare| spare < 0) || word.len() > MAX_WORD_BYTES {
        return Ok(None);
    }
    let spellings = board.tiles().iter().map(|tile| spellings[tile].as_str()).collect();
    let mut search = Search { board, spellings, path: Vec::new(), cancel };
    Ok(search.extend(0..board.tiles().len(), word)?.then_some(search.path))
}

/// Above any word that a list can hold, and low enough for the recursion.
const MAX_WORD_BYTES: usize = 1000;

struct Search<'a> {
    board: &'a Board,
    spellings: Vec<&'a str>,
    path: Vec<usize>,
    cancel: &'a Cancel,
}

impl Search<'_> {
    fn extend(
        &mut self,
        cells: impl Iterator<Item = usize>,
        letters: &str,
    ) -> Result<bool, Interrupted> {
        self.cancel.check()?;
        for cell in cells {
            let Some(rest) = letters.strip_prefix(self.spellings[cell]) else { continue };
            if rest.len() == letters.len() || self.path.contains(&cell) {
                continue;
            }
            self.path.push(cell);
            if rest.is_empty() || self.extend(self.board.neighbors(cell), rest)? {
                return Ok(true);
            }
            self.path.pop();
        }
        Ok(false)
    }
}
