//! The interactive shell.

mod autosaver;
mod clock;
mod complete;
mod highlight;
mod history;
mod label;
mod line_editor;
mod play;
mod play_words;
mod play_yahtzee;

use self::autosaver::Autosaver;
use self::line_editor::{Input, LineEditor, Mode};
use self::play_words::StoppedClock;
use super::console::Console;
use super::flags::Flags;
use crate::error::{ErrorKind, Result};
use crate::folders;
use crate::interpreter::{Extent, Interpreter};
use crate::lang::StatementBuffer;
use crate::lang::{self, Ending, OnError};
use crate::paths;
use crate::render::Style;

const GREETING: &str = "Type `play boggle`, `play bee` or `play yahtzee`. `help` lists the commands, Tab completes them, and Ctrl-D leaves.";

/// What is settled before a script that ends at the prompt runs.
pub(super) struct Opening {
    autosaver: Autosaver,
    /// The sentence that offers `restore`.
    offer: Option<String>,
}

struct Prompt<'a> {
    interpreter: &'a mut Interpreter<Console>,
    console: Console,
    editor: LineEditor,
    statements: StatementBuffer,
    autosaver: Autosaver,
    on_error: OnError,
    stopped_clock: Option<StoppedClock>,
    /// Set by `exit`.
    exit_code: Option<u8>,
}

/// Picks up what earlier windows left, and runs `init.wg`.
pub(super) fn prepare(interpreter: &mut Interpreter<Console>, flags: &Flags) -> Result<Opening> {
    let offer = autosaver::pick_up(interpreter);
    if let Some(path) = folders::init_script().filter(|path| !flags.no_rc && path.exists()) {
        let source = interpreter.environment().read_script(&path, &paths::to_text(&path));
        let outcome = source
            .and_then(|source| interpreter.run(&lang::parse(source)?, Extent::Part, OnError::Stop));
        // Its mistakes do not keep the prompt from opening.
        outcome.map(drop).or_else(|error| interpreter.report(error))?;
        // A flag says more than a standing setting does.
        super::runner::obey_flags(interpreter, flags)?;
    }
    Ok(Opening { autosaver: Autosaver::new(interpreter), offer })
}

pub(super) fn run(
    interpreter: &mut Interpreter<Console>,
    flags: &Flags,
    Opening { autosaver, offer }: Opening,
) -> Result<u8> {
    let console = Console::new(flags);
    if !flags.has_script() {
        console.say(Style::Strong, concat!("wordgames ", env!("CARGO_PKG_VERSION")))?;
        console.say(Style::Plain, GREETING)?;
        offer.iter().try_for_each(|offer| console.say(Style::Marked, offer))?;
    }
    let mut prompt = Prompt {
        statements: StatementBuffer::new("<prompt>", interpreter.environment().clone()),
        editor: LineEditor::new(console.colors_output)?,
        interpreter,
        console,
        autosaver,
        on_error: flags.on_error(),
        stopped_clock: None,
        exit_code: None,
    };
    loop {
        if let Some(code) = prompt.exit_code {
            return prompt.keep().map(|()| code);
        }
        match prompt.interpreter.take_play_request() {
            Some(request) => prompt.play(request)?,
            None => prompt.take_statement()?,
        }
    }
}

impl Prompt<'_> {
    fn take_statement(&mut self) -> Result<()> {
        let label = if self.statements.is_waiting() {
            "  … ".into()
        } else {
            format!("{}> ", self.interpreter.label())
        };
        match self.read(&label, Mode::Statements)? {
            Input::Line(typed) => self.run_line(&typed)?,
            Input::Cancelled => self.statements.discard(),
            Input::Ended => self.exit_code = Some(0),
        }
        Ok(())
    }

    fn keep(&mut self) -> Result<()> {
        self.autosaver.keep(self.interpreter).or_else(|error| self.interpreter.report(error))
    }

    /// Whatever has changed is on disk before the wait begins.
    fn read(&mut self, label: &str, mode: Mode) -> Result<Input> {
        self.keep()?;
        let cancel = &self.interpreter.environment().cancel;
        if cancel.is_requested() {
            self.editor.drop_rest_of_paste();
        }
        let input =
            self.editor.read(label, mode, self.interpreter.session(), self.interpreter.scope());
        cancel.clear();
        input
    }

    fn run_line(&mut self, line: &str) -> Result<()> {
        self.statements.count_lines_anew();
        let Some(script) = self.statements.push(line) else { return Ok(()) };
        let outcome =
            script.and_then(|script| self.interpreter.run(&script, Extent::Part, self.on_error));
        if let Some(Ending::Exit(code)) = self.shown(outcome)? {
            self.exit_code = Some(code);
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
}
