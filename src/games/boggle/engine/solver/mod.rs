//! Finds and scores all the words on a board.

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
pub(crate) use scorer::{Scorer, Tally};

use self::general::General;
use self::spelled::SpelledBoard;
use super::{Board, Rules};
use crate::cancel::{Cancel, Interrupted};
use crate::words::{Accents, Dictionary, WordList};

/// The words in alphabetical order; with `through`, only those with a path through that cell.
pub(crate) fn solve(
    board: &Board,
    rules: &Rules,
    dictionary: &Dictionary,
    through: Option<usize>,
    cancel: &Cancel,
) -> Result<Vec<String>, Interrupted> {
    let list = dictionary.list();
    let is_small = board.tiles().len() <= MAX_CELLS && through.is_none();
    let places = match is_small && list.repays_index("boggle") {
        true => Scorer::new(dictionary, rules, cancel).places(board)?,
        false => search_once(board, rules, &list, dictionary.accents(), through, cancel)?,
    };
    let words = places
        .into_iter()
        .map(|place| list.word_at(place))
        .filter(|word| word.len() >= rules.shortest);
    Ok(words.map(|word| list.alphabet().decode(word)).collect())
}

/// Needs no index: it makes a trie of only the words that could be on this board.
fn search_once(
    board: &Board,
    rules: &Rules,
    list: &WordList,
    accents: Accents,
    through: Option<usize>,
    cancel: &Cancel,
) -> Result<Vec<u32>, Interrupted> {
    let spelled = SpelledBoard::new(board, rules, list, accents);
    let mut general = General::new(list, spelled.candidates(board, list));
    Ok(general.search(&spelled, through, u64::MAX, cancel)?.unwrap_or_default())
}
