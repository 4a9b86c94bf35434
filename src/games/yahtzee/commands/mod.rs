//! Yahtzee's commands.

mod card;
mod coach;
mod correct;
mod review;
mod rules;
pub(super) mod setup;
mod study;
pub(super) mod turn;

use super::engine::{Category, Dice};
use crate::shell::Form;
use crate::shell::prelude::*;

pub(super) const ALL: &[&[Command]] = &[
    turn::COMMANDS,
    card::COMMANDS,
    correct::COMMANDS,
    setup::COMMANDS,
    rules::COMMANDS,
    coach::COMMANDS,
    review::COMMANDS,
    study::COMMANDS,
];

impl ArgType for Dice {
    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        word.parse(Self::parse)
    }
}

impl ArgType for Category {
    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        word.parse(Self::parse)
    }
}

impl From<Dice> for Value {
    fn from(dice: Dice) -> Self {
        Self::list(dice.faces())
    }
}

/// A box's name as a field of a result.
fn key(category: Category) -> String {
    category.name().replace('-', "_")
}
