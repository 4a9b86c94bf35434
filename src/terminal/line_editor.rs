//! Reads a line, with history, completion and highlighting.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::IsTerminal;
use std::rc::Rc;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hinter, HistoryHinter};
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Context, Editor};

use super::history::HistoryFile;
use super::input::{LineInput, Mode, Printer, Reading};
use super::label::Label;
use super::{complete, highlight};
use crate::error::{Error, Result};
use crate::lang::Scope;
use crate::render::{Style, paint};
use crate::shell::{Ask, Interpreter, Registry, Session};
use crate::system::tty;
use crate::text::escape::harmless;
use crate::text::with_plain_newlines;

const HISTORY_LINES: usize = 5000;
const ESCAPE_MILLISECONDS: u16 = 300;

pub(super) struct LineEditor {
    editor: Rc<RefCell<Editor<Helper, DefaultHistory>>>,
    history: Option<HistoryFile>,
    /// A paste comes as one piece, but is handed on line by line.
    pasted: VecDeque<String>,
    has_color: bool,
}

/// This much is known while one line is being typed.
struct Helper {
    registry: &'static Registry,
    session: Session,
    scope: Scope,
    is_playing: bool,
    has_color: bool,
}

fn terminal_failure(error: ReadlineError) -> Error {
    Error::file(error.to_string()).within("cannot use the terminal")
}

impl LineEditor {
    pub fn new(has_color: bool) -> Result<Self> {
        let config = Config::builder().max_history_size(HISTORY_LINES).map_err(terminal_failure)?;
        // The prompt goes to the terminal itself, so that redirected output holds only results.
        let config = config.behavior(Behavior::PreferTerm).completion_type(CompletionType::List);
        let config =
            config.color_mode(if has_color { ColorMode::Forced } else { ColorMode::Disabled });
        // Or a lone Escape would swallow the next key, however late that came.
        let config = config.keyseq_timeout(Some(ESCAPE_MILLISECONDS)).build();
        let mut editor = Editor::with_config(config.clone()).map_err(terminal_failure)?;
        let history = HistoryFile::find(config);
        if let Some(file) = &history {
            // The prompt works without a history, so neither here nor in writing is that an error.
            let _ = file.load_into(editor.history_mut());
        }
        Ok(Self { editor: Rc::new(editor.into()), history, pasted: VecDeque::new(), has_color })
    }

    /// Lets a command ask a question. The rest of a paste is never taken for the answer.
    pub fn asking(&self) -> Ask {
        let editor = self.editor.clone();
        Rc::new(move |question| {
            let answer = tty::set_aside(|| editor.borrow_mut().readline(&*harmless(question)));
            answer.is_ok_and(|answer| matches!(&*answer.trim().to_lowercase(), "y" | "yes"))
        })
    }
}

impl LineInput for LineEditor {
    fn read(&mut self, label: &str, mode: Mode, shell: &Interpreter) -> Result<Reading> {
        if let Some(line) = self.pasted.pop_front() {
            return Ok(Reading::Line(line));
        }
        let (is_playing, deadline) = match mode {
            Mode::Statements => (false, None),
            Mode::Moves { deadline } => (true, deadline),
        };
        let mut editor = self.editor.borrow_mut();
        editor.set_helper(Some(Helper {
            registry: shell.registry(),
            session: shell.session().clone(),
            scope: shell.scope().clone(),
            is_playing,
            has_color: self.has_color,
        }));
        let line = editor.readline(&Label::new(label, deadline, self.has_color));
        // The copy of the variables would make the next change to one copy them all.
        editor.set_helper(None);
        match line {
            Ok(line) => {
                if !is_playing && editor.add_history_entry(&line).unwrap_or(false) {
                    let _ = self.history.as_ref().map(|file| file.append(&line));
                }
                self.pasted = with_plain_newlines(line).lines().map(String::from).collect();
                Ok(Reading::Line(self.pasted.pop_front().unwrap_or_default()))
            }
            Err(ReadlineError::Interrupted) => Ok(Reading::Cancelled),
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                Ok(Reading::Cancelled)
            }
            Err(ReadlineError::Eof) => Ok(Reading::Ended),
            Err(error) => Err(terminal_failure(error)),
        }
    }

    fn pasted(&mut self) -> &mut VecDeque<String> {
        &mut self.pasted
    }

    fn has_capable_terminal(&self) -> bool {
        // The editor has the same list of terminals that cannot move the cursor.
        let term = std::env::var("TERM").unwrap_or_default();
        let is_plain = ["dumb", "cons25", "emacs"].contains(&term.as_str());
        let has_size = terminal_size::terminal_size_of(std::io::stdout()).is_some();
        !is_plain && has_size && std::io::stdin().is_terminal()
    }

    fn printer(&mut self) -> Option<Printer> {
        Some(Box::new(self.editor.borrow_mut().create_external_printer().ok()?))
    }
}

impl Helper {
    /// Tells where the statement starts, unless the line is a move.
    fn statement_start(&self, line: &str) -> Option<usize> {
        if self.is_playing { line.starts_with('/').then_some(1) } else { Some(0) }
    }
}

impl rustyline::Helper for Helper {}

impl Validator for Helper {}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Some(start) = self.statement_start(&line[..cursor]) else {
            return Ok((cursor, Vec::new()));
        };
        let (word_start, candidates) =
            complete::candidates(&line[start..cursor], self.registry, &self.session, &self.scope);
        Ok((start + word_start, candidates))
    }
}

impl Hinter for Helper {
    type Hint = String;

    /// Without color a hint could not be told from what was typed. Old guesses may be answers.
    fn hint(&self, line: &str, cursor: usize, context: &Context) -> Option<String> {
        let is_wanted = self.has_color && !self.is_playing;
        let hint = HistoryHinter::new().hint(line, cursor, context).filter(|_| is_wanted)?;
        let whole = format!("{line}{hint}").to_lowercase();
        let mut guessing = self.registry.guessing_commands();
        let has_guesses = guessing.any(|command| whole.contains(&format!("{command} ")));
        (!has_guesses && !hint.contains(char::is_control)).then_some(hint)
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let Some(start) = self.statement_start(line) else { return line.into() };
        let pieces = highlight::pieces(&line[start..], self.registry, &self.scope);
        let painted: String =
            pieces.iter().map(|&(style, text)| paint(style, text, true)).collect();
        format!("{}{painted}", &line[..start]).into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        paint(Style::Faint, hint, true).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}
