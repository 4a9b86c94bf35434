//! The rules that the word games have in common.

mod answers;
mod guess;
mod recent;

pub(crate) use answers::Answers;
pub(crate) use guess::{Found, Puzzle, Refusal, Ruling, Rulings, Standing};
pub(crate) use recent::{Recent, Remembered};
