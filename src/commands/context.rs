//! What a handler works with.

use crate::environment::Environment;
use crate::history::History;
use crate::lang::Scope;
use crate::screen::{Screen, Style};
use crate::session::Session;

pub(crate) struct Context<'a> {
    pub session: &'a mut Session,
    pub history: &'a mut History,
    pub scope: &'a mut Scope,
    pub environment: &'a Environment,
    pub view: View,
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
