//! The solver finds the answers of one hive.

use std::sync::{Mutex, PoisonError};

use super::hive::SHORTEST_WORD;
use super::index::{self, letters_in, letters_of};
use super::{Hive, Index};
use crate::games::word_game::engine::Answers;
use crate::words::WordList;

/// Gives the answers in the order of the list.
pub(crate) fn solve(hive: &Hive, list: &WordList) -> Vec<String> {
    words_at(&places(hive, list), list)
}

/// Adds up the answers' points. With an index, it takes no longer for many answers than for few.
pub(crate) fn total_score(hive: &Hive, list: &WordList) -> u64 {
    if list.repays_index(index::NAME) {
        return Index::of(list).tally(hive, list.alphabet()).score;
    }
    Answers::new(words_at(&scan(hive, list), list), hive).score()
}

/// Tells where in the list the answers are, in order.
pub(super) fn places(hive: &Hive, list: &WordList) -> Vec<u32> {
    // One hive is mostly asked for several times in a row, as by `puzzle` and then `solve`.
    let last = list.index("last hive", Mutex::<Option<(Hive, Vec<u32>)>>::default);
    let lock = || last.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, places)) = lock().as_ref().filter(|(last, _)| last.is_like(hive)) {
        return places.clone();
    }
    let places =
        if list.repays_index(index::NAME) { look_up(hive, list) } else { scan(hive, list) };
    *lock() = Some((*hive, places.clone()));
    places
}

pub(super) fn words_at(places: &[u32], list: &WordList) -> Vec<String> {
    places.iter().map(|&place| list.alphabet().decode(list.word_at(place))).collect()
}

/// Tells whether each of a hive's letters starts one of its answers, which are at these `places`.
pub(super) fn is_bingo(places: &[u32], list: &WordList) -> bool {
    let firsts = places.iter().map(|&place| letters_of(&[list.first_letter_at(place)]));
    firsts.fold(0, |all, first| all | first).count_ones() == 7
}

pub(super) fn look_up(hive: &Hive, list: &WordList) -> Vec<u32> {
    let mut places = Index::of(list).places(hive, list.alphabet());
    places.sort_unstable();
    places
}

/// Reads the words that start with a letter of the hive, and so needs no index.
pub(super) fn scan(hive: &Hive, list: &WordList) -> Vec<u32> {
    let alphabet = list.alphabet();
    let (center, all) =
        (letters_in(alphabet, [hive.center()]), letters_in(alphabet, hive.letters()));
    let is_in_hive = |code: &u8| letters_of(&[*code]) & all != 0;
    let is_answer = |word: &[u8]| {
        word.iter().all(is_in_hive) && word.len() >= SHORTEST_WORD && letters_of(word) & center != 0
    };
    let firsts = alphabet.codes().filter(is_in_hive);
    let candidates = firsts.flat_map(|code| list.starting_with(code, |next| is_in_hive(&next)));
    candidates.filter(|(_, word)| is_answer(word)).map(|(place, _)| place).collect()
}
