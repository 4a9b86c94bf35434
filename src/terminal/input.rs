//! Where the prompt's lines come from.

use std::collections::VecDeque;
use std::time::Instant;

use rustyline::ExternalPrinter;

use crate::error::Result;
use crate::lang::Scope;
use crate::shell::Session;

pub(super) enum Reading {
    Line(String),
    /// Ctrl-C.
    Cancelled,
    /// Ctrl-D, or the terminal has gone.
    Ended,
}

/// What the lines are.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    Statements,
    Moves { deadline: Option<Instant> },
}

pub(super) type Printer = Box<dyn ExternalPrinter + Send>;

pub(super) trait LineInput {
    /// `session` and `scope` are for completion and highlighting.
    fn read(
        &mut self,
        label: &str,
        mode: Mode,
        session: &Session,
        scope: &Scope,
    ) -> Result<Reading>;

    /// The lines of a paste that have not been read yet.
    fn pasted(&mut self) -> &mut VecDeque<String>;

    /// Whether it reads from a terminal that `play` could take over.
    fn has_capable_terminal(&self) -> bool {
        false
    }

    /// Writes above a line that is being typed. A plain terminal has none.
    fn printer(&mut self) -> Option<Printer> {
        None
    }
}
