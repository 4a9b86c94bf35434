//! What a game gives to `play`, and what it may ask of the prompt meanwhile.

use std::time::Instant;

use super::command::{Args, Command, OptionSpec};
use super::{GameId, Invocation, Session};
use crate::error::{Error, Result};
use crate::render::Style;

pub(crate) struct PlaySpec {
    /// The prompt makes one at the first `play`, and keeps it.
    pub moves: fn() -> Box<dyn Moves>,
    /// What this game adds to the declaration of `play`.
    pub options: &'static [OptionSpec],
    pub examples: &'static [&'static str],
    pub guide: Guide,
}

pub(crate) struct Guide {
    /// What a line is, in one word.
    pub noun: &'static str,
    /// What to type.
    pub help: &'static str,
    /// Commands that need no `/`, since no move is called so.
    pub bare_commands: &'static [&'static str],
}

/// What `play` leaves for the prompt.
pub(crate) struct PlayRequest {
    pub game: GameId,
    pub args: Args,
}

/// Turns a player's lines into commands. It changes the game in no other way, so undo, autosaves
/// and replays work.
pub(crate) trait Moves {
    /// Shows the game, after starting one if need be. Tells whether there is one to play.
    fn begin(&mut self, host: &mut dyn PlayHost, args: &Args) -> Result<bool>;

    /// Does whatever needs no decision, and tells what comes then.
    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next>;

    /// `typed` is trimmed, and may be empty.
    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()>;

    /// For a line that came after the [`Countdown`] had run out.
    fn make_late(&mut self, _host: &mut dyn PlayHost, _typed: &str) -> Result<()> {
        Ok(())
    }

    /// The player has just taken one command back.
    fn after_undo(&mut self, _host: &mut dyn PlayHost) -> Result<()> {
        Ok(())
    }

    fn after_redo(&mut self, _host: &mut dyn PlayHost) -> Result<()> {
        Ok(())
    }

    /// Play stops, for whatever reason.
    fn end(&mut self) {}
}

pub(crate) enum Next {
    Move,
    TimedMove(Countdown),
    /// With a last sentence.
    GameOver(&'static str),
    /// A command has failed, and play cannot go on.
    Leave,
}

pub(crate) struct Countdown {
    pub deadline: Instant,
    /// Its screen is shown when the time is up.
    pub review: &'static Command,
    pub farewell: &'static str,
}

pub(crate) trait PlayHost {
    fn session(&self) -> &Session;

    /// False once a command has turned to another game, or taken this one back.
    fn is_playing(&self) -> bool;

    /// Runs a command of the game, or of no game. A failure is not shown.
    fn attempt(&mut self, invocation: Invocation) -> Result<()>;

    /// Shows an error. This fails only if the output has.
    fn report(&mut self, error: Error) -> Result<()>;

    fn say(&mut self, style: Style, sentence: &str) -> Result<()>;

    /// The trimmed answer, or None if the player backs out.
    fn ask(&mut self, question: &str) -> Result<Option<String>>;

    /// Runs a command, shows any failure, and tells whether it succeeded.
    fn run(&mut self, invocation: Invocation) -> Result<bool> {
        match self.attempt(invocation) {
            Ok(()) => Ok(true),
            Err(error) => self.report(error).map(|()| false),
        }
    }
}
