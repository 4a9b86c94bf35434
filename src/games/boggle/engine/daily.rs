//! The board of the day is judged by its letters alone, so no change to a list can move it.

use std::collections::BTreeSet;

use super::{Board, DiceSet, Tile};
use crate::calendar::Day;
use crate::chance::Generator;

/// This seed must never change, since it fixes every day's board.
const SEED: u64 = 0xb0991e;

pub(crate) fn daily(day: Day) -> Board {
    let dice = DiceSet::default();
    let mut chance = Generator::new(SEED).draw().stream(day.number() as u64);
    std::iter::repeat_with(|| dice.shake(&mut chance)).find(is_promising).expect("it never ends")
}

/// Asks for enough vowels and for one within reach of each tile, for four different useful letters
/// in the middle, and for few awkward or repeated ones.
fn is_promising(board: &Board) -> bool {
    let is_among =
        |letters: &str, tile: Tile| tile.letters().all(|letter| letters.contains(letter));
    let number =
        |letters: &str| board.tiles().iter().filter(|&&tile| is_among(letters, tile)).count();
    let is_near_vowel =
        |cell: usize| board.neighbors(cell).any(|other| is_among("aeio", board.tiles()[other]));
    let middle = BTreeSet::from([5, 6, 9, 10].map(|cell| board.tiles()[cell]));
    let in_middle = |letters: &str| middle.iter().filter(|&&tile| is_among(letters, tile)).count();
    let useful = ["s", "t", "r", "n", "l", "d"].into_iter().filter(|letter| number(letter) > 0);
    (5..=6).contains(&number("aeiou"))
        && ["a", "e", "r", "s", "t"].into_iter().all(|letter| number(letter) > 0)
        && in_middle("aeio") == 2
        && in_middle("strnld") == 2
        && useful.count() >= 5
        && number("jkqvxz") <= 1
        && number("u") <= 1
        && ('a'..='z').all(|letter| number(&letter.to_string()) <= 2)
        && (0..board.tiles().len())
            .all(|cell| is_among("aeiou", board.tiles()[cell]) || is_near_vowel(cell))
}
