//! Boggle's commands.

mod answers;
mod batch;
mod best;
mod dice;
mod generate;
mod players;
pub(super) mod review;
pub(super) mod round;
mod rules;
pub(super) mod setup;
mod simulate;

use crate::shell::prelude::Command;

pub(super) const ALL: &[&[Command]] = &[
    dice::COMMANDS,
    setup::COMMANDS,
    rules::COMMANDS,
    round::COMMANDS,
    answers::COMMANDS,
    &[review::REVIEW],
    players::COMMANDS,
    generate::COMMANDS,
    best::COMMANDS,
    &[batch::BATCH, simulate::SIMULATE],
];
