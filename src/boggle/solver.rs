//! Finds all the words on a board.

use super::trace::trace;
use super::{Board, Rules};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::words::{Dictionary, letter_index};

/// The words, in alphabetical order.
pub(crate) fn solve(
    board: &Board,
    rules: &Rules,
    dictionary: &Dictionary,
    cancel: &Cancel,
) -> Result<Vec<String>> {
    let (list, accents) = (dictionary.list(), dictionary.accents());
    let mut on_board = 0u128;
    for &tile in board.tiles() {
        let codes = list.alphabet().encode(&rules.spell(tile, accents)).unwrap_or_default();
        codes.iter().for_each(|&code| on_board |= 1 << letter_index(code));
    }
    let mut found = Vec::new();
    for codes in list.words().filter(|codes| codes.len() >= rules.shortest) {
        if codes.iter().all(|&code| on_board >> letter_index(code) & 1 == 1) {
            let word = list.alphabet().decode(codes);
            if trace(board, rules, accents, &word, cancel)?.is_some() {
                found.push(word);
            }
        }
    }
    Ok(found)
}
