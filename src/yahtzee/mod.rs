//! Yahtzee and Yatzy: dice, cards, rules, games and computer players.

mod card;
mod category;
mod computer;
mod dice;
mod game;
mod handfuls;
mod player;
mod rules;
mod turn_plan;

pub(crate) use card::{Card, Entry};
pub(crate) use category::Category;
pub(crate) use computer::Level;
pub(crate) use dice::Dice;
pub(crate) use game::{Event, Game, Move, Table};
pub(crate) use player::Player;
pub(crate) use rules::{Rules, Variant};
