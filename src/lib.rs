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
mod calendar;
mod chance;
mod cli;
mod commands;
mod environment;
mod error;
mod game_basics;
mod games;
mod lang;
mod phrase;
mod play;
mod render;
mod shell;
mod source;
mod store;
mod system;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod web;
mod words;
mod work;

pub use api::{
    Answer, Board, BoardSolver, Category, Hive, Move, RankedMove, ScoreCard, Shell, Tile,
    Transcript, Variant, WordList,
};
pub use cli::main;
pub use error::{Error, ErrorKind};
pub use work::memory_limit::CountingAllocator;
