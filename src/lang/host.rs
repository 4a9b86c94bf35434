//! The evaluator reaches the program around it through a host.

use super::{Scope, Script, Setting, Value};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::source::{Place, Source, Span};

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub value: Value,
    pub span: Span,
    /// This is set for a word that was written without quotes.
    pub is_bare: bool,
    /// This is set if the script spells the value out, so that it cannot be a stranger's text.
    pub is_literal: bool,
}

/// A call is a built-in command with its arguments evaluated.
#[derive(Debug)]
pub(crate) struct Call<'a> {
    pub name: &'a str,
    pub name_span: Span,
    pub arguments: Vec<Argument>,
    pub options: Vec<Setting<Argument>>,
    pub is_quiet: bool,
    /// Under `--keep-going`, this place is blamed for errors that the command goes on after.
    pub keeps_going_at: Option<Place>,
}

/// A `test` block has passed if there are no failures.
#[derive(Debug)]
pub(crate) struct Verdict {
    pub name: String,
    pub failures: Vec<Error>,
}

pub(crate) trait Host {
    fn environment(&self) -> &Environment;

    /// Runs a built-in command, which changes nothing if it fails.
    fn call(&mut self, call: Call, scope: &mut Scope) -> Result<Value>;

    /// Parses and checks a file for `source`.
    fn prepare(&self, source: Source, scope: &Scope) -> Result<Script>;

    fn print(&mut self, text: &str) -> Result<()>;

    /// Shows what a `def` command returned.
    fn returned(&mut self, command: &str, value: &Value) -> Result<()>;

    /// Takes an error that the script goes on after.
    fn report(&mut self, error: Error) -> Result<()>;

    /// Sets the session aside, so that a test runs in a copy.
    fn begin_test(&mut self) -> Result<()>;

    fn end_test(&mut self, verdict: Verdict) -> Result<()>;
}
