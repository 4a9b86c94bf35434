//! The word games have these rules in common.

mod answers;
mod found;
mod guess;
mod hints;
mod recent;

pub(crate) use answers::Answers;
pub(crate) use found::{Found, Standing, Total};
pub(crate) use guess::{Puzzle, Refusal, Ruling, Rulings};
pub(crate) use hints::{Hints, WordFilter, easiest_first, second_clue};
pub(crate) use recent::{Recent, Remembered};
