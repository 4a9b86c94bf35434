//! The English board of the day is judged by its letters alone, so only the list of slurs can move it.

use std::collections::BTreeSet;

use super::{Board, DiceSet, Rules, Tile, solve};
use crate::calendar::Day;
use crate::chance::Generator;
use crate::words::Dictionary;
use crate::work::cancel::Cancel;

/// This seed must never change, since it fixes every day's board.
const SEED: u64 = 0xb0991e;

/// A list in another language has the best of some shakes of its own dice, whatever the house words.
pub(crate) fn daily(day: Day, dictionary: &Dictionary) -> Board {
    const SHAKES: usize = 40;
    let (dictionary, slurs) = (dictionary.without_house(), Dictionary::default().of_slurs());
    let words = |board: &Board, dictionary| {
        solve(board, &Rules::default(), dictionary, None, &Cancel::default())
            .map_or(0, |words| words.len())
    };
    let is_english = dictionary.is_english();
    let dice = if is_english {
        DiceSet::default()
    } else {
        DiceSet::made_for(&dictionary.list(), dictionary.accents())
    };
    let mut chance = Generator::new(SEED).draw().stream(day.number() as u64);
    let shakes = std::iter::repeat_with(|| dice.shake(&mut chance));
    let board = match is_english {
        true => shakes.filter(is_promising).find(|board| words(board, &slurs) == 0),
        false => shakes
            .take(SHAKES)
            .max_by_key(|board| (words(board, &slurs) == 0, words(board, &dictionary))),
    };
    board.expect("the shakes never end")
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

#[cfg(test)]
mod tests {
    use std::hash::Hasher;

    use super::*;
    use crate::games::boggle::engine::{QFace, Referee};
    use crate::words::{Accents, screening};

    #[test]
    fn for_ten_years_no_day_spells_a_slur_or_moves() {
        let (first, mut hasher) = (Day(jiff::civil::date(2027, 1, 1)), fnv::FnvHasher::default());
        for board in (0..3653).map(|days| daily(first.plus(days).unwrap(), &Dictionary::default()))
        {
            hasher.write(board.notation(QFace::Plain).as_bytes());
            let referee =
                Referee::new(board.into(), Rules::default(), Accents::Fold, &Cancel::default());
            assert_eq!(screening::slurs().find(|word| referee.lacks(word) != Ok(true)), None);
        }
        assert_eq!(hasher.finish(), 12_847_663_514_616_075_301);
    }
}
