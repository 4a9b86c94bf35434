//! The interpreter joins the language, the commands and the session.

use std::any::Any;
use std::mem::{replace, take};
use std::rc::Rc;

use super::command::Named;
use super::output::Reporter;
use super::puzzle_memories::PuzzleMemories;
use super::undo_stack::UndoStack;
use super::{
    Ask, Autosaver, Event, Extent, GameId, Invocation, Journal, Output, OwnFiles, PromptState,
    Registry, Session, TableServer, check,
};
use crate::environment::Environment;
use crate::error::{Error, ErrorKind, Result};
use crate::lang::{
    self, Argument, Call, Ending, Host, OnError, Scope, Script, Setting, Value, Verdict,
};
use crate::render::{Screen, Style};
use crate::source::{Source, Span};
use crate::store::record::{GameRecord, NoRecord};

pub(crate) struct Interpreter {
    pub(super) scope: Scope,
    pub(super) machine: Machine,
}

/// The machine is all of the interpreter but its variables, which the evaluator holds while it
/// runs.
pub(super) struct Machine {
    pub registry: &'static Registry,
    pub session: Session,
    pub undo_stack: UndoStack,
    pub journal: Journal,
    pub environment: Environment,
    pub prompt: Option<PromptState>,
    pub reporter: Reporter,
    pub own_files: OwnFiles,
    pub memories: PuzzleMemories,
    pub record: Rc<dyn GameRecord>,
    pub server: Option<Box<dyn TableServer>>,
    /// The `test` blocks under way were started from these.
    pub set_aside: Vec<(Session, UndoStack, Journal, PuzzleMemories)>,
}

impl Machine {
    pub fn new(
        registry: &'static Registry,
        session: Session,
        environment: Environment,
        output: Box<dyn Output>,
    ) -> Self {
        Self {
            registry,
            journal: Journal::new(session.generator),
            session,
            undo_stack: UndoStack::default(),
            memories: PuzzleMemories::default(),
            record: Rc::new(NoRecord),
            server: None,
            environment,
            prompt: None,
            reporter: Reporter { output, captured: None, first_failure: None },
            own_files: OwnFiles::default(),
            set_aside: Vec::new(),
        }
    }
}

impl Interpreter {
    /// The interpreter has no record of games until it is handed one.
    pub fn new(
        registry: &'static Registry,
        session: Session,
        environment: Environment,
        output: impl Output,
    ) -> Self {
        let machine = Machine::new(registry, session, environment, Box::new(output));
        let mut interpreter = Self { scope: Scope::default(), machine };
        interpreter.set_args(&[]);
        interpreter
    }

    /// Runs nothing if the script has an unknown command.
    pub fn run(&mut self, script: &Script, extent: Extent, on_error: OnError) -> Result<Ending> {
        check::commands_exist(script, self.registry(), &self.scope, extent)?;
        lang::run(script, &mut self.scope, &mut self.machine, on_error)
    }

    /// Runs what a person has typed. Only a failure of the output keeps them from going on.
    pub fn run_typed(&mut self, script: Result<Script>, on_error: OnError) -> Result<()> {
        match script.and_then(|script| self.run(&script, Extent::Part, on_error)) {
            Ok(Ending::Exit(code)) => self.prompt_state().exit_code = Some(code),
            Ok(Ending::Finished) => {}
            Err(error) => self.report_and_go_on(error)?,
        }
        Ok(())
    }

    /// Runs a command of `game`, or of no game.
    pub fn invoke(&mut self, game: Option<GameId>, invocation: Invocation) -> Result<()> {
        self.evaluate(game, invocation).map(drop)
    }

    /// Runs a command as [`Self::invoke`] does, and gives its result.
    pub fn evaluate(&mut self, game: Option<GameId>, invocation: Invocation) -> Result<Value> {
        let (call, values) = self.as_call(game, invocation);
        let request = self.machine.resolve(&call, values, &self.scope)?;
        self.machine.dispatch(&request, &mut self.scope)
    }

