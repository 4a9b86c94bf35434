//! Boggle: boards, dice, rules and solvers.

mod best;
mod board;
mod daily;
mod dice;
mod game;
mod generate;
mod notation;
mod referee;
mod rules;
mod solver;
mod tile;
mod trace;
mod tray;

pub(crate) use best::{Shape, best};
pub(crate) use board::Board;
pub(crate) use daily::daily;
pub(crate) use dice::{DiceSet, EDITIONS};
pub(crate) use game::{EndedRound, Game, Outcome, Round};
pub(crate) use generate::{Order, generate};
pub(crate) use referee::Referee;
pub(crate) use rules::{QFace, Rules, Scoring};
pub(crate) use solver::{Scorer, Tally, solve};
pub(crate) use tile::Tile;
