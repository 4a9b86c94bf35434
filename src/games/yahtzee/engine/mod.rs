//! Yahtzee's and Yatzy's dice, cards, rules, games, the exact solver and the coach.

mod advice;
mod card;
mod category;
mod computer;
mod correction;
mod dice;
mod error;
mod event;
mod game;
mod handfuls;
mod lines;
mod log;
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
pub(crate) use category::Categories;
pub use category::Category;
pub(crate) use computer::Level;
pub(crate) use dice::Dice;
pub(crate) use error::{BonusLimit, YahtzeeError};
pub(crate) use event::{Event, Move, Roll};
pub(crate) use game::YahtzeeGame;
pub(crate) use lines::Line;
pub(crate) use player::Player;
pub(crate) use review::{Decision, Mark, Report, review};
pub(crate) use rules::Rules;
pub use rules::Variant;
pub(crate) use solver::final_totals;
pub(crate) use stage::Entry;
