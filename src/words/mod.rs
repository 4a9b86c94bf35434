//! Word lists, their alphabets, and the judging of guesses that both word games share.

mod alphabet;
mod builtin;
mod dictionary;
mod guess;
mod import;
mod list;
mod spelling;

pub(crate) use alphabet::{Alphabet, letter_index};
pub(crate) use builtin::Builtin;
pub(crate) use dictionary::{Dictionary, Origin};
pub(crate) use guess::{Found, Puzzle, Refusal, Ruling, Standing};
pub(crate) use import::Import;
pub(crate) use list::WordList;
pub(crate) use spelling::{Accents, alphabetical, capital, capitals};
