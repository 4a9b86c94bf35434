//! A sandbox runs someone's script in a session of its own, with few commands, no files or screens,
//! and bounded steps.

use super::command::Args;
use super::interpreter::Machine;
use super::undo_stack::UndoStack;
use super::{Entry, Journal, Registry, Session};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::{self, Call, Host, OnError, Scope, Script, Steps, Value, Verdict};
use crate::phrase::clip;
use crate::source::Source;

/// This tells how many steps a command counts for, or why it may not run.
pub(crate) type StepCost = fn(&Entry, &Args) -> Result<u64>;

pub(crate) struct Sandbox {
    /// The script's top level has left this scope. Each call gets a copy, so none affects another.
    scope: Scope,
    host: Sealed,
}

struct Sealed {
    machine: Machine,
    step_cost: StepCost,
    /// The last call has printed this, up to a limit.
    printed: Vec<String>,
}

impl Sandbox {
    /// Runs the script's top level.
    pub fn load(
        source: Source,
        registry: &'static Registry,
        session: Session,
        environment: &Environment,
        step_cost: StepCost,
        steps: Steps,
    ) -> Result<Self> {
        let Environment { cancel, today, now, .. } = environment.clone();
        let environment = Environment { cancel, ..Environment::new(today, now) };
        let mut machine =
            Machine::new(registry, session, environment, Box::new(super::hosting::Unseen));
        machine.journal = Journal::closed();
        let (mut host, mut scope) =
            (Sealed { machine, step_cost, printed: Vec::new() }, Scope::default());
        scope.steps = steps;
        let script = host.prepare(source, &scope).map_err(Error::contained)?;
        lang::run(&script, &mut scope, &mut host, OnError::Stop).map_err(Error::contained)?;
        Ok(Self { scope, host })
    }

    /// Tells how many arguments a command takes, if the script has defined it.
    pub fn arity(&self, command: &str) -> Option<usize> {
        self.scope.arity(command)
    }

    pub fn printed(&self) -> &[String] {
        &self.host.printed
    }

    /// Gives what a defined command of this arity returns in `session`.
    pub fn call(
        &mut self,
        command: &str,
        arguments: Vec<Value>,
        session: Session,
        steps: Steps,
    ) -> Result<Value> {
        let mut scope = self.scope.clone();
        scope.steps = steps;
        self.host.printed.clear();
        (self.host.machine.session, self.host.machine.undo_stack) = (session, UndoStack::default());
        lang::call(command, arguments, &mut scope, &mut self.host).map_err(Error::contained)
    }
}

impl Host for Sealed {
    fn environment(&self) -> &Environment {
        self.machine.environment()
    }

    fn call(&mut self, call: Call, scope: &mut Scope) -> Result<Value> {
        let request = self.machine.resolve(&call, Vec::new(), scope)?;
        scope.steps.take((self.step_cost)(request.entry, &request.args)?)?;
        let result = self.machine.dispatch(&request, scope)?;
        scope.steps.take_for(&result)?;
        Ok(result)
    }

    fn prepare(&self, source: Source, scope: &Scope) -> Result<Script> {
        self.machine.prepare(source, scope)
    }

    fn print(&mut self, text: &str) -> Result<()> {
        const MOST_LINES: usize = 200;
        self.printed.extend((self.printed.len() < MOST_LINES).then(|| clip(text, 10_000)));
        Ok(())
    }

    fn returned(&mut self, _: &str, _: &Value) -> Result<()> {
        Ok(())
    }

    fn report(&mut self, error: Error) -> Result<()> {
        Err(error)
    }

    fn begin_test(&mut self) -> Result<()> {
        self.machine.begin_test()
    }

    fn end_test(&mut self, verdict: Verdict) -> Result<()> {
        self.machine.end_test(verdict)
    }
}
