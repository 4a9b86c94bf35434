//! The interactive shell.

mod clock;
mod complete;
mod full_screen;
mod greeting;
mod highlight;
mod history;
mod input;
mod label;
mod line_editor;
mod play;
#[cfg(test)]
mod tests;

pub(crate) use self::full_screen::escapes_to_leave;
use self::input::{Input, LineInput, Mode};
use self::line_editor::LineEditor;
use crate::error::{Error, ErrorKind, Result};
use crate::lang::{Ending, OnError, Scope, StatementBuffer};
use crate::render::Style;
use crate::shell::{Autosaver, Extent, Interpreter, Output, Session};
use crate::store::record::GameRecord;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub on_error: OnError,
    pub has_color: bool,
    pub greets: bool,
}

/// What is settled before a script that ends at the prompt runs.
pub(crate) struct Opening {
    record: GameRecord,
    /// Unless a script has to run first, that waits for the first line, so that the prompt opens at once.
    is_prepared: bool,
}

impl Opening {
    pub fn new(interpreter: &mut Interpreter<impl Output>) -> Self {
        let record = interpreter.record().clone();
        // What fails here is tried again by the next window, and `restore` reads those files as they are.
        let _ = Autosaver::import_old_autosaves(
            &record,
            interpreter.session().registry,
            interpreter.environment(),
        );
        interpreter.prompt_state();
        Self { record, is_prepared: false }
    }

    /// Picks up what earlier windows left. What `set_up` then does is not worth an autosave.
    pub fn prepare<O: Output>(
        &mut self,
        interpreter: &mut Interpreter<O>,
        set_up: impl FnOnce(&mut Interpreter<O>) -> Result<()>,
    ) -> Result<()> {
        if std::mem::replace(&mut self.is_prepared, true) {
            return Ok(());
        }
        let Session { registry, generator, .. } = *interpreter.session();
        let mut earlier = Session::new(registry, generator);
        Autosaver::lend_memories(&self.record, &mut earlier);
        interpreter.inherit(earlier);
        set_up(interpreter)?;
        if self.record.path().is_some() {
            interpreter.start_autosaving();
        }
        Ok(())
    }

    /// Runs the prompt at the terminal, and gives the exit code.
    pub fn run(self, interpreter: &mut Interpreter<impl Output>, settings: Settings) -> Result<u8> {
        let mut editor = LineEditor::new(settings.has_color)?;
        interpreter.ask_with(editor.asking());
        self.run_with(&mut editor, interpreter, settings)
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
            opening: self,
            settings,
            last_failure: None,
            exit_code: None,
        };
        if settings.greets {
            prompt.greet()?;
        }
        loop {
            if let Some(code) = prompt.exit_code {
                return prompt.leave().map(|()| code);
            }
            let outcome = match prompt.interpreter.prompt_state().play_request.take() {
                Some(request) => prompt.play(request),
                None => prompt.take_statement(),
            };
            if let Err(error) = outcome {
                // The terminal or the pipe has gone, but the last line's moves were made.
                prompt.interpreter.autosave(Autosaver::leave);
                return Err(error);
            }
        }
    }
}

struct Prompt<'a, O> {
    interpreter: &'a mut Interpreter<O>,
    input: &'a mut dyn LineInput,
    statements: StatementBuffer,
    opening: Opening,
    settings: Settings,
    /// Why saving fails, as it was last told.
    last_failure: Option<String>,
    /// Set by `exit`.
    exit_code: Option<u8>,
}

impl<O: Output> Prompt<'_, O> {
    fn say(&mut self, style: Style, sentence: &str) -> Result<()> {
        self.interpreter.notify(|out| out.say(style, sentence))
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
        self.save_with(Autosaver::keep, "the autosave failed")
    }

    fn leave(&mut self) -> Result<()> {
        self.last_failure = None;
        self.save_with(Autosaver::leave, "the latest moves were not saved")
    }

    /// Tells of a failure that is new, and of what has happened to the file.
    fn save_with(
        &mut self,
        keep: fn(&mut Autosaver, &Session, &Scope),
        outcome: &str,
    ) -> Result<()> {
        let Some(autosaver) = self.interpreter.autosave(keep) else { return Ok(()) };
        let (failure, notices) = (autosaver.failure().cloned(), autosaver.take_notices());
        notices.iter().try_for_each(|notice| self.say(Style::Marked, notice))?;
        let told =
            std::mem::replace(&mut self.last_failure, failure.as_ref().map(Error::to_string));
        match failure {
            _ if told == self.last_failure => Ok(()),
            None => self.say(Style::Good, "Saving works again, and every move is saved."),
            Some(error) => {
                let help =
                    self.exit_code.is_none().then(|| "`save FILE` keeps the game elsewhere".into());
                self.interpreter.report(error.within(outcome).or_help(help))
            }
        }
    }

    /// Whatever has changed is on disk before the wait begins.
    fn read(&mut self, label: &str, mode: Mode) -> Result<Input> {
        self.autosave()?;
        let cancel = &self.interpreter.environment().cancel;
        if cancel.is_requested() {
            self.input.pasted().clear();
        }
        let label =
            format!("{}{label}", if self.last_failure.is_some() { "[not saved] " } else { "" });
        let input =
            self.input.read(&label, mode, self.interpreter.session(), self.interpreter.scope());
        cancel.clear();
        input
    }

    fn run_line(&mut self, line: &str) -> Result<()> {
        self.opening.prepare(self.interpreter, |_| Ok(()))?;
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
