//! This module lists Spelling Bee's commands.

mod answers;
mod flaws;
pub(super) mod generate;
pub(super) mod hint;
mod load;
pub(super) mod review;
pub(super) mod round;
mod study;

use crate::shell::prelude::Command;

pub(super) const ALL: &[&[Command]] = &[
    round::COMMANDS,
    &[hint::HINT],
    &[answers::SOLVE, review::REVIEW],
    generate::COMMANDS,
    load::COMMANDS,
    study::COMMANDS,
];
