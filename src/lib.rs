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
mod bee;
mod boggle;
mod bounds;
mod calendar;
mod cancel;
mod chance;
mod cli;
mod commands;
mod distribution;
mod draft;
mod environment;
mod error;
mod escape;
mod folders;
mod interpreter;
mod lang;
mod output_file;
mod parallel;
mod paths;
mod phrase;
mod player_name;
mod progress;
mod render;
mod save;
mod session;
mod simd;
mod source;
#[cfg(test)]
mod testing;
mod text;
mod words;
mod yahtzee;

pub use api::{
    Answer, Board, BoardSolver, Hive, Move, RankedMove, ScoreCard, Shell, Transcript, WordList,
};
pub use cli::main;
pub use error::{Error, ErrorKind};
pub use yahtzee::{Category, Variant};
