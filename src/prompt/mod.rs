//! The interactive shell.

mod autosaver;
mod clock;
mod complete;
mod highlight;
mod history;
mod input;
mod label;
mod line_editor;
mod play;
#[cfg(test)]
mod tests;

use self::autosaver::Autosaver;
use self::input::{Input, LineInput, Mode};
use self::line_editor::LineEditor;
use crate::error::{Error, ErrorKind, Result};
use crate::general::ways_to_play;
use crate::lang::{Ending, OnError, StatementBuffer};
use crate::render::{Screen, Style};
use crate::shell::{Event, Extent, GameId, Interpreter, Moves, Output};

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub on_error: OnError,
    pub has_color: bool,
    pub greets: bool,
}

/// What is settled before a script that ends at the prompt runs.
pub(crate) struct Opening {
    autosaver: Autosaver,
    /// The sentence that offers `restore`.
    offer: Option<String>,
}

impl Opening {
    /// Picks up what earlier windows left. What `set_up` then does is not worth an autosave.
    pub fn prepare<O: Output>(
        interpreter: &mut Interpreter<O>,
        set_up: impl FnOnce(&mut Interpreter<O>) -> Result<()>,
    ) -> Result<Self> {
        let offer = autosaver::pick_up(interpreter);
        set_up(interpreter)?;
        Ok(Self { autosaver: Autosaver::new(interpreter), offer })
    }

    /// Runs the prompt at the terminal, and gives the exit code.
    pub fn run(self, interpreter: &mut Interpreter<impl Output>, settings: Settings) -> Result<u8> {
        self.run_with(&mut LineEditor::new(settings.has_color)?, interpreter, settings)
    }

    fn run_with(
        self,
        input: &mut dyn LineInput,
        interpreter: &mut Interpreter<impl Output>,
        settings: Settings,
    ) -> Result<u8> {
        let mut prompt = Prompt {
            statements: StatementBuffer::new("<prompt>", interpreter.environment().clone()),
            interpreter,
            input,
            autosaver: self.autosaver,
            settings,
            moves: Vec::new(),
            exit_code: None,
        };
        if settings.greets {
            prompt.greet(self.offer)?;
        }
        loop {
            if let Some(code) = prompt.exit_code {
                return prompt.autosave().map(|()| code);
            }
            match prompt.interpreter.prompt_state().play_request.take() {
                Some(request) => prompt.play(request)?,
                None => prompt.take_statement()?,
            }
        }
    }
}

struct Prompt<'a, O> {
    interpreter: &'a mut Interpreter<O>,
    input: &'a mut dyn LineInput,
    statements: StatementBuffer,
    autosaver: Autosaver,
    settings: Settings,
    /// Those of each game that has been played, which may hold a stopped clock.
    moves: Vec<(GameId, Box<dyn Moves>)>,
    /// Set by `exit`.
    exit_code: Option<u8>,
}

impl<O: Output> Prompt<'_, O> {
    fn greet(&mut self, offer: Option<String>) -> Result<()> {
        let ways = ways_to_play(self.interpreter.session().registry);
        let greeting = format!(
            "Type {ways}. `help` lists the commands, Tab completes them, and Ctrl-D leaves."
        );
        self.say(Style::Strong, concat!("wordgames ", env!("CARGO_PKG_VERSION")))?;
        self.say(Style::Plain, &greeting)?;
        offer.map_or(Ok(()), |offer| self.say(Style::Marked, &offer))
    }

    fn say(&mut self, style: Style, sentence: &str) -> Result<()> {
        let output = self.interpreter.output_mut();
        let Some(mut screen) = output.screen_width().map(Screen::new) else { return Ok(()) };
        screen.say(style, sentence);
        output.emit(Event::Notice(&screen))
    }

    /// The current game, and where it stands.
    fn label(&self) -> String {
        let session = self.interpreter.session();
        let Some(game) = session.current else { return "wordgames".into() };
        match (game.label)(session, &self.interpreter.environment().cancel) {
            Some(state) => format!("{} ({state})", game.name),
            None => game.name.into(),
        }
    }

    fn take_statement(&mut self) -> Result<()> {
        let label = if self.statements.is_waiting() {
            "  … ".into()
        } else {
            format!("{}> ", self.label())
        };
        match self.read(&label, Mode::Statements)? {
            Input::Line(typed) => self.run_line(&typed)?,
            Input::Cancelled => self.statements.discard(),
            Input::Ended => self.exit_code = Some(0),
        }
        Ok(())
    }

    fn autosave(&mut self) -> Result<()> {
        self.autosaver.keep(self.interpreter).or_else(|error| self.interpreter.report(error))
    }

    /// Whatever has changed is on disk before the wait begins.
    fn read(&mut self, label: &str, mode: Mode) -> Result<Input> {
        self.autosave()?;
        let cancel = &self.interpreter.environment().cancel;
        if cancel.is_requested() {
            self.input.drop_rest_of_paste();
        }
        let input =
            self.input.read(label, mode, self.interpreter.session(), self.interpreter.scope());
        cancel.clear();
        input
    }

    fn run_line(&mut self, line: &str) -> Result<()> {
        self.statements.count_lines_anew();
        let Some(script) = self.statements.push(line) else { return Ok(()) };
        let on_error = self.settings.on_error;
        match script.and_then(|script| self.interpreter.run(&script, Extent::Part, on_error)) {
            Ok(Ending::Exit(code)) => self.exit_code = Some(code),
            Ok(_) => {}
            Err(error) => self.report(error)?,
        }
        Ok(())
    }

    /// Shows an error and goes on, unless the output itself has failed.
    fn report(&mut self, error: Error) -> Result<()> {
        if error.ends_run() && error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
        self.interpreter.report(error)
    }
}
