//! The prompt's lines come from a line editor, or from a test.

use std::collections::VecDeque;
use std::time::Instant;

use rustyline::ExternalPrinter;

use crate::error::Result;
use crate::shell::Interpreter;

pub(super) enum Reading {
    Line(String),
    /// The user has pressed Ctrl-C.
    Cancelled,
    /// The user has pressed Ctrl-D, or the terminal has gone.
    Ended,
}

#[derive(Clone, Copy)]
pub(super) enum Mode {
    Statements,
    Moves { deadline: Option<Instant> },
}

pub(super) type Printer = Box<dyn ExternalPrinter + Send>;

pub(super) trait LineInput {
    /// Completion and highlighting ask the shell what there is.
    fn read(&mut self, label: &str, mode: Mode, shell: &Interpreter) -> Result<Reading>;

    /// Gives the lines of a paste that have not been read yet.
    fn pasted(&mut self) -> &mut VecDeque<String>;

    /// Tells whether it reads from a terminal that `play` could take over.
    fn has_capable_terminal(&self) -> bool {
        false
    }

    /// Gives a way to write above a line that is being typed. A plain terminal has none.
    fn printer(&mut self) -> Option<Printer> {
        None
    }
}
