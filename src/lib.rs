//! A scriptable shell that plays, solves and coaches Boggle, Spelling Bee and Yahtzee.

mod autosave;
mod bee;
mod boggle;
mod bounds;
mod calendar;
mod cancel;
mod chance;
mod cli;
mod commands;
mod distribution;
mod environment;
mod error;
mod history;
mod interpreter;
mod journal;
mod lang;
mod names;
mod output_file;
mod parallel;
mod phrase;
mod progress;
mod save;
mod screen;
mod session;
mod simd;
mod source;
#[cfg(test)]
mod testing;
mod text;
mod words;
mod yahtzee;

pub use cli::main;
