//! Spelling Bee: hives, ranks, solvers and generators.

mod catalog;
mod daily;
mod game;
mod hive;
mod index;
mod order;
mod rank;
mod recent;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use catalog::Listing;
pub(crate) use daily::daily;
pub(crate) use game::Game;
pub(crate) use hive::Hive;
pub(crate) use index::{Index, Tally};
pub(crate) use order::{Condition, Order};
pub(crate) use rank::Rank;
pub(crate) use recent::RecentHives;
pub(crate) use solver::solve;
