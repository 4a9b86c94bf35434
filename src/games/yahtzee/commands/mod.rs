//! Yahtzee's commands are listed here.

mod card;
pub(super) mod coach;
mod compare;
mod computer_turns;
pub(super) mod computers;
mod correct;
pub(super) mod daily;
mod odds;
mod position;
mod review;
pub(super) mod rules;
pub(super) mod setup;
mod simulate;
mod tournament;
pub(super) mod turn;
pub(super) mod why;

use super::engine::{Category, Dice};
use crate::shell::Form;
use crate::shell::prelude::*;

pub(super) const ALL: &[&[Command]] = &[
    turn::COMMANDS,
    card::COMMANDS,
    correct::COMMANDS,
    setup::COMMANDS,
    &[daily::DAILY],
    position::COMMANDS,
    &[rules::RULES],
    coach::COMMANDS,
    &[why::WHY],
    review::COMMANDS,
    &[compare::GUESS],
    odds::COMMANDS,
    simulate::COMMANDS,
    tournament::COMMANDS,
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

impl crate::shell::ResultPart for Dice {}

impl From<Dice> for Value {
    fn from(dice: Dice) -> Self {
        Self::list(dice.faces())
    }
}
