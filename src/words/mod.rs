//! This module holds word lists, their alphabets, definitions and clues.

mod accents;
mod alphabet;
mod builtin;
mod clue;
mod definitions;
mod dictionary;
mod house;
mod import;
mod language;
mod letters;
mod list;
pub(crate) mod screening;
mod spellings;

pub(crate) use accents::{Accents, Letters, tile_letters};
pub(crate) use alphabet::{Alphabet, letter_index};
pub(crate) use builtin::Builtin;
pub(crate) use definitions::Sense;
pub(crate) use dictionary::{Dictionary, LetterError, Origin, OwnAnswers};
pub(crate) use house::{House, HouseRule};
pub(crate) use import::{
    ImportOptions, ListSource, Report, Skip, Skipped, import, names_word_column,
};
pub(crate) use language::LANGUAGES;
pub(crate) use letters::{alphabetical, capital, capitals, is_letter};
pub(crate) use list::WordList;
pub(crate) use spellings::Spellings;
