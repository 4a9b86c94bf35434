//! What a game gives to `play`, and what it may ask of the prompt meanwhile.

use std::time::{Duration, Instant};

use super::command::{Args, Command, OptionSpec};
use super::{GameId, Invocation, Key, Room, Scene, Session, Shortcut};
use crate::error::{Error, Result};
use crate::render::{Screen, Style};
use crate::work::cancel::Cancel;

/// These mean something only after a `/`, in `play`.
pub(crate) const PLAY_WORDS: [&str; 4] = ["stop", "pause", "giveup", "next"];

pub(crate) struct PlaySpec {
    pub moves: fn(&Args) -> Box<dyn Moves>,
    /// Takes the place of `moves` for people who play with real dice.
    pub score_pad: Option<fn() -> Box<dyn Moves>>,
    /// Other names for commands, each with what it stands for.
    pub aliases: &'static [(&'static str, &'static str)],
    pub daily: Option<DailySpec>,
    /// What this game adds to the declaration of `play`.
    pub options: &'static [OptionSpec],
    pub examples: &'static [&'static str],
}

pub(crate) struct DailySpec {
    /// It sets today's puzzle.
    pub command: &'static Command,
    /// The day's puzzles are played in the order of these.
    pub place: u8,
    /// What to ask first, if the puzzle must not take a player by surprise.
    pub warning: Option<&'static str>,
}

pub(crate) struct Guide {
    /// What a line is, in one word.
    pub noun: &'static str,
    /// What to type.
    pub help: &'static str,
    /// Commands that need no `/`, since no move is called so.
    pub bare_commands: &'static [&'static str],

    /// The keys that [`Moves::press`] takes, each with what it does.
    pub keys: &'static [(&'static str, &'static str)],
    pub shortcuts: &'static [Shortcut],
}

/// What `play` leaves for the prompt.
pub(crate) struct PlayRequest {
    /// None for the day's puzzles.
    pub game: Option<GameId>,
    /// None if that is left to the game on the table.
    pub is_at_table: Option<bool>,
    /// None if that is left to the terminal.
    pub wants_screen: Option<bool>,
    pub args: Args,
}

/// Turns a player's lines into commands. It changes the game in no other way, so undo, autosaves
/// and replays work.
pub(crate) trait Moves {
    fn guide(&self) -> &'static Guide;

    /// Shows the game, after starting one if need be. Tells whether there is one to play.
    fn begin(&mut self, host: &mut dyn PlayHost) -> Result<bool>;

    /// Starts another after one that is over.
    fn again(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        self.begin(host)
    }

    /// Does whatever needs no decision, and tells what comes then.
    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next>;

    /// Who is asked for the next line, if several people share the keyboard.
    fn asked(&self, _session: &Session) -> Option<String> {
        None
    }

    /// `typed` is trimmed, and may be empty.
    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()>;

    /// For a line that came after the game was over.
    fn make_late(&mut self, _host: &mut dyn PlayHost, _typed: &str) -> Result<()> {
        Ok(())
    }

    /// Ends the game and shows the answers. Tells whether this game can be given up.
    fn give_up(&mut self, _host: &mut dyn PlayHost) -> Result<bool> {
        Ok(false)
    }

    /// The player has just taken one command back.
    fn after_undo(&mut self, _host: &mut dyn PlayHost) -> Result<()> {
        Ok(())
    }

    fn after_redo(&mut self, _host: &mut dyn PlayHost) -> Result<()> {
        Ok(())
    }

    /// Tells the game how much of a [`Countdown`] is left.
    fn keep_time(&mut self, _host: &mut dyn PlayHost) -> Result<()> {
        Ok(())
    }

    /// No time counts from now until [`Self::next`], and any [`Next::Pause`] is cut short.
    fn interrupt(&mut self) {}

    /// The full screen, while `typed` is in its line.
    fn scene(&self, session: &Session, cancel: &Cancel, typed: &str, room: Room) -> Result<Scene>;

    /// Lets a key rewrite the line. Tells whether the key was taken.
    fn press(&mut self, _key: Key, _session: &Session, _typed: &mut String) -> bool {
        false
    }

    /// What stays in the scrollback when the full screen has gone.
    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()>;
}

pub(crate) enum Next {
    Move,
    TimedMove(Countdown),
    /// The full screen shows the scene for so long.
    Pause(Duration),
    /// With a sentence on what to type at the prompt.
    GameOver(&'static str),
    /// A command has failed or the player has backed out, and play cannot go on.
    Leave,
}

pub(crate) struct Countdown {
    pub deadline: Instant,
    /// It puts the clock at zero.
    pub run_out: fn() -> Invocation,
    /// Its screen is shown when the time is up.
    pub review: &'static Command,
}

pub(crate) trait PlayHost {
    fn session(&self) -> &Session;

    /// False once a command has turned to another game, or taken this one back.
    fn is_playing(&self) -> bool;

    fn is_full_screen(&self) -> bool;

    /// Runs a command of the game, or of no game. A failure is not shown.
    fn attempt(&mut self, invocation: Invocation) -> Result<()>;

    /// Shows an error. This fails only if the output has.
    fn report(&mut self, error: Error) -> Result<()>;

    fn draw(&mut self, draw: &dyn Fn(&mut Screen, &Session)) -> Result<()>;

    fn say(&mut self, style: Style, sentence: &str) -> Result<()> {
        self.draw(&|out, _| out.say(style, sentence))
    }

    /// The trimmed answer, or None if the player backs out. `help` is for a player who asks for it.
    fn ask(&mut self, question: &str, help: &str) -> Result<Option<String>>;

    /// Runs a command, shows any failure, and tells whether it succeeded.
    fn run(&mut self, invocation: Invocation) -> Result<bool> {
        match self.attempt(invocation) {
            Ok(()) => Ok(true),
            Err(error) => self.report(error).map(|()| false),
        }
    }

    /// Runs a command whose screen a full screen has no need of.
    fn show(&mut self, invocation: Invocation) -> Result<bool> {
        self.run(if self.is_full_screen() { invocation.quietly() } else { invocation })
    }
}
