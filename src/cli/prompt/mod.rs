//! The interactive shell.

mod complete;
mod highlight;
mod keeper;
mod line_editor;
mod play_words;
mod play_yahtzee;

use self::keeper::Keeper;
use self::line_editor::{Input, LineEditor};
use super::assembler::Assembler;
use super::console::Console;
use super::flags::Flags;
use super::folders;
use crate::base::error::{ErrorKind, Result};
use crate::base::screen::Style;
use crate::commands::PlayRequest;
use crate::interpreter::{Extent, Interpreter};
use crate::lang::{self, Ending, OnError};
use crate::session::Game;

const GREETING: &str = "Type `play boggle`, `play bee` or `play yahtzee`. `help` lists the commands, Tab completes them, and Ctrl-D leaves.";

struct Prompt<'a> {
    interpreter: &'a mut Interpreter<Console>,
    console: Console,
    editor: LineEditor,
    assembler: Assembler,
    keeper: Keeper,
    on_error: OnError,
    /// Set by `exit`.
    exit_code: Option<u8>,
}

/// What a player typed in `play`.
enum Turn {
    Move(String),
    /// A `/command` has run.
    Aside,
    Stop,
}

/// Runs the user's `init.wg`, whose mistakes do not keep the prompt from opening.
pub(super) fn run_init_script(interpreter: &mut Interpreter<Console>) -> Result<()> {
    let Some(path) = folders::init_script().filter(|path| path.exists()) else { return Ok(()) };
    let source = interpreter.environment().read_script(&path, &path.to_string_lossy());
    let outcome = source
        .and_then(|source| interpreter.run(&lang::parse(source)?, Extent::Part, OnError::Stop));
    outcome.map(drop).or_else(|error| interpreter.report(error))
}

pub(super) fn run(interpreter: &mut Interpreter<Console>, flags: &Flags) -> Result<u8> {
    let console = Console::new(flags);
    let (keeper, offer) = Keeper::open(interpreter, flags.has_script());
    let assembler = Assembler::new("<prompt>", interpreter.environment().clone());
    let editor = LineEditor::new(console.colors_output)?;
    let mut prompt = Prompt {
        interpreter,
        console,
        editor,
        assembler,
        keeper,
        on_error: flags.on_error(),
        exit_code: None,
    };
    if !flags.has_script() {
        prompt.console.say(Style::Strong, concat!("wordgames ", env!("CARGO_PKG_VERSION")))?;
        prompt.console.say(Style::Plain, GREETING)?;
        offer.iter().try_for_each(|offer| prompt.console.say(Style::Marked, offer))?;
    }
    loop {
        if let Some(code) = prompt.exit_code {
            return Ok(code);
        }
        match prompt.interpreter.take_play_request() {
            Some(request) => prompt.play(request)?,
            None => prompt.take_statements()?,
        }
    }
}

impl Prompt<'_> {
    fn take_statements(&mut self) -> Result<()> {
        let label = if self.assembler.is_waiting() {
            "  … ".into()
        } else {
            format!("{}> ", self.interpreter.label())
        };
        match self.read(&label, false)? {
            Input::Line(typed) => self.run_statements(&typed)?,
            Input::Cancelled => self.assembler.discard(),
            Input::Ended => self.exit_code = Some(0),
        }
        Ok(())
    }

    /// Whatever has changed is on disk before the wait begins.
    fn read(&mut self, label: &str, is_playing: bool) -> Result<Input> {
        if let Err(error) = self.keeper.keep(self.interpreter) {
            self.interpreter.report(error)?;
        }
        let input = self.editor.read(
            label,
            self.interpreter.session(),
            self.interpreter.scope(),
            is_playing,
        );
        self.interpreter.environment().cancel.clear();
        input
    }

    /// A paste comes as many lines at once.
    fn run_statements(&mut self, typed: &str) -> Result<()> {
        for line in typed.split('\n') {
            let Some(script) = self.assembler.push(line) else { continue };
            let outcome = script
                .and_then(|script| self.interpreter.run(&script, Extent::Part, self.on_error));
            if let Some(Ending::Exit(code)) = self.shown(outcome)? {
                self.exit_code = Some(code);
            }
            if self.exit_code.is_some() || self.interpreter.environment().cancel.is_requested() {
                break;
            }
        }
        if self.exit_code.is_some() {
            // There is no wait after this, and no use in complaining.
            let _ = self.keeper.keep(self.interpreter);
        }
        Ok(())
    }

    /// Reports an error and goes on, unless the output itself has failed.
    fn shown<T>(&mut self, outcome: Result<T>) -> Result<Option<T>> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.ends_run() && error.kind() != ErrorKind::Interrupted => Err(error),
            Err(error) => self.interpreter.report(error).map(|()| None),
        }
    }

    /// Runs a built-in command aloud, and tells whether it succeeded.
    fn command(&mut self, name: &str, words: &[&str]) -> Result<bool> {
        let outcome = self.interpreter.call(name, words, false);
        Ok(self.shown(outcome)?.is_some())
    }

    fn play(&mut self, request: PlayRequest) -> Result<()> {
        self.interpreter.environment_mut().is_playing = true;
        let outcome = match request.game {
            Game::Yahtzee => self.play_yahtzee(request.has_tutor),
            game => self.play_words(game),
        };
        self.interpreter.environment_mut().is_playing = false;
        outcome
    }

    fn read_turn(&mut self, label: &str) -> Result<Turn> {
        let typed = match self.read(label, true)? {
            Input::Line(typed) => typed,
            Input::Cancelled => return Ok(Turn::Aside),
            Input::Ended => return Ok(Turn::Stop),
        };
        match typed.trim().strip_prefix('/') {
            None => return Ok(Turn::Move(typed.trim().into())),
            Some(statement) if statement.eq_ignore_ascii_case("stop") => return Ok(Turn::Stop),
            Some(statement) => self.run_statements(statement)?,
        }
        if let Some(Err(unclosed)) = self.assembler.finish() {
            self.interpreter.report(unclosed)?;
        }
        Ok(if self.exit_code.is_some() || self.interpreter.has_play_request() {
            Turn::Stop
        } else {
            Turn::Aside
        })
    }
}
