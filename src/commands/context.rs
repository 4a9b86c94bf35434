//! What a handler works with.

use super::PlayRequest;
use crate::base::environment::Environment;
use crate::base::error::{Error, Result};
use crate::base::screen::{Screen, Style};
use crate::lang::Scope;
use crate::session::{History, Journal, Session};

pub(crate) struct Context<'a> {
    pub session: &'a mut Session,
    pub history: &'a mut History,
    pub journal: &'a Journal,
    pub scope: &'a mut Scope,
    pub environment: &'a Environment,
    pub play_request: &'a mut Option<PlayRequest>,
    pub view: View,
    /// Set by a command that would mean something else if a replay repeated it as typed.
    pub replayed_as: Option<String>,
    /// Under `--keep-going`, where to report the errors that a command goes on after.
    pub report: Option<&'a mut dyn FnMut(Error) -> Result<()>>,
}

impl Context<'_> {
    /// Reports the error if the run is to keep going, and otherwise fails with it.
    pub(super) fn go_on_after(&mut self, error: Error) -> Result<()> {
        match &mut self.report {
            Some(report) if !error.ends_run() => report(error),
            _ => Err(error),
        }
    }
}

/// The screen of one command. There is none if it runs quietly or for JSON.
pub(crate) struct View(pub Option<Screen>);

impl View {
    /// Draws only if someone will look.
    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Screen)) {
        if let Some(screen) = &mut self.0 {
            draw(screen);
        }
    }

    pub(super) fn say(&mut self, sentence: impl std::fmt::Display) {
        self.draw(|out| out.say(Style::Plain, sentence));
    }

    /// Tells that `what`, a game in progress, has just been given up.
    pub(super) fn replaced(&mut self, what: &str) {
        self.draw(|out| {
            out.say(Style::Faint, format!("This replaces {what}; `undo` brings it back."))
        });
    }
}
