//! What a handler works with.

use super::PlayRequest;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::Scope;
use crate::render::{Screen, Style};
use crate::session::{Journal, Session, UndoStack};

pub(crate) struct Context<'a> {
    pub session: &'a mut Session,
    pub history: &'a mut UndoStack,
    pub journal: &'a Journal,
    pub scope: &'a mut Scope,
    pub environment: &'a Environment,
    pub play_request: &'a mut Option<PlayRequest>,
    pub view: View,
    /// Set by a command that would mean something else if a replay repeated it as typed.
    pub replayed_as: Option<String>,
    pub outlet: &'a mut dyn CommandSink,
}

/// Takes what a command gives out before it has finished.
pub(crate) trait CommandSink {
    /// Reports the error if the run is to keep going, and otherwise fails with it.
    fn go_on_after(&mut self, error: Error) -> Result<()>;

    /// As `print` does.
    fn print(&mut self, text: &str) -> Result<()>;
}

/// For a command that is only looked at.
pub(crate) struct NoOutlet;

impl CommandSink for NoOutlet {
    fn go_on_after(&mut self, error: Error) -> Result<()> {
        Err(error)
    }

    fn print(&mut self, _: &str) -> Result<()> {
        Ok(())
    }
}

/// The screen of one command. There is none if it runs quietly or for JSON.
pub(crate) struct View {
    pub screen: Option<Screen>,
    is_muted: bool,
}

impl View {
    pub fn new(screen: Option<Screen>) -> Self {
        Self { screen, is_muted: false }
    }

    /// Leaves the screen blank from here on.
    pub(super) fn mute(&mut self) {
        self.is_muted = true;
    }

    /// Draws only if someone will look.
    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Screen)) {
        if let Some(screen) = self.screen.as_mut().filter(|_| !self.is_muted) {
            draw(screen);
        }
    }

    pub(super) fn say(&mut self, sentence: impl std::fmt::Display) {
        self.draw(|out| out.say(Style::Plain, sentence));
    }

    pub(super) fn warn(&mut self, sentence: impl std::fmt::Display) {
        self.draw(|out| out.say(Style::Marked, sentence));
    }

    /// Tells that `what`, a game in progress, has just been given up.
    pub(super) fn replaced(&mut self, what: &str) {
        self.draw(|out| {
            out.say(Style::Faint, format!("This replaces {what}; `undo` brings it back."))
        });
    }
}
