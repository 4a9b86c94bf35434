//! A handler reaches everything through its context.

use std::fmt::Display;
use std::rc::Rc;

use super::command::{Args, Command};
use super::output::CommandSink;
use super::undo_stack::UndoStack;
use super::{Autosaver, GameId, Journal, OwnFiles, Registry, Session, TableServer};
use crate::calendar::Day;
use crate::environment::Environment;
use crate::error::Result;
use crate::lang::{Record, Scope, Value};
use crate::render::{Screen, Style};
use crate::store::record::GameRecord;
use crate::work::cancel::Cancel;

pub(crate) struct Context<'a> {
    /// This is a copy, which is dropped if the handler fails.
    pub session: &'a mut Session,
    pub registry: &'static Registry,
    pub undo_stack: &'a mut UndoStack,
    pub journal: &'a Journal,
    pub scope: &'a mut Scope,
    pub environment: &'a Environment,
    pub own_files: &'a OwnFiles,
    pub(super) record: &'a Rc<dyn GameRecord>,
    pub(super) server: Option<&'a dyn TableServer>,
    /// There is no prompt unless the run is at one, or will end there.
    pub prompt: Option<&'a mut PromptState>,
    /// This game was current before the command.
    pub previous_game: Option<GameId>,
    /// The games of a `test` block are not to be kept.
    pub is_in_test: bool,
    pub view: View,
    pub replay: Replay,
    pub sink: CommandSink<'a>,
}

impl<'a> Context<'a> {
    pub fn cancel(&self) -> &'a Cancel {
        &self.environment.cancel
    }

    /// Gives the record of games, with all that has been played in this window so far.
    pub fn record(&mut self) -> &'a (dyn GameRecord + 'static) {
        let autosaver = self.prompt.as_mut().and_then(|prompt| prompt.autosaver.as_mut());
        if let Some(autosaver) = autosaver.filter(|_| !self.is_in_test) {
            autosaver.keep(self.session, self.scope);
        }
        &**self.record
    }

    /// Does what `command` does without arguments, as a part of this one.
    pub fn include(&mut self, command: &'static Command) -> Result<Record> {
        command.run(self, &Args::new(command, &[], &[], Vec::new())?)
    }

    /// Tells whether lines are being taken as moves.
    pub fn is_playing(&self) -> bool {
        self.prompt.as_ref().is_some_and(|prompt| prompt.playing_since.is_some())
    }

    /// Gives the rows that an answer can fill without scrolling, while `play` has the whole
    /// terminal.
    pub fn page_rows(&self) -> Option<usize> {
        self.prompt.as_ref()?.page_rows
    }
}

/// The prompt and the commands tell each other this much.
#[derive(Default)]
pub(crate) struct PromptState {
    pub play_request: Option<PlayRequest>,
    pub exit_code: Option<u8>,
    /// While lines are taken as moves, this is the day on which `play` began.
    pub playing_since: Option<Day>,
    /// This is set if the line being run came after the round's time had run out.
    pub is_time_up: bool,
    /// A page has so many rows, while `play` has the whole terminal.
    pub page_rows: Option<usize>,
    /// There is no autosaver without a home folder.
    pub autosaver: Option<Autosaver>,
    /// This is why saving fails, as the player was last told.
    pub(super) told_failure: Option<String>,
}

/// The command `play` leaves this for the prompt.
pub(crate) struct PlayRequest {
    /// Without a game, the puzzles of the `day` are meant.
    pub game: Option<GameId>,
    pub day: Day,
    /// Where this is not given, the game on the table decides.
    pub is_at_table: Option<bool>,
    /// Where this is not given, the terminal decides.
    pub wants_screen: Option<bool>,
    pub args: Args,
}

/// This tells how a replay repeats one call. A handler changes it if, as typed, it would mean
/// something else.
pub(crate) enum Replay {
    AsTyped,
    /// The call is repeated as typed, and with this option.
    With(&'static str, Value),
    As(String),
    Omitted,
}

/// A view holds the screen of one command. There is none if it runs quietly or for JSON.
pub(crate) struct View {
    pub(super) screen: Option<Screen>,
    is_muted: bool,
    is_full_screen: bool,
}

impl View {
    pub(super) fn new(screen: Option<Screen>, is_full_screen: bool) -> Self {
        Self { screen, is_muted: false, is_full_screen }
    }

    /// Draws what a full screen shows all the time, such as the board.
    pub fn draw_in_lines(&mut self, draw: impl FnOnce(&mut Screen)) {
        if !self.is_full_screen {
            self.draw(draw);
        }
    }

    pub fn width(&self) -> Option<usize> {
        self.screen.as_ref().map(Screen::width)
    }

    /// Leaves the screen blank from here on.
    pub fn mute(&mut self) {
        self.is_muted = true;
    }

    /// Draws only if someone will look.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Screen)) {
        if let Some(screen) = self.screen.as_mut().filter(|_| !self.is_muted) {
            draw(screen);
        }
    }

    pub fn say(&mut self, sentence: impl Display) {
        self.draw(|out| out.say(Style::Plain, sentence));
    }

    pub fn warn(&mut self, sentence: impl Display) {
        self.draw(|out| out.say(Style::Marked, sentence));
    }

    /// Tells that `what`, a game in progress, has just been given up.
    pub fn replaced(&mut self, what: &str) {
        let sentence = format_args!("This replaces {what}; `undo` brings it back.");
        self.draw(|out| out.say(Style::Faint, sentence));
    }
}
