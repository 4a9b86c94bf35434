//! The evaluator runs a syntax tree.

mod assignment;
mod call;
mod expect;
mod expression;
mod statement;

use std::sync::Arc;

use super::{Host, Scope, Script, Value};
use crate::error::{Caller, Error, ErrorKind, Result};
use crate::source::Source;
use crate::work::cancel::Cancel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Exit(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum OnError {
    Stop,
    /// The script goes on only after a failed `expect`. Any other error could keep a `while` from
    /// ever ending, or make a `def` return a wrong value.
    PassExpectations,
    KeepGoing,
}

pub(crate) fn run(
    script: &Script,
    scope: &mut Scope,
    host: &mut dyn Host,
    on_error: OnError,
) -> Result<Ending> {
    match Evaluator::new(&script.source, scope, host, on_error).block(&script.body) {
        Err(Unwind::Error(error)) => Err(error),
        Err(Unwind::Exit(code)) => Ok(Ending::Exit(code)),
        // The parser keeps `break`, `continue` and `return` inside what catches them.
        _ => Ok(Ending::Finished),
    }
}

/// Runs a `def` command, and gives what it returns. One of this name and arity must exist.
pub(crate) fn call(
    name: &str,
    arguments: Vec<Value>,
    scope: &mut Scope,
    host: &mut dyn Host,
) -> Result<Value> {
    let definition = scope.definition(name).expect("the caller has looked for it");
    let outer =
        scope.locals.replace(definition.parameters.iter().cloned().zip(arguments).collect());
    let flow =
        Evaluator::new(&definition.source, scope, host, OnError::Stop).block(&definition.body);
    scope.locals = outer;
    match flow {
        Err(Unwind::Error(error)) => Err(error),
        Err(Unwind::Return(value)) => Ok(value),
        Err(Unwind::Exit(_)) => {
            Err(Error::usage(format!("`exit` ended `{name}`, which must return")))
        }
        _ => Ok(Value::Null),
    }
}

/// Each of these leaves a block early.
enum Unwind {
    Error(Error),
    Break,
    Continue,
    Return(Value),
    Exit(u8),
}

impl From<Error> for Unwind {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

type Flow<T = ()> = Result<T, Unwind>;

struct Evaluator<'a> {
    host: &'a mut dyn Host,
    scope: &'a mut Scope,
    cancel: Cancel,
    /// The running statement stands in this script.
    source: Arc<Source>,
    calls: Vec<Caller>,
    call_nesting: usize,
    is_quiet: bool,
    on_error: OnError,
    /// The running test has gone on after these errors.
    test_failures: Option<Vec<Error>>,
}

impl<'a> Evaluator<'a> {
    fn new(
        source: &Arc<Source>,
        scope: &'a mut Scope,
        host: &'a mut dyn Host,
        on_error: OnError,
    ) -> Self {
        Self {
            cancel: host.environment().cancel.clone(),
            host,
            scope,
            source: source.clone(),
            calls: Vec::new(),
            call_nesting: 0,
            is_quiet: false,
            on_error,
            test_failures: None,
        }
    }

    /// Fails if the script is to stop here.
    #[inline]
    fn step(&mut self) -> Result<()> {
        self.cancel.check()?;
        self.scope.steps.take(1)
    }

    fn quietly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.is_quiet, true);
        let result = work(self);
        self.is_quiet = outer;
        result
    }

    /// Runs `work` going on after no more errors than `most` allows.
    fn cautiously<T>(&mut self, most: OnError, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.on_error;
        self.on_error = outer.min(most);
        let result = work(self);
        self.on_error = outer;
        result
    }

    /// Reports the error if the script may go on after it, and otherwise passes it up.
    #[cold]
    fn recover(&mut self, error: Error) -> Flow {
        let error = error.in_source(&self.source, &self.calls);
        let goes_on = match (self.on_error, error.kind()) {
            (OnError::Stop, _) => false,
            (_, ErrorKind::Expect) => true,
            (OnError::PassExpectations, _) => false,
            // Going on inside a runaway recursion would hit the limit again and again.
            (_, ErrorKind::Limit) => self.calls.is_empty(),
            _ => !error.ends_run(),
        };
        match &mut self.test_failures {
            _ if !goes_on => return Err(error.into()),
            Some(failures) => failures.push(error),
            None => self.host.report(error)?,
        }
        Ok(())
    }
}