    /// Writes the call as a person would, with the game's name before it only where that is needed.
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
        let options = options.into_iter().map(setting).collect();
        (Call { name, name_span: span, arguments, options, is_quiet, keeps_going_at: None }, values)
    }

    pub fn undo_stack(&mut self) -> &mut UndoStack {
        &mut self.machine.undo_stack
    }

    pub fn use_record(&mut self, record: Rc<dyn GameRecord>) {
        self.machine.record = record;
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
        let (record, environment) = (self.machine.record.clone(), self.environment().clone());
        let autosaver = Autosaver::new(record, environment, self.session(), &self.scope);
        self.prompt_state().autosaver = Some(autosaver);
    }

    /// From here on, a command asks before it gives up on replacing a file.
    pub fn ask_with(&mut self, ask: Ask) {
        self.machine.own_files.ask = Some(ask);
    }

    pub fn record(&self) -> &(dyn GameRecord + 'static) {
        &*self.machine.record
    }

    pub fn autosaver(&self) -> Option<&Autosaver> {
        self.machine.prompt.as_ref()?.autosaver.as_ref()
    }

    /// Puts whatever has changed on disk. It tells the player of a failure that is new, and of what
    /// has happened to the file.
    pub fn autosave(&mut self, is_leaving: bool) -> Result<()> {
        let Some(PromptState { autosaver: Some(autosaver), told_failure, .. }) =
            &mut self.machine.prompt
        else {
            return Ok(());
        };
        let keep = if is_leaving { Autosaver::leave } else { Autosaver::keep };
        keep(autosaver, &self.machine.session, &self.scope);
        let (failure, notices) = (autosaver.failure.clone(), take(&mut autosaver.notices));
        let cause = failure.as_ref().map(Error::to_string);
        let is_news = replace(told_failure, cause.clone()) != cause;
        notices.iter().try_for_each(|notice| self.say(Style::Marked, notice))?;
        match failure {
            Some(error) if is_leaving => {
                self.report(error.within("the latest moves were not saved"))
            }
            _ if is_leaving || !is_news => Ok(()),
            None => self.say(Style::Good, "Saving works again, and every move is saved."),
            Some(error) => {
                let error = error.within("the autosave failed");
                self.report(error.with_help("`save FILE` keeps the game elsewhere"))
            }
        }
    }

    pub fn is_saved(&self) -> bool {
        self.autosaver().is_none_or(|autosaver| autosaver.failure.is_none())
    }

    /// Gives what has been captured. From here on all output goes to `screen`, or without one to
    /// where it belongs.
    pub fn capture(&mut self, screen: Option<Screen>) -> Option<Screen> {
        replace(&mut self.machine.reporter.captured, screen)
    }

    pub fn say(&mut self, style: Style, sentence: &str) -> Result<()> {
        self.notify(|out| out.say(style, sentence))
    }

    /// Shows an error so that a person can go on, unless the output itself has failed.
    pub fn report_and_go_on(&mut self, error: Error) -> Result<()> {
        if error.ends_run() && error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
        self.report(error)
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

    pub fn registry(&self) -> &'static Registry {
        self.machine.registry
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

    pub fn screen_width(&self) -> Option<usize> {
        self.machine.reporter.screen_width()
    }

    pub fn environment_mut(&mut self) -> &mut Environment {
        &mut self.machine.environment
    }

    /// Gives back the output that the interpreter was made with.
    pub fn output_mut<O: Output>(&mut self) -> &mut O {
        let output: &mut dyn Any = &mut *self.machine.reporter.output;
        output.downcast_mut().expect("whoever made the interpreter knows its output")
    }

    pub fn set_args(&mut self, args: &[String]) {
        self.scope.set_global("args", Value::list(args));
    }
}

impl Host for Machine {
    fn environment(&self) -> &Environment {
        &self.environment
    }

    fn call(&mut self, call: Call, scope: &mut Scope) -> Result<Value> {
        let request = self.resolve(&call, Vec::new(), scope)?;
        self.dispatch(&request, scope)
    }

    fn prepare(&self, source: Source, scope: &Scope) -> Result<Script> {
        let script = lang::parse(source)?;
        check::commands_exist(&script, self.registry, scope, Extent::Part)?;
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
        let Self { session, undo_stack, journal, memories, set_aside, .. } = self;
        set_aside.push((session.clone(), undo_stack.clone(), journal.clone(), memories.clone()));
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
