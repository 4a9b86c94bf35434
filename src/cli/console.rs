//! The console writes to standard output and standard error.

use std::io::{self, Write};

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use clap::builder::StyledStr;

use super::flags::Flags;
use super::{diagnostic, json};
use crate::error::{Error, ErrorKind, Result};
use crate::shell::{DEFAULT_WIDTH, Event, Output, event_text};

pub(super) struct Console {
    pub is_json: bool,
    pub colors_output: bool,
    pub colors_errors: bool,
}

impl Console {
    pub fn new(flags: &Flags) -> Self {
        Self {
            is_json: flags.json,
            colors_output: wants_color(flags.color, &io::stdout()),
            colors_errors: wants_color(flags.color, &io::stderr()),
        }
    }

    /// Flushes, since another program may be waiting for it.
    pub fn write(&self, text: &str) -> Result<()> {
        let mut stdout = AutoStream::always(io::stdout().lock());
        stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Error::output)
    }
}

/// Writes an error to stderr.
pub(super) fn complain(error: &Error, has_color: bool) {
    if error.kind() != ErrorKind::BrokenPipe {
        let width = terminal_size::terminal_size_of(io::stderr()).map(|(width, _)| width.0.into());
        let text = diagnostic::render(error, has_color, width);
        // There is nowhere left to tell of a failure to write an error.
        let _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
    }
}

/// Writes what clap has to say.
pub(super) fn write_styled(
    stream: impl RawStream + AsLockedWrite,
    text: &StyledStr,
    choice: clap::ColorChoice,
) -> io::Result<()> {
    let has_color = wants_color(choice, &stream);
    let text = if has_color { text.ansi().to_string() } else { text.to_string() };
    let mut stream = AutoStream::always(stream);
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

fn wants_color(choice: clap::ColorChoice, stream: &impl RawStream) -> bool {
    if choice != clap::ColorChoice::Auto {
        return choice == clap::ColorChoice::Always;
    }
    // anstream would color even a dumb terminal if `CI` is set.
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let is_allowed = !is_dumb || anstyle_query::clicolor_force();
    is_allowed && AutoStream::choice(stream) != ColorChoice::Never
}

impl Output for Console {
    fn screen_width(&self) -> Option<usize> {
        let of_terminal =
            || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
        let stated = || std::env::var("COLUMNS").ok()?.parse::<u16>().ok().map(usize::from);
        (!self.is_json).then(|| of_terminal().or_else(stated).unwrap_or(DEFAULT_WIDTH))
    }

    fn emit(&mut self, event: Event) -> Result<()> {
        for error in event.errors() {
            if !self.is_json || self.write(&json::error(error)).is_err() {
                complain(error, self.colors_errors);
            }
        }
        let text = match self.is_json {
            true => event.object().map(json::line),
            false => event_text::event(&event, self.colors_output),
        };
        text.map_or(Ok(()), |text| self.write(&text))
    }
}
