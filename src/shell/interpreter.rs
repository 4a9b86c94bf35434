//! Joins the language, the commands and the session.

use super::command::Named;
use super::output::Reporter;
use super::puzzle_memories::PuzzleMemories;
use super::request::Request;
use super::undo_stack::UndoStack;
use super::{
    Ask, Autosaver, Event, Extent, GameId, Invocation, Journal, Output, OwnFiles, PromptState,
    Session, check,
};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::{
    self, Argument, Call, Ending, Host, OnError, Scope, Script, Setting, Value, Verdict,
};
use crate::render::Screen;
use crate::source::{Source, Span};
use crate::store::record::GameRecord;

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
    pub own_files: OwnFiles,
    pub memories: PuzzleMemories,
    pub record: GameRecord,
    /// What the `test` blocks under way were started from.
    set_aside: Vec<(Session, UndoStack, Journal, PuzzleMemories)>,
}

impl<O> Machine<O> {
    pub fn new(session: Session, environment: Environment, output: O) -> Self {
        Self {
            journal: Journal::new(session.generator),
            session,
            undo_stack: UndoStack::default(),
            memories: PuzzleMemories::default(),
            record: GameRecord::new(environment.state_folder.clone()),
            environment,
            prompt: None,
            reporter: Reporter::new(output),
            own_files: OwnFiles::default(),
            set_aside: Vec::new(),
        }
    }

    pub fn is_in_test(&self) -> bool {
        !self.set_aside.is_empty()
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

    /// The screen that the last of these commands would show. Nothing that they do is kept.
    pub fn preview(&mut self, game: GameId, invocations: Vec<Invocation>) -> Option<Screen> {
        let present = self.session().clone();
        let screen = invocations.into_iter().try_fold(None, |_, invocation| {
            let (call, values) = self.as_call(Some(game), invocation);
            let request = Request::resolve(&call, values, self.session(), &self.scope).ok()?;
            let outcome = self.machine.run_handler(&request, &mut self.scope);
            self.machine.session = outcome.session;
            outcome.result.ok().map(|_| outcome.screen)
        });
        self.machine.session = present;
        screen?
    }

    /// As a person would call it, with the game's name before it only where that is needed.
    fn as_call(&self, game: Option<GameId>, invocation: Invocation) -> (Call<'static>, Vec<Named>) {
        let Invocation { command, values, words, options, is_quiet } = invocation;
        let named_game = game.filter(|&game| self.session().current != Some(game));
        let mut names = named_game.map(|game| game.name).into_iter().chain(command.name.split(' '));
        let name = names.next().unwrap_or_default();
        let span = Span::default();
        let rest = names.map(Value::from).chain(words.into_iter().map(Value::from));
        let argument = |value| Argument { value, span, is_bare: false, is_literal: false };
        let arguments = rest.map(argument).collect();
        let setting = |(key, value): (&str, _)| Setting {
            key: key.into(),
            key_span: span,
            value: argument(value),
        };
        let call = Call {
            name,
            name_span: span,
            arguments,
            options: options.into_iter().map(setting).collect(),
            is_quiet,
            keeps_going_at: None,
        };
        (call, values)
    }

    /// How many steps have been taken and not undone.
    pub fn undo_depth(&self) -> usize {
        self.machine.undo_stack.depth()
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

    /// From here on, whatever differs from the session as it is now is worth keeping.
    pub fn start_autosaving(&mut self) {
        let autosaver = Autosaver::new(
            self.record().clone(),
            self.environment().today,
            self.session(),
            &self.scope,
        );
        self.prompt_state().autosaver = Some(autosaver);
    }

    /// From here on, a command asks before it gives up on replacing a file.
    pub fn ask_with(&mut self, ask: Ask) {
        self.machine.own_files.ask = Some(ask);
    }

    /// From here on, the script's arguments and variables may hold a stranger's text.
    pub fn begin_serving(&mut self) {
        self.machine.environment.is_server = true;
    }

    pub fn record(&self) -> &GameRecord {
        &self.machine.record
    }

    pub fn autosaver(&self) -> Option<&Autosaver> {
        self.machine.prompt.as_ref()?.autosaver.as_ref()
    }

    /// Hands the session to `keep`, which is a method of the autosaver, if there is one.
    pub fn autosave(
        &mut self,
        keep: fn(&mut Autosaver, &Session, &Scope),
    ) -> Option<&mut Autosaver> {
        let autosaver = self.machine.prompt.as_mut()?.autosaver.as_mut()?;
        keep(autosaver, &self.machine.session, &self.scope);
        Some(autosaver)
    }

    /// Gives what has been captured. From here on all output goes to `screen`, or without one to
    /// where it belongs.
    pub fn capture(&mut self, screen: Option<Screen>) -> Option<Screen> {
        std::mem::replace(&mut self.machine.reporter.captured, screen)
    }

    /// Tells whether progress was shown before.
    pub fn show_progress(&mut self, is_shown: bool) -> bool {
        std::mem::replace(&mut self.machine.environment.shows_progress, is_shown)
    }

    /// Shows something that is no command's result, if screens are wanted.
    pub fn notify(&mut self, draw: impl FnOnce(&mut Screen)) -> Result<()> {
        let Some(mut screen) = self.machine.reporter.screen_width().map(Screen::new) else {
            return Ok(());
        };
        draw(&mut screen);
        self.machine.reporter.emit(Event::Notice(&screen))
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
        let script = lang::parse(source)?;
        check::commands_exist(&script, self.session.registry, scope, Extent::Part)?;
        Ok(script)
    }

    fn print(&mut self, text: &str) -> Result<()> {
        self.reporter.emit(Event::Printed(text))
    }

    fn returned(&mut self, command: &str, value: &Value) -> Result<()> {
        self.reporter.emit(Event::Result { command, value, screen: None })
    }

    fn report(&mut self, error: Error) -> Result<()> {
        self.reporter.report(&error)
    }

    fn begin_test(&mut self) -> Result<()> {
        self.set_aside.push((
            self.session.clone(),
            self.undo_stack.clone(),
            self.journal.clone(),
            self.memories.clone(),
        ));
        self.reporter.emit(Event::TestBegan)
    }

    fn end_test(&mut self, verdict: Verdict) -> Result<()> {
        if let Some(before) = self.set_aside.pop() {
            (self.session, self.undo_stack, self.journal, self.memories) = before;
        }
        if !verdict.failures.is_empty() {
            self.reporter.first_failure.get_or_insert(1);
        }
        self.reporter.emit(Event::TestEnded(&verdict))
    }
}
