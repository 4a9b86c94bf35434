//! Deals a board that is worth playing.

use super::{Board, DiceSet, Rules, solve};
use crate::chance::Draw;
use crate::words::Dictionary;
use crate::work::cancel::{Cancel, Interrupted};

const ENOUGH_WORDS: usize = 30;

/// A short list may never give enough words.
const MOST_SHAKES: u64 = 20;

/// A board of more dice has words enough, and takes long to solve.
const MOST_JUDGED_DICE: usize = 100;

/// Gives the first shake that has enough words, or else the best of several.
pub(crate) fn deal(
    dice: &DiceSet,
    dictionary: &Dictionary,
    rules: &Rules,
    draw: Draw,
    cancel: &Cancel,
) -> Result<Board, Interrupted> {
    let mut best = (0, dice.shake(&mut draw.stream(0)));
    for shake in 0..MOST_SHAKES {
        if best.0 >= ENOUGH_WORDS || dice.dice().len() > MOST_JUDGED_DICE {
            break;
        }
        let board = dice.shake(&mut draw.stream(shake));
        let words = solve(&board, rules, dictionary, None, cancel)?.len();
        if words > best.0 {
            best = (words, board);
        }
    }
    Ok(best.1)
}
