//! These types are the library's promise. They wrap the engines, which so stay free to change.

mod bee;
mod boggle;
mod shell;
mod words;
mod yahtzee;

pub use bee::Hive;
pub use boggle::{Board, BoardSolver, Tile};
pub use shell::{Shell, Transcript};
pub use words::{Answer, WordList};
pub use yahtzee::{Move, RankedMove, ScoreCard};

pub use crate::games::yahtzee::engine::{Category, Variant};
