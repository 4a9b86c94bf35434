//! Spelling Bee: hives, ranks and solvers.

mod game;
mod hive;
mod solver;

pub(crate) use game::Game;
pub(crate) use hive::Hive;
pub(crate) use solver::solve;
