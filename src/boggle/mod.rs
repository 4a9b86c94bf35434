//! Boggle: boards, dice, rules and solvers.

mod board;
mod dice;
mod game;
mod notation;
mod rules;
mod solver;
mod tile;
mod trace;

pub(crate) use board::Board;
pub(crate) use dice::{DiceSet, EDITIONS};
pub(crate) use game::{Game, Referee};
pub(crate) use rules::{QFace, Rules};
pub(crate) use solver::solve;
pub(crate) use tile::Tile;
