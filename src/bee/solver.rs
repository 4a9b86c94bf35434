//! Finds the answers of one hive.

use super::Hive;
use super::hive::SHORTEST_WORD;
use crate::words::WordList;

/// The answers in alphabetical order. Reads only the words that start with a letter of the hive,
/// which is quicker than building an index for a single puzzle.
pub(crate) fn solve(hive: &Hive, list: &WordList) -> Vec<String> {
    let alphabet = list.alphabet();
    let Some(center) = alphabet.code(hive.center()) else { return Vec::new() };
    let mut codes: Vec<_> =
        hive.letters().iter().filter_map(|&letter| alphabet.code(letter)).collect();
    codes.sort_unstable();
    let mut in_hive = [false; 256];
    codes.iter().for_each(|&code| in_hive[usize::from(code)] = true);

    let is_answer = |word: &&[u8]| {
        word.iter().all(|&code| in_hive[usize::from(code)])
            && word.len() >= SHORTEST_WORD
            && word.contains(&center)
    };
    let candidates = codes.iter().flat_map(|&code| list.starting_with(code)).map(|(_, word)| word);
    candidates.filter(is_answer).map(|word| alphabet.decode(word)).collect()
}
