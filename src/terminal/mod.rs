//! The terminal has the prompt, and two drawings of `play`: the full screen, and lines.

mod complete;
mod countdown;
mod full_screen;
mod greeting;
mod highlight;
mod history;
mod input;
mod label;
mod line_editor;
mod play_by_lines;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::full_screen::FullScreen;
use self::input::{LineInput, Mode, Reading};
use self::line_editor::LineEditor;
use crate::error::{Error, Result};
use crate::lang::{OnError, StatementBuffer};
use crate::phrase::quote;
use crate::play::{Play, PlayableGame};
use crate::shell::{Autosaver, Interpreter, PlayRequest, Session};
use crate::system::record::RecordFile;

/// When this is set to anything, `play` uses plain lines, as a screen reader needs them.
const ACCESSIBLE: &str = "ACCESSIBLE";

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub games: &'static [&'static PlayableGame],
    pub on_error: OnError,
    pub has_color: bool,
    pub greets: bool,
}

/// This much is settled before a script that ends at the prompt runs.
pub(crate) struct Opening {
    file: Option<Rc<RecordFile>>,
    /// Unless a script has to run first, that waits for the first line, so that the prompt opens at once.
    is_prepared: bool,
}

impl Opening {
    pub fn new(interpreter: &mut Interpreter, file: Option<Rc<RecordFile>>) -> Self {
        let (games, environment) = (interpreter.session().games, interpreter.environment());
        if let Some(file) = &file {
            // What fails here is tried again by the next window.
            let _ = file.import_old_autosaves(|save, folder| {
                Autosaver::games_in(save, folder, games, environment)
            });
        }
        interpreter.prompt_state();
        Self { file, is_prepared: false }
    }

    /// Picks up what earlier windows left. What `set_up` then does is not worth an autosave.
    pub fn prepare(
        &mut self,
        interpreter: &mut Interpreter,
        set_up: impl FnOnce(&mut Interpreter) -> Result<()>,
    ) -> Result<()> {
        if std::mem::replace(&mut self.is_prepared, true) {
            return Ok(());
        }
        let Session { games, generator, .. } = *interpreter.session();
        let mut earlier = Session::new(games, generator);
        Autosaver::lend_memories(interpreter.record(), &mut earlier);
        interpreter.inherit(earlier);
        set_up(interpreter)?;
        if self.file.is_some() {
            interpreter.start_autosaving();
        }
        Ok(())
    }

    /// Runs the prompt at the terminal, and gives the exit code.
    pub fn run(self, interpreter: &mut Interpreter, settings: Settings) -> Result<u8> {
        let mut editor = LineEditor::new(settings.has_color)?;
        interpreter.ask_with(editor.asking());
        self.run_with(&mut editor, interpreter, settings)
    }

    fn run_with(
        self,
        input: &mut dyn LineInput,
        interpreter: &mut Interpreter,
        settings: Settings,
    ) -> Result<u8> {
        let mut prompt = Prompt {
            statements: StatementBuffer::new("<prompt>", interpreter.environment().clone()),
            interpreter,
            input,
            opening: self,
            settings,
        };
        if settings.greets {
            prompt.greet()?;
        }
        loop {
            if let Some(code) = prompt.interpreter.prompt_state().exit_code {
                return prompt.interpreter.autosave(true).map(|()| code);
            }
            let outcome = match prompt.interpreter.prompt_state().play_request.take() {
                Some(request) => prompt.play(request),
                None => prompt.take_statement(),
            };
            if let Err(error) = outcome {
                // The terminal or the pipe has gone, but the last line's moves were made.
                let _ = prompt.interpreter.autosave(true);
                return Err(error);
            }
        }
    }
}

struct Prompt<'a> {
    interpreter: &'a mut Interpreter,
    input: &'a mut dyn LineInput,
    statements: StatementBuffer,
    opening: Opening,
    settings: Settings,
}

impl Prompt<'_> {
    /// Names the current game, and tells where it stands.
    fn label(&self) -> String {
        let session = self.interpreter.session();
        let Some(game) = session.current else { return "wordgames".into() };
        match (game.label)(session, &self.interpreter.environment().cancel) {
            Some(state) => format!("{} ({state})", game.name),
            None => game.name.into(),
        }
    }

    fn take_statement(&mut self) -> Result<()> {
        let label = match self.statements.is_waiting() {
            true => "  … ".into(),
            false => format!("{}> ", self.label()),
        };
        // Whatever has changed is on disk before the wait begins.
        self.interpreter.autosave(false)?;
        match self.read(&label, Mode::Statements)? {
            Reading::Line(typed) => self.run_line(&typed)?,
            Reading::Cancelled => self.statements.discard(),
            Reading::Ended => self.interpreter.prompt_state().exit_code = Some(0),
        }
        Ok(())
    }

    fn play(&mut self, request: PlayRequest) -> Result<()> {
        let is_accessible = || std::env::var_os(ACCESSIBLE).is_some_and(|value| !value.is_empty());
        let has_screen = request.wants_screen.unwrap_or_else(|| !is_accessible())
            && self.interpreter.screen_width().is_some()
            && self.input.has_capable_terminal();
        let Settings { games, on_error, has_color, .. } = self.settings;
        let mut play = Play::new(self.interpreter, games, request, on_error);
        if has_screen {
            FullScreen::run(&mut play, self.interpreter, self.input.pasted(), has_color)?;
        } else {
            self.play_by_lines(&mut play)?;
        }
        play.sum_up(self.interpreter)
    }

    fn read(&mut self, label: &str, mode: Mode) -> Result<Reading> {
        let cancel = &self.interpreter.environment().cancel;
        if cancel.is_requested() {
            self.input.pasted().clear();
        }
        let warning = if self.interpreter.is_saved() { "" } else { "[not saved] " };
        let input = self.input.read(&format!("{warning}{label}"), mode, self.interpreter);
        cancel.clear();
        input
    }

    fn run_line(&mut self, line: &str) -> Result<()> {
        self.opening.prepare(self.interpreter, |_| Ok(()))?;
        if !self.statements.is_waiting()
            && let Some(command) = line.trim().strip_prefix('/')
        {
            let command = quote(command);
            let help = format!("`play` goes back to the game, and here the command is {command}");
            let error = Error::syntax("a `/` is only for `play`").with_help(help);
            return self.interpreter.report(error);
        }
        self.statements.count_lines_anew();
        let Some(script) = self.statements.push(line) else { return Ok(()) };
        self.interpreter.run_typed(script, self.settings.on_error)
    }
}
