//! Every failure has one type, with a kind, a cause in plain words, and the place where it was.

use std::fmt;
use std::io;
use std::sync::Arc;

use crate::source::{Place, Source, Span};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind tells what sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A script does not parse, or names a command that does not exist.
    Syntax,
    /// A command, function or operator was given something that it does not take.
    Usage,
    /// The rules of the game do not allow it.
    Rule,
    /// A file could not be read, understood or written.
    File,
    /// A documented limit was passed.
    Limit,
    /// An `expect` did not hold.
    Expect,
    /// The user pressed Ctrl-C.
    Interrupted,
    /// Whoever was reading the output has gone.
    BrokenPipe,
}

impl ErrorKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::Usage => "usage",
            Self::Rule => "rule",
            Self::File | Self::BrokenPipe => "file",
            Self::Limit => "limit",
            Self::Expect => "expect",
            Self::Interrupted => "interrupted",
        }
    }

    pub(crate) fn exit_code(self) -> u8 {
        match self {
            Self::Expect => 1,
            Self::Syntax => 2,
            Self::Usage | Self::Rule | Self::File | Self::Limit => 3,
            Self::Interrupted => 130,
            Self::BrokenPipe => 141,
        }
    }
}

/// An error is a failure, with its cause and any advice. `Display` gives the whole message.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    cause: String,
    notes: Vec<String>,
    /// The last note leads up to this line to paste, which is never broken.
    command: Option<String>,
    help: Option<String>,
    span: Option<Span>,
    source: Option<Arc<Source>>,
    calls: Vec<Caller>,
    ends_run: bool,
}

/// A caller is a call of a `def`, or a `source`, that was under way when an error happened.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub name: Arc<str>,
    pub place: Place,
}

impl Error {
    /// Tells what sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Gives the place in its script, if it was in one. Lines and characters count from 1.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.place().map(|place| place.line_and_column())
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.into(),
            notes: Vec::new(),
            command: None,
            help: None,
            span: None,
            source: None,
            calls: Vec::new(),
            ends_run: matches!(kind, ErrorKind::Interrupted | ErrorKind::BrokenPipe),
        }))
    }

    pub(crate) fn syntax(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, cause)
    }

    pub(crate) fn usage(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, cause)
    }

    pub(crate) fn rule(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Rule, cause)
    }

    pub(crate) fn file(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::File, cause)
    }

    pub(crate) fn limit(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, cause)
    }

    /// Reports a failed read or write, in the system's words without its error number.
    pub(crate) fn io(error: &io::Error) -> Self {
        if let Some(own) = error.get_ref().and_then(|cause| cause.downcast_ref::<Self>()) {
            return own.clone();
        }
        // This is the cause that scripts expect most often, and so it reads alike on every system.
        if error.kind() == io::ErrorKind::NotFound {
            return Self::file("no such file or directory");
        }
        let text = error.to_string();
        let words = text.split(" (os error").next().unwrap_or_default();
        Self::file(words.trim_end_matches('.').to_lowercase())
    }

    pub(crate) fn thread(error: io::Error) -> Self {
        Self::io(&error).within("cannot start a thread")
    }

    /// Tells what is wrong with some JSON, without the place, which callers word themselves.
    pub(crate) fn json(error: &serde_json::Error) -> Self {
        Self::file(error.to_string().split(" at line ").next().unwrap_or_default())
    }

    /// Reports a failed write to stdout. There is no use going on after one.
    pub(crate) fn output(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::new(ErrorKind::BrokenPipe, "the output was closed");
        }
        Self::io(&error).within("cannot write the output").ending_run()
    }

    /// Makes this an error that nothing may get past.
    pub(crate) fn ending_run(mut self) -> Self {
        self.0.ends_run = true;
        self
    }

    /// Makes the failure of a script that a command has run an ordinary failure of that command.
    pub(crate) fn contained(mut self) -> Self {
        self.0.ends_run = self.0.kind == ErrorKind::Interrupted;
        if matches!(self.0.kind, ErrorKind::Expect | ErrorKind::Syntax) {
            self.0.kind = ErrorKind::File;
        }
        self
    }

    /// Puts `context` before the cause, as in "words.txt, line 3: cause".
    pub(crate) fn within(mut self, context: impl fmt::Display) -> Self {
        if !self.0.ends_run {
            self.0.cause = format!("{context}: {}", self.0.cause);
        }
        self
    }

    /// Blames a file, and a line of it if one is known, for what it holds.
    pub(crate) fn in_file(mut self, name: &str, line: Option<usize>) -> Self {
        if matches!(self.0.kind, ErrorKind::Usage | ErrorKind::Rule) {
            self.0.kind = ErrorKind::File;
        }
        match line {
            Some(line) => self.within(format_args!("{name}, line {line}")),
            None => self.within(name),
        }
    }

    /// Blames a save, in which the advice and the places of the original error mean nothing.
    pub(crate) fn in_save(self, name: &str) -> Self {
        if self.ends_run() {
            return self;
        }
        Self::file(self.0.cause).within(format_args!("{name} is damaged"))
    }

    pub(crate) fn with_note(mut self, note: impl Into<String>) -> Self {
        self.0.notes.push(note.into());
        self
    }

    pub(crate) fn with_command(mut self, note: &str, command: String) -> Self {
        self.0.command = Some(command);
        self.with_note(note)
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        self.or_help(Some(help.into()))
    }

    /// Adds advice, if there is some and the error has none yet.
    pub(crate) fn or_help(mut self, help: Option<String>) -> Self {
        self.0.help = self.0.help.take().or(help);
        self
    }

    /// Points at `span`, unless something narrower has been blamed already.
    pub(crate) fn at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    /// Says which script the span is in, and which calls led there. The first to say so wins.
    pub(crate) fn in_source(mut self, source: &Arc<Source>, calls: &[Caller]) -> Self {
        if self.0.source.is_some() {
            return self;
        }
        self.0.source = Some(source.clone());
        self.called_from(calls.iter())
    }

    /// The calls come outermost first.
    pub(crate) fn called_from<'a>(
        mut self,
        calls: impl DoubleEndedIterator<Item = &'a Caller>,
    ) -> Self {
        self.0.calls = calls.rev().cloned().collect();
        self
    }

    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }

    pub(crate) fn notes(&self) -> &[String] {
        &self.0.notes
    }

    pub(crate) fn command(&self) -> Option<&str> {
        self.0.command.as_deref()
    }

    pub(crate) fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    pub(crate) fn span(&self) -> Option<Span> {
        self.0.span
    }

    pub(crate) fn place(&self) -> Option<Place> {
        Some(Place { source: self.0.source.clone()?, span: self.0.span? })
    }

    /// The innermost call comes first.
    pub(crate) fn calls(&self) -> &[Caller] {
        &self.0.calls
    }

    /// Tells whether neither `try`, `expect error`, `test` nor `--keep-going` may get past it.
    pub(crate) fn ends_run(&self) -> bool {
        self.0.ends_run
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.cause)?;
        self.0.notes.iter().try_for_each(|note| write!(f, "; {note}"))?;
        self.0.command.iter().try_for_each(|command| write!(f, " {command}"))?;
        self.0.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for Error {}
