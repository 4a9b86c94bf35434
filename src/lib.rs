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
mod bounds;
mod calendar;
mod cancel;
mod chance;
mod cli;
mod distribution;
mod environment;
mod error;
mod escape;
mod files;
mod game_progress;
mod game_tag;
mod games;
mod general;
mod lang;
mod memory_limit;
mod parallel;
mod paths;
mod phrase;
mod player_name;
mod progress;
mod prompt;
mod render;
mod shell;
mod shown;
mod simd;
mod source;
mod store;
mod system;
#[cfg(test)]
mod testing;
mod text;
mod words;

pub use api::{
    Answer, Board, BoardSolver, Category, Hive, Move, RankedMove, ScoreCard, Shell, Tile,
    Transcript, Variant, WordList,
};
pub use cli::main;
pub use error::{Error, ErrorKind};
pub use memory_limit::CountingAllocator;
