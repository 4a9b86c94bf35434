//! Plays, solves and coaches Boggle, Spelling Bee and Yahtzee.
//!
//! | To | Use |
//! |---|---|
//! | run any command or `.wg` script | [`Shell`] |
//! | solve and score Boggle boards | [`Board`], [`BoardSolver`] |
//! | solve a Spelling Bee | [`Hive`] |
//! | score Yahtzee, and find the best move | [`ScoreCard`] |
//!
//! ```
//! use wordgames::{Hive, WordList};
//!
//! let hive: Hive = "LYCENTX".parse()?;
//! let answers = hive.solve(&WordList::standard());
//! let best = answers.iter().max_by_key(|answer| answer.points).unwrap();
//! assert_eq!((best.word.as_str(), best.points), ("excellently", 18));
//! # Ok::<(), wordgames::Error>(())
//! ```

mod api;
mod base;
mod bee;
mod boggle;
mod cli;
mod commands;
mod interpreter;
mod lang;
mod save;
mod session;
#[cfg(test)]
mod testing;
mod words;
mod yahtzee;

pub use api::{
    Answer, Board, BoardSolver, Hive, Move, RankedMove, ScoreCard, Shell, Transcript, WordList,
};
pub use base::error::{Error, ErrorKind};
pub use cli::main;
pub use yahtzee::{Category, Variant};
