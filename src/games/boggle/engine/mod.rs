//! Boggle's boards, dice, rules and solvers.

mod best;
mod board;
mod daily;
mod dice;
mod error;
mod game;
mod generate;
mod notation;
mod position;
mod proof;
mod referee;
mod refused;
mod round;
mod rules;
mod shape;
mod solver;
mod tile;
mod trace;
mod tray;

pub(crate) use best::{Goal, Merit, best};
pub(crate) use board::Board;
pub(crate) use daily::daily;
pub(crate) use dice::{DiceSet, EDITIONS, Edition};
pub(crate) use error::BoggleError;
pub(crate) use game::{BoggleGame, EndedRound, Points, RoundEnd};
pub(crate) use generate::{Order, generate};
pub(crate) use position::{Outcome, Position};
pub(crate) use proof::{Claim, Proof, ProofShape, Shard, prove};
use referee::Referee;
pub(crate) use refused::Refused;
pub(crate) use round::Round;
pub(crate) use rules::{QFace, Rules, Scoring};
pub(crate) use shape::Shape;
pub(crate) use solver::{Scorer, Tally, solve};
pub(crate) use tile::Tile;
