//! Joins the language, the commands and the session.

mod check;
mod dispatch;
mod output;
#[cfg(test)]
mod tests;

pub(crate) use check::{Extent, lint};
pub(crate) use output::{Event, Output};

use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::history::History;
use crate::lang::{self, Call, Ending, Host, OnError, Scope, Script, Value, Verdict};
use crate::session::Session;
use crate::source::{Source, Span};

pub(crate) struct Interpreter<O> {
    scope: Scope,
    machine: Machine<O>,
}

/// All of the interpreter but its variables, which the evaluator holds while it runs.
struct Machine<O> {
    session: Session,
    history: History,
    /// What the `test` blocks under way were started from.
    set_aside: Vec<(Session, History)>,
    environment: Environment,
    output: O,
    /// The exit code of the first failure that the run went on after.
    first_failure: Option<u8>,
}

impl<O: Output> Interpreter<O> {
    pub fn new(session: Session, environment: Environment, args: &[String], output: O) -> Self {
        let (history, set_aside) = Default::default();
        let machine =
            Machine { session, history, set_aside, environment, output, first_failure: None };
        Self { scope: Scope::with_args(args), machine }
    }

    /// Runs nothing if the script has an unknown command.
    pub fn run(&mut self, script: &Script, extent: Extent, on_error: OnError) -> Result<Ending> {
        check::commands_exist(script, &self.scope, extent)?;
        lang::run(script, &mut self.scope, &mut self.machine, on_error)
    }

    /// Runs a built-in command for a flag, without printing and without a step to undo.
    pub fn prepare(&mut self, name: &str, words: &[&str]) -> Result<()> {
        let arguments = words
            .iter()
            .map(|&word| lang::Argument { value: word.into(), span: Span::default() })
            .collect();
        let call = Call {
            name,
            name_span: Span::default(),
            arguments,
            options: Vec::new(),
            is_quiet: true,
            keeps_going_at: None,
        };
        self.machine.call(call, &self.scope)?;
        self.machine.history = History::default();
        Ok(())
    }

    pub fn report(&mut self, error: Error) -> Result<()> {
        self.machine.report(error)
    }

    pub fn first_failure(&self) -> Option<u8> {
        self.machine.first_failure
    }

    pub fn expectations(&self) -> u64 {
        self.scope.expectations()
    }

    pub fn environment(&self) -> &Environment {
        &self.machine.environment
    }

    pub fn session(&self) -> &Session {
        &self.machine.session
    }

    pub fn into_output(self) -> O {
        self.machine.output
    }
}

impl<O: Output> Host for Machine<O> {
    fn environment(&self) -> &Environment {
        &self.environment
    }

    fn call(&mut self, call: Call, scope: &Scope) -> Result<Value> {
        self.dispatch(&call, scope)
    }

    fn prepare(&self, source: Source, scope: &Scope) -> Result<Script> {
        let script = lang::parse(source)?;
        check::commands_exist(&script, scope, Extent::Part)?;
        Ok(script)
    }

    fn print(&mut self, text: &str) -> Result<()> {
        self.output.emit(Event::Printed(text))
    }

    fn returned(&mut self, command: &str, value: &Value) -> Result<()> {
        self.output.emit(Event::Result { command, value, screen: None })
    }

    fn report(&mut self, error: Error) -> Result<()> {
        report(&mut self.output, &mut self.first_failure, &error)
    }

    fn begin_test(&mut self) -> Result<()> {
        self.set_aside.push((self.session.clone(), self.history.clone()));
        self.output.emit(Event::TestBegan)
    }

    fn end_test(&mut self, verdict: Verdict) -> Result<()> {
        if let Some(before) = self.set_aside.pop() {
            (self.session, self.history) = before;
        }
        if !verdict.failures.is_empty() {
            self.first_failure.get_or_insert(1);
        }
        self.output.emit(Event::TestEnded(&verdict))
    }
}

fn report(output: &mut impl Output, first_failure: &mut Option<u8>, error: &Error) -> Result<()> {
    first_failure.get_or_insert(error.kind().exit_code());
    output.emit(Event::Failed(error))
}
