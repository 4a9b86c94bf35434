//! A game takes part in `play` by turning a player's lines into commands, and by making views.

use std::time::Duration;

use super::table::HostedGame;
use super::{GameView, Key, Shortcut};
use crate::game_basics::player_name::UNNAMED;
use crate::game_basics::progress::GameProgress;
use crate::shell::prelude::*;
use crate::shell::{GameCommands, GameId, Interpreter, Invocation};

/// This is all of a game, as the list of games has it.
pub(crate) struct PlayableGame {
    pub commands: GameCommands,
    /// Makes the moves for the options of `play`, or with `true` the score pad for real dice.
    pub moves: fn(&Args, bool) -> Box<dyn Moves>,
    /// Makes the game's part of a hosted table, if it has pages.
    pub hosted: Option<MakeHosted>,
}

type MakeHosted = fn(&Session) -> Box<dyn HostedGame>;

pub(crate) struct Guide {
    /// This one word says what a line is.
    pub noun: &'static str,
    /// This tells what to type.
    pub help: &'static str,
    /// These commands need no `/`, since no move begins so.
    pub bare_commands: &'static [&'static str],
    /// These are the keys that [`Moves::press`] takes, each with what it does.
    pub keys: &'static [(&'static str, &'static str)],
    pub shortcuts: &'static [Shortcut],
}

/// Every move comes from a seat. Only a hosted table has others than the keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Whoever has the keyboard moves for each person in turn, and may run any command.
    Keyboard,
    /// A player of this name can only make their own moves.
    Player(String),
}

impl Seat {
    /// Gives the name under which the seat's own words are kept.
    pub fn name(&self) -> &str {
        match self {
            Self::Keyboard => UNNAMED,
            Self::Player(name) => name,
        }
    }
}

/// Moves change the game only through commands, so undo, autosaves and replays work.
pub(crate) trait Moves {
    fn guide(&self, session: &Session) -> &'static Guide;

    /// Shows the game, after starting one if need be.
    fn begin(&mut self, cx: &mut PlayContext) -> Result<Start>;

    /// Goes on beginning, with the trimmed answer to the question that was asked.
    fn answer(&mut self, cx: &mut PlayContext, _answer: &str) -> Result<Start> {
        self.begin(cx)
    }

    /// Starts another game after one that is over.
    fn again(&mut self, cx: &mut PlayContext) -> Result<Start> {
        self.begin(cx)
    }

    /// Does whatever needs no decision, and tells what comes then.
    fn next(&mut self, cx: &mut PlayContext) -> Result<Next>;

    /// Names who is asked for the next line, if several people share the keyboard.
    fn asked(&self, _session: &Session) -> Option<String> {
        None
    }

    /// Makes the move in a line that is trimmed, and may be empty.
    fn make(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()>;

    /// Answers a line that came after the game was over.
    fn make_late(&mut self, _cx: &mut PlayContext, _typed: &str) -> Result<()> {
        Ok(())
    }

    /// Ends the game and shows the answers. Tells whether this game can be given up.
    fn give_up(&mut self, _cx: &mut PlayContext) -> Result<bool> {
        Ok(false)
    }

    /// Follows up on `step`, which is the `undo` or the `redo` that the player has just run.
    fn after_undo_or_redo(&mut self, _cx: &mut PlayContext, _step: &'static Command) -> Result<()> {
        Ok(())
    }

    /// Tells the game how much of a [`Countdown`] is left.
    fn keep_time(&mut self, _cx: &mut PlayContext) -> Result<()> {
        Ok(())
    }

    /// No time counts from now until [`Self::next`], and any [`Next::Pause`] is cut short.
    fn interrupt(&mut self) {}

    /// Makes the view for a player who has typed `draft` so far.
    fn view(&self, session: &Session, draft: &str) -> Result<Box<dyn GameView>>;

    /// Lets a key rewrite the draft. Tells whether the key was taken.
    fn press(&mut self, _key: Key, _session: &Session, _draft: &mut String) -> bool {
        false
    }

    /// Writes what is to stay of the game once its view has gone.
    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()>;
}

pub(crate) enum Start {
    Begun,
    Ask(Question),
    /// The player has been told why there is no game.
    Failed,
}

#[derive(Clone)]
pub(crate) struct Question {
    pub text: String,
    /// This tells a player who asks for help how to answer.
    pub help: String,
}

impl Start {
    pub fn ask(text: &str, help: &str) -> Self {
        Self::Ask(Question { text: text.into(), help: help.into() })
    }
}

pub(crate) enum Next {
    Move(Option<Countdown>),
    /// The view stays as it is for so long, as one step of a computer's turn.
    Pause(Duration),
    /// The score stands, and the player has yet to choose how the game ends.
    Choice,
    /// The sentence tells what to type at the prompt.
    GameOver(&'static str),
    /// A command has failed, and play cannot go on.
    Leave,
}

#[derive(Clone, Copy)]
pub(crate) struct Countdown {
    /// Like every time in `play`, this counts from when play began.
    pub deadline: Duration,
    /// This puts the clock at zero.
    pub run_out: fn() -> Invocation,
    /// This is said when the time is up.
    pub alarm: &'static str,
}

/// A game's moves work with this while they take one input.
pub(crate) struct PlayContext<'a> {
    pub shell: &'a mut Interpreter,
    pub game: GameId,
    pub seat: &'a Seat,
    pub now: Duration,
    /// Where the view is always in sight, commands need not draw the game.
    pub has_view: bool,
}

impl PlayContext<'_> {
    pub fn session(&self) -> &Session {
        self.shell.session()
    }

    /// Gives false once a command has turned to another game, or taken this one back.
    pub fn is_playing(&self) -> bool {
        let session = self.session();
        session.current == Some(self.game) && session.progress(self.game) > GameProgress::NotBegun
    }

    /// Shows an error. This fails only if the output has.
    pub fn report(&mut self, error: Error) -> Result<()> {
        self.shell.report_and_go_on(error)
    }

    /// Runs a command of the game or of no game, shows any failure, and tells whether it succeeded.
    pub fn run(&mut self, invocation: Invocation) -> Result<bool> {
        match self.shell.invoke(Some(self.game), invocation) {
            Ok(()) => Ok(true),
            Err(error) => self.report(error).map(|()| false),
        }
    }

    /// Runs a command whose screen tells no more than the view does.
    pub fn show(&mut self, invocation: Invocation) -> Result<bool> {
        self.run(if self.has_view { invocation.quietly() } else { invocation })
    }

    /// Begins with the game that this command shows.
    pub fn begin_with(&mut self, invocation: Invocation) -> Result<Start> {
        Ok(if self.show(invocation)? { Start::Begun } else { Start::Failed })
    }
}
