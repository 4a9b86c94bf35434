//! The engine has Spelling Bee's hives, ranks, solvers and generators.

mod catalog;
mod daily;
mod difficulty;
mod game;
mod hive;
mod index;
mod order;
mod position;
mod rank;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use daily::daily;
pub(crate) use difficulty::{Grader, IndexedGrader, obscure_answers};
pub(crate) use game::{BeeGame, Round, RoundError, own_answers};
pub(crate) use hive::{Hive, HiveError, SHORTEST_WORD};
pub(crate) use index::{Index, Tally};
pub(crate) use order::{Condition, NearMiss, Obstacle, Order, OrderError, Requirement};
pub(crate) use position::Position;
pub(crate) use rank::Rank;
pub(crate) use solver::{solve, total_score};
