//! Finds and scores all the words on a board.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod general;
mod index;
mod kernel;
mod line;
mod scorer;
mod spelled;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod textbook;
mod trie;
mod vector;

pub(super) use kernel::{Grid, MAX_CELLS};
pub(crate) use line::parse_line;
pub(crate) use scorer::Scorer;

use itertools::Itertools;

use self::general::search_once;
use self::spelled::SpelledBoard;
use super::{Board, Rules};
use crate::words::{Dictionary, WordList};
use crate::work::cancel::{Cancel, Interrupted};

/// Gives the words in the order of the list; with `through`, only those with a path through that cell.
pub(crate) fn solve(
    board: &Board,
    rules: &Rules,
    dictionary: &Dictionary,
    through: Option<usize>,
    cancel: &Cancel,
) -> Result<Vec<String>, Interrupted> {
    let list = dictionary.list();
    let is_small = board.tiles().len() <= MAX_CELLS && through.is_none();
    let places = if is_small && list.repays_index("boggle") {
        Scorer::new(dictionary, rules, cancel).places(board)?
    } else {
        let spelled = SpelledBoard::new(board, rules, &list, dictionary.accents());
        search_once(&spelled, through, u64::MAX, cancel)?.unwrap_or_default()
    };
    Ok(words_at(places, &list, rules))
}

/// Gives nothing for a board that would keep a player waiting.
pub(super) fn solve_quickly(
    board: &Board,
    rules: &Rules,
    dictionary: &Dictionary,
    cancel: &Cancel,
) -> Result<Option<Vec<String>>, Interrupted> {
    const MOST_CELLS: usize = 100;
    const MOST_STEPS: u64 = 3_000_000;
    /// Only a tile that comes more often gives one word very many paths.
    const FEW_COPIES: usize = 5;
    if board.tiles().len() > MOST_CELLS {
        return Ok(None);
    }
    if board.tiles().iter().counts().values().all(|&copies| copies <= FEW_COPIES) {
        return solve(board, rules, dictionary, None, cancel).map(Some);
    }
    let list = dictionary.list();
    let spelled = SpelledBoard::new(board, rules, &list, dictionary.accents());
    let places = search_once(&spelled, None, MOST_STEPS, cancel)?;
    Ok(places.map(|places| words_at(places, &list, rules)))
}

fn words_at(places: Vec<u32>, list: &WordList, rules: &Rules) -> Vec<String> {
    let words = places.into_iter().map(|place| list.word_at(place));
    let long_enough = words.filter(|word| word.len() >= rules.shortest);
    long_enough.map(|word| list.alphabet().decode(word)).collect()
}
