mod answers;
mod batch;
mod best;
pub(super) mod clock;
pub(super) mod dice;
pub(super) mod generate;
pub(super) mod hint;
pub(super) mod players;
pub(super) mod review;
pub(super) mod rival;
pub(super) mod round;
pub(super) mod rules;
mod screening;
pub(super) mod setup;
mod simulate;

use crate::shell::prelude::Command;

pub(super) const ALL: &[&[Command]] = &[
    dice::COMMANDS,
    setup::COMMANDS,
    &[rules::RULES],
    round::COMMANDS,
    &[hint::HINT],
    answers::COMMANDS,
    &[review::REVIEW, rival::RIVAL, clock::CLOCK, clock::OVERTIME],
    players::COMMANDS,
    generate::COMMANDS,
    best::COMMANDS,
    &[screening::PROOFREAD, batch::BATCH, simulate::SIMULATE],
];
