//! Deals a board that is worth playing.

use super::error::{BoggleError, Result};
use super::planting::Planting;
use super::tray::Tray;
use super::{Board, DiceSet, Rules, solve};
use crate::chance::Draw;
use crate::words::Dictionary;
use crate::work::cancel::Cancel;

const ENOUGH_WORDS: usize = 30;

/// A short list may never give enough words.
const MOST_SHAKES: u64 = 20;

/// A board of more dice has words enough, and takes long to solve.
const MOST_JUDGED_DICE: usize = 100;

/// Of the shakes that spell no word of `barred`, gives the first that has enough words, or else the
/// best of several.
pub(crate) fn deal(
    dice: &DiceSet,
    dictionary: &Dictionary,
    barred: &Dictionary,
    rules: &Rules,
    draw: Draw,
    cancel: &Cancel,
) -> Result<Board> {
    let mut best: Option<(usize, Board)> = None;
    for shake in (0..MOST_SHAKES).filter(|_| dice.dice().len() <= MOST_JUDGED_DICE) {
        let board = dice.shake(&mut draw.stream(shake));
        if solve(&board, rules, barred, None, cancel)?.is_empty() {
            let words = solve(&board, rules, dictionary, None, cancel)?.len();
            if words >= ENOUGH_WORDS {
                return Ok(board);
            }
            best = best.filter(|best| best.0 >= words).or(Some((words, board)));
        }
    }
    if let Some((_, board)) = best {
        return Ok(board);
    }
    let chance = &mut draw.stream(MOST_SHAKES);
    let mut tray = Tray::shaken(dice, &Planting::default(), chance);
    let is_fit = tray.rid_of(barred, rules, chance, cancel)?;
    if is_fit { Ok(tray.board()) } else { Err(BoggleError::AlwaysUnfit) }
}
