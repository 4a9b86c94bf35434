//! A scriptable shell that plays, solves and coaches Boggle, Spelling Bee and Yahtzee.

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

pub use cli::main;
