mod answers;
mod batch;
mod best;
pub(super) mod clock;
mod dice;
pub(super) mod generate;
mod hint;
pub(super) mod players;
pub(super) mod review;
mod rival;
pub(super) mod round;
mod rules;
mod screening;
pub(super) mod setup;
mod simulate;

use crate::shell::prelude::Command;

pub(super) const ALL: &[&[Command]] = &[
    dice::COMMANDS,
    setup::COMMANDS,
    rules::COMMANDS,
    round::COMMANDS,
    &[hint::HINT],
    answers::COMMANDS,
    &[review::REVIEW, rival::RIVAL, clock::CLOCK, clock::OVERTIME],
    players::COMMANDS,
    generate::COMMANDS,
    best::COMMANDS,
    &[screening::PROOFREAD, batch::BATCH, simulate::SIMULATE],
];
