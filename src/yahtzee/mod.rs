//! Yahtzee and Yatzy: dice, cards, rules, games, the exact solver and the coach.

mod advice;
mod card;
mod category;
mod computer;
mod correction;
mod dice;
mod event;
mod game;
mod handfuls;
mod player;
mod position;
mod review;
mod rules;
mod solver;
mod stage;
#[cfg(test)]
mod tests;
mod turn_plan;

pub(crate) use advice::{Advice, RankedMove};
pub(crate) use card::Card;
pub use category::Category;
pub(crate) use computer::Level;
pub(crate) use dice::Dice;
pub(crate) use event::{Event, Move, Table};
pub(crate) use game::Game;
pub(crate) use player::Player;
pub(crate) use review::{BLUNDER, DOUBTFUL, Decision, Report, review};
pub use rules::Variant;
pub(crate) use rules::{Rules, YAHTZEE_BONUS};
pub(crate) use solver::final_totals;
pub(crate) use stage::Entry;
