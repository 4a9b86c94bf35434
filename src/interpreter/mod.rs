//! Joins the language, the commands and the session.

mod check;
mod dispatch;
mod output;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use check::{Extent, lint, only_writes};
pub(crate) use output::{Event, Output};

use crate::commands::{self, Context, NoOutlet, PlayRequest, View};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::{self, Call, Ending, Host, OnError, Scope, Script, Value, Verdict};
use crate::render::Screen;
use crate::session::{Journal, Session, UndoStack};
use crate::source::{Source, Span};

pub(crate) struct Interpreter<O> {
    scope: Scope,
    machine: Machine<O>,
}

/// All of the interpreter but its variables, which the evaluator holds while it runs.
struct Machine<O> {
    session: Session,
    history: UndoStack,
    journal: Journal,
    play_request: Option<PlayRequest>,
    /// What the `test` blocks under way were started from.
    set_aside: Vec<(Session, UndoStack, Journal)>,
    environment: Environment,
    output: O,
    /// The exit code of the first failure that the run went on after.
    first_failure: Option<u8>,
}

impl<O: Output> Interpreter<O> {
    pub fn new(session: Session, environment: Environment, output: O) -> Self {
        let (history, set_aside, play_request) = Default::default();
        let journal = Journal::new(session.generator);
        let machine = Machine {
            session,
            history,
            journal,
            play_request,
            set_aside,
            environment,
            output,
            first_failure: None,
        };
        let mut interpreter = Self { scope: Scope::default(), machine };
        interpreter.set_args(&[]);
        interpreter
    }

    /// Runs nothing if the script has an unknown command.
    pub fn run(&mut self, script: &Script, extent: Extent, on_error: OnError) -> Result<Ending> {
        check::commands_exist(script, &self.scope, extent)?;
        lang::run(script, &mut self.scope, &mut self.machine, on_error)
    }

    /// Runs a built-in command whose arguments are these texts.
    pub fn call(&mut self, name: &str, words: &[&str], is_quiet: bool) -> Result<Value> {
        let span = Span::default();
        let arguments =
            words.iter().map(|&word| lang::Argument { value: word.into(), span }).collect();
        let call = Call {
            name,
            name_span: span,
            arguments,
            options: Vec::new(),
            is_quiet,
            keeps_going_at: None,
        };
        self.machine.call(call, &mut self.scope)
    }

    pub fn forget_history(&mut self) {
        self.machine.history = UndoStack::default();
    }

    /// Lets `look` work with a copy of the session, and keeps nothing that it does.
    fn aside<T>(&self, screen: Option<Screen>, look: impl FnOnce(&mut Context) -> T) -> T {
        let Machine { session, journal, environment, .. } = &self.machine;
        let (session, history, scope) =
            (&mut session.clone(), &mut UndoStack::default(), &mut Scope::default());
        look(&mut Context {
            session,
            history,
            journal,
            scope,
            environment,
            play_request: &mut None,
            view: View::new(screen),
            replayed_as: None,
            outlet: &mut NoOutlet,
        })
    }

    /// The screen that a command without arguments would show now.
    pub fn preview(&self, name: &str) -> Option<Screen> {
        let entry = commands::look_up(name, &[], std::iter::empty())
            .ok()?
            .choose(self.session().current, true)
            .ok()?;
        let args = commands::Args::new(entry.command, &[], &[]).ok()?;
        self.aside(self.machine.output.screen_width().map(Screen::new), |cx| {
            (entry.command.run)(cx, &args).ok().and(cx.view.screen.take())
        })
    }

    /// The current game and its state, for the prompt.
    pub fn label(&self) -> String {
        self.aside(None, |cx| commands::label(cx))
    }

    pub fn has_play_request(&self) -> bool {
        self.machine.play_request.is_some()
    }

    pub fn take_play_request(&mut self) -> Option<PlayRequest> {
        self.machine.play_request.take()
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    pub fn environment_mut(&mut self) -> &mut Environment {
        &mut self.machine.environment
    }

    /// Takes over the recent games of earlier windows. No game has begun in either session.
    pub fn inherit(&mut self, earlier: Session) {
        let Machine { session, journal, .. } = &mut self.machine;
        (session.boggle, session.recent_hives) =
            (earlier.boggle.clone(), earlier.recent_hives.clone());
        journal.inherit(earlier);
    }

    pub fn report(&mut self, error: Error) -> Result<()> {
        self.machine.report(error)
    }

    pub fn first_failure(&self) -> Option<u8> {
        self.machine.first_failure
    }

    pub fn environment(&self) -> &Environment {
        &self.machine.environment
    }

    pub fn session(&self) -> &Session {
        &self.machine.session
    }

    pub fn output_mut(&mut self) -> &mut O {
        &mut self.machine.output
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
        self.set_aside.push((self.session.clone(), self.history.clone(), self.journal.clone()));
        self.output.emit(Event::TestBegan)
    }

    fn end_test(&mut self, verdict: Verdict) -> Result<()> {
        if let Some(before) = self.set_aside.pop() {
            (self.session, self.history, self.journal) = before;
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
