//! These are the inputs that `play` takes, and the frames that it gives.

use std::time::Duration;

use super::{Countdown, GameView, Guide, Question};
use crate::calendar::Day;
use crate::render::Screen;
use crate::shell::GameId;

pub(crate) enum Input {
    /// A line is a move, an answer or a `/command`.
    Line(String),
    /// A draft is what has been typed of a line. It changes only the view.
    Draft(String),
    /// Time has passed, or the pause has ended.
    Tick,
    /// The rest of a computer's turn is not to be shown.
    Skip,
    /// The clock stops until the next input.
    Suspend,
    /// The player wants the day's next puzzle, or another game of this kind.
    Next,
    Leave,
}

#[derive(Clone)]
pub(crate) enum Waiting {
    Answer(Question),
    Move(Option<Countdown>),
    /// A tick is due after so long.
    Pause(Duration),
    /// The score stands, and the player has yet to choose how the game ends.
    Choice,
    /// The game is over, and stays in view.
    Over,
    Ended(Exit),
}

/// An exit tells where a player goes from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Stopped,
    Next,
}

pub(crate) struct Frame {
    pub game: GameId,
    /// The game in view is this day's puzzle.
    pub day: Option<Day>,
    /// In `play daily` one puzzle follows another.
    pub is_daily: bool,
    /// There is neither a guide nor a view while a question is open.
    pub guide: Option<&'static Guide>,
    pub view: Option<Box<dyn GameView>>,
    /// This person is asked for the next line, where several share the keyboard.
    pub asked: Option<String>,
    /// This is what the commands have said to the input.
    pub reply: Option<Screen>,
    /// This stays of a game that has just been left.
    pub recap: Option<Screen>,
    pub waiting: Waiting,
    pub is_saved: bool,
}

impl Frame {
    pub fn countdown(&self) -> Option<Countdown> {
        match self.waiting {
            Waiting::Move(countdown) => countdown,
            _ => None,
        }
    }

    /// Names what [`Input::Next`] would lead to, if it is on offer.
    pub fn next(&self) -> Option<&'static str> {
        let again = matches!(self.waiting, Waiting::Choice | Waiting::Over).then_some("again");
        if self.is_daily { Some("next") } else { again }
    }

    /// Tells what to type, as in "Ann, box> ".
    pub fn label(&self) -> String {
        let noun = self.guide.map_or("", |guide| guide.noun);
        match (&self.waiting, &self.asked) {
            (Waiting::Answer(question), _) => question.text.clone(),
            (_, Some(name)) => format!("{name}, {noun}> "),
            (_, None) => format!("{noun}> "),
        }
    }
}
