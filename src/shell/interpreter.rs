//! Joins the language, the commands and the session.

use super::command::Named;
use super::request::Request;
use super::undo_stack::UndoStack;
use super::{Event, Extent, GameId, Invocation, Journal, Output, PromptState, Session, check};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::{self, Argument, Call, Ending, Host, OnError, Scope, Script, Value, Verdict};
use crate::output_file::WrittenFiles;
use crate::render::Screen;
use crate::source::{Source, Span};
use crate::store::migrate_replay;

pub(crate) struct Interpreter<O> {
    scope: Scope,
    machine: Machine<O>,
}

/// All of the interpreter but its variables, which the evaluator holds while it runs.
pub(super) struct Machine<O> {
    pub session: Session,
    pub undo_stack: UndoStack,
    pub journal: Journal,
    pub environment: Environment,
    pub prompt: Option<PromptState>,
    pub reporter: Reporter<O>,
    pub written_files: WrittenFiles,
    /// What the `test` blocks under way were started from.
    set_aside: Vec<(Session, UndoStack, Journal)>,
}

pub(super) struct Reporter<O> {
    pub output: O,
    /// The exit code of the first failure that the run went on after.
    first_failure: Option<u8>,
}

impl<O: Output> Reporter<O> {
    pub fn report(&mut self, error: &Error) -> Result<()> {
        self.first_failure.get_or_insert(error.kind().exit_code());
        self.output.emit(Event::Failed(error))
    }
}

impl<O> Machine<O> {
    pub fn new(session: Session, environment: Environment, output: O) -> Self {
        Self {
            journal: Journal::new(session.generator),
            session,
            undo_stack: UndoStack::default(),
            environment,
            prompt: None,
            reporter: Reporter { output, first_failure: None },
            written_files: WrittenFiles::default(),
            set_aside: Vec::new(),
        }
    }
}

impl<O: Output> Interpreter<O> {
    pub fn new(session: Session, environment: Environment, output: O) -> Self {
        let machine = Machine::new(session, environment, output);
        let mut interpreter = Self { scope: Scope::default(), machine };
        interpreter.set_args(&[]);
        interpreter
    }

    /// Runs nothing if the script has an unknown command.
    pub fn run(&mut self, script: &Script, extent: Extent, on_error: OnError) -> Result<Ending> {
        check::commands_exist(script, self.session().registry, &self.scope, extent)?;
        lang::run(script, &mut self.scope, &mut self.machine, on_error)
    }

    /// Runs a command of `game`, or of no game.
    pub fn invoke(&mut self, game: Option<GameId>, invocation: Invocation) -> Result<()> {
        let (call, values) = self.as_call(game, invocation);
        let request = Request::resolve(&call, values, self.session(), &self.scope)?;
        self.machine.dispatch(&request, &mut self.scope).map(drop)
    }

    /// The screen that a command would show now. Nothing that it does to the session is kept.
    pub fn preview(&mut self, game: Option<GameId>, invocation: Invocation) -> Option<Screen> {
        let (call, values) = self.as_call(game, invocation);
        let request = Request::resolve(&call, values, self.session(), &self.scope).ok()?;
        let outcome = self.machine.run_handler(&request, &mut self.scope);
        outcome.result.ok().and(outcome.screen)
    }

    /// As a person would call it, with the game's name before it only where that is needed.
    fn as_call(&self, game: Option<GameId>, invocation: Invocation) -> (Call<'static>, Vec<Named>) {
        let Invocation { command, values, words, is_quiet } = invocation;
        let named_game = game.filter(|&game| self.session().current != Some(game));
        let mut names = named_game.map(|game| game.name).into_iter().chain(command.name.split(' '));
        let name = names.next().unwrap_or_default();
        let span = Span::default();
        let rest = names.map(Value::from).chain(words.into_iter().map(Value::from));
        let arguments = rest.map(|value| Argument { value, span, is_bare: false }).collect();
        let call = Call {
            name,
            name_span: span,
            arguments,
            options: Vec::new(),
            is_quiet,
            source: None,
            keeps_going_at: None,
        };
        (call, values)
    }

    pub fn clear_undo_stack(&mut self) {
        self.machine.undo_stack = UndoStack::default();
    }

    /// Takes over what the games of earlier windows remember. None has begun in either session.
    pub fn inherit(&mut self, earlier: Session) {
        self.machine.session.states.clone_from(&earlier.states);
        self.machine.journal.inherit(earlier);
    }

    /// From the first call on, commands know that there is a prompt.
    pub fn prompt_state(&mut self) -> &mut PromptState {
        self.machine.prompt.get_or_insert_default()
    }

    pub fn report(&mut self, error: Error) -> Result<()> {
        self.machine.reporter.report(&error)
    }

    pub fn first_failure(&self) -> Option<u8> {
        self.machine.reporter.first_failure
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    pub fn environment(&self) -> &Environment {
        &self.machine.environment
    }

    pub fn session(&self) -> &Session {
        &self.machine.session
    }

    pub fn output_mut(&mut self) -> &mut O {
        &mut self.machine.reporter.output
    }

    pub fn set_args(&mut self, args: &[String]) {
        self.scope.set_global("args", Value::list(args));
    }
}

impl<O: Output> Host for Machine<O> {
    fn environment(&self) -> &Environment {
        &self.environment
    }

    fn call(&mut self, call: Call, scope: &mut Scope) -> Result<Value> {
        let request = Request::resolve(&call, Vec::new(), &self.session, scope)?;
        self.dispatch(&request, scope)
    }

    fn prepare(&self, source: Source, scope: &Scope) -> Result<Script> {
        let script = lang::parse(migrate_replay(source))?;
        check::commands_exist(&script, self.session.registry, scope, Extent::Part)?;
        Ok(script)
    }

    fn print(&mut self, text: &str) -> Result<()> {
        self.reporter.output.emit(Event::Printed(text))
    }

    fn returned(&mut self, command: &str, value: &Value) -> Result<()> {
        self.reporter.output.emit(Event::Result { command, value, screen: None })
    }

    fn report(&mut self, error: Error) -> Result<()> {
        self.reporter.report(&error)
    }

    fn begin_test(&mut self) -> Result<()> {
        self.set_aside.push((self.session.clone(), self.undo_stack.clone(), self.journal.clone()));
        self.reporter.output.emit(Event::TestBegan)
    }

    fn end_test(&mut self, verdict: Verdict) -> Result<()> {
        if let Some(before) = self.set_aside.pop() {
            (self.session, self.undo_stack, self.journal) = before;
        }
        if !verdict.failures.is_empty() {
            self.reporter.first_failure.get_or_insert(1);
        }
        self.reporter.output.emit(Event::TestEnded(&verdict))
    }
}
