//! A scriptable shell that plays, solves and coaches Boggle, Spelling Bee and Yahtzee.

mod bee;
mod boggle;
mod cancel;
mod chance;
mod cli;
mod commands;
mod environment;
mod error;
mod history;
mod interpreter;
mod lang;
mod names;
mod phrase;
mod screen;
mod session;
mod source;
mod text;
mod words;
mod yahtzee;

pub use cli::main;
