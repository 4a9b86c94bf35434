//! A run gives out events, which are then made into text or JSON.

use crate::error::{Error, Result};
use crate::lang::{Record, Value, Verdict, record};
use crate::render::{Screen, Style};
use crate::source::Place;

/// Screens have so many columns where no terminal tells.
pub(crate) const DEFAULT_WIDTH: usize = 80;

pub(crate) enum Event<'a> {
    /// A `def` command has no screen, and neither has any command if none was asked for.
    Result {
        command: &'a str,
        value: &'a Value,
        screen: Option<&'a Screen>,
    },
    Printed(&'a str),
    /// A notice is a sentence from the prompt itself. There is none if screens are not wanted.
    Notice(&'a Screen),
    Failed(&'a Error),
    TestBegan,
    TestEnded(&'a Verdict),
}

impl Event<'_> {
    /// Gives what JSON output has of the event, apart from its errors.
    pub fn object(&self) -> Option<Record> {
        Some(match self {
            Self::Result { command, value: Value::Record(fields), .. } => {
                record! { command: *command }.and(fields)
            }
            Self::Result { command, value, .. } => {
                record! { command: *command, value: Value::clone(value) }
            }
            Self::Printed(text) => record! { command: "print", text: *text },
            Self::TestEnded(verdict) => {
                record! { command: "test", name: &verdict.name, passed: verdict.failures.is_empty() }
            }
            Self::Notice(_) | Self::Failed(_) | Self::TestBegan => return None,
        })
    }

    pub fn errors(&self) -> &[Error] {
        match self {
            Self::Failed(error) => std::slice::from_ref(error),
            Self::TestEnded(verdict) => &verdict.failures,
            _ => &[],
        }
    }
}

pub(crate) trait Output: std::any::Any {
    /// Gives the columns that a screen may use, or nothing if screens are not wanted.
    fn screen_width(&self) -> Option<usize>;

    fn emit(&mut self, event: Event) -> Result<()>;
}

/// A reporter passes events on, and notes whether any was a failure.
pub(super) struct Reporter {
    pub output: Box<dyn Output>,
    /// While `play` has the whole terminal, events are drawn here in place of the output.
    pub captured: Option<Screen>,
    /// This is the exit code of the first failure that the run went on after.
    pub first_failure: Option<u8>,
}

impl Reporter {
    pub fn report(&mut self, error: &Error) -> Result<()> {
        self.first_failure.get_or_insert(error.kind().exit_code());
        self.emit(Event::Failed(error))
    }

    pub fn screen_width(&self) -> Option<usize> {
        self.captured.as_ref().map(Screen::width).or_else(|| self.output.screen_width())
    }

    pub fn emit(&mut self, event: Event) -> Result<()> {
        /// A loop may print without end, and nobody would page through so much.
        const MOST_RUNS: usize = 20_000;
        let Some(out) = &mut self.captured else { return self.output.emit(event) };
        if out.runs().len() > MOST_RUNS
            || out.runs().last().is_some_and(|(_, run)| run.len() > 1 << 20)
        {
            return Ok(());
        }
        event.errors().iter().for_each(|error| out.say(Style::Bad, error));
        match event {
            Event::Result { screen: Some(screen), .. } | Event::Notice(screen) => {
                out.append(screen)
            }
            Event::Result { value, .. } => out.say(Style::Plain, value),
            Event::Printed(text) => out.say(Style::Plain, text),
            Event::TestEnded(verdict) if verdict.failures.is_empty() => {
                out.say(Style::Good, format!("ok {}", verdict.name))
            }
            Event::Failed(_) | Event::TestBegan | Event::TestEnded(_) => {}
        }
        Ok(())
    }
}

/// A sink passes on what a command gives out before it has finished.
pub(crate) struct CommandSink<'a> {
    pub(super) reporter: &'a mut Reporter,
    pub(super) keeps_going_at: Option<&'a Place>,
}

impl CommandSink<'_> {
    /// Reports the error if the run is to keep going, and otherwise fails with it.
    pub fn go_on_after(&mut self, error: Error) -> Result<()> {
        let Some(place) = self.keeps_going_at.filter(|_| !error.ends_run()) else {
            return Err(error);
        };
        self.reporter.report(&error.at(place.span).in_source(&place.source, &[]))
    }

    pub fn print(&mut self, text: &str) -> Result<()> {
        self.reporter.emit(Event::Printed(text))
    }
}
