//! `play` in Boggle and Spelling Bee: every line is guesses.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Prompt;
use super::clock::Clock;
use super::line_editor::Input;
use super::play::Turn;
use crate::boggle::Board;
use crate::error::Result;
use crate::render::Style;

use crate::session::Game;

const BEE_HELP: &str = "Type words; Enter alone shuffles. /hint and /hint clue help, /review gives away the rest, and /stop leaves the hive for later.";
const BOGGLE_HELP: &str = "Type words. /hint and /hint clue help, /review gives away the rest, and /stop stops the clock.";

/// A board, and the seconds that the rules allow for it.
type Round = (Arc<Board>, u64);

/// The time that the last round had left when its clock stopped.
pub(super) struct StoppedClock(Round, Duration);

impl Prompt<'_> {
    pub(super) fn play_bee(&mut self) -> Result<()> {
        let has_begun = self.interpreter.session().has_begun(Game::Bee);
        if !self.command("bee", &[if has_begun { "show" } else { "new" }])? {
            return Ok(());
        }
        self.console.say(Style::Faint, BEE_HELP)?;
        while self.is_playing(Game::Bee) {
            let line = self.read_move("word", None)?;
            match self.take_turn(line, BEE_HELP)? {
                Turn::Stop => break,
                Turn::Aside | Turn::Undo | Turn::Redo => {}
                Turn::Move(words) if words.is_empty() => drop(self.command("shuffle", &[])?),
                Turn::Move(words) => {
                    // The hive comes first, so that the rulings are next to the cursor.
                    self.command("puzzle", &[])?;
                    let result = self.result_of("guess", &[&words], false)?;
                    if result.is_some_and(|result| result.has_text("rank", "Queen Bee")) {
                        let farewell = "That is every word. `new; play` starts another hive.";
                        return self.console.say(Style::Faint, farewell);
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn play_boggle(&mut self) -> Result<()> {
        let goes_on =
            self.round().is_some_and(|round| self.time_for(&round) != Some(Duration::ZERO));
        if !self.command("boggle", &[if goes_on { "show" } else { "new" }])? {
            return Ok(());
        }
        self.console.say(Style::Faint, BOGGLE_HELP)?;
        // A new board, as after `/shake`, gets the whole time.
        while let Some(round) = self.round().filter(|_| self.is_playing(Game::Boggle)) {
            let deadline = self.time_for(&round).map(|left| Instant::now() + left);
            let goes_on = self.play_round(&round, deadline);
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            self.stopped_clock = left.map(|left| StoppedClock(round, left));
            if !goes_on? {
                break;
            }
        }
        Ok(())
    }

    fn round(&self) -> Option<Round> {
        let game = &self.interpreter.session().boggle;
        Some((game.round().ok()?.board.clone(), game.rules.seconds))
    }

    /// None if there is no limit.
    fn time_for(&self, round: &Round) -> Option<Duration> {
        match &self.stopped_clock {
            Some(StoppedClock(timed, left)) if timed == round => Some(*left),
            _ => (round.1 > 0).then(|| Duration::from_secs(round.1)),
        }
    }

    /// Tells whether play goes on, with whatever has taken this round's place.
    fn play_round(&mut self, round: &Round, deadline: Option<Instant>) -> Result<bool> {
        while self.is_playing(Game::Boggle) && self.round().as_ref() == Some(round) {
            let clock = deadline.and_then(|deadline| self.start_clock(deadline));
            let line = self.read_move("word", deadline)?;
            let was_reviewed = clock.is_some_and(Clock::stop);
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return self.end_round(line, was_reviewed).map(|()| false);
            }
            match self.take_turn(line, BOGGLE_HELP)? {
                Turn::Stop => return Ok(false),
                Turn::Aside | Turn::Undo | Turn::Redo => {}
                Turn::Move(words) if words.is_empty() => drop(self.command("show", &[])?),
                Turn::Move(words) => {
                    self.command("board", &[])?;
                    self.command("guess", &[&words])?;
                }
            }
        }
        Ok(true)
    }

    /// A plain terminal cannot be written to during the wait, and gets no clock.
    fn start_clock(&mut self, deadline: Instant) -> Option<Clock> {
        let printer = self.editor.printer()?;
        let review = crate::render::paint_screen(
            &self.interpreter.preview("review")?,
            self.console.colors_output,
        );
        Clock::start(printer, deadline, format!("Time is up!\n{review}Press Enter.\n"))
    }

    fn end_round(&mut self, last: Input, was_reviewed: bool) -> Result<()> {
        self.interpreter.environment_mut().is_time_up = true;
        let outcome = self.take_turn(last, BOGGLE_HELP).and_then(|turn| match turn {
            Turn::Move(late) if !late.is_empty() => self.command("guess", &[&late]).map(drop),
            _ => Ok(()),
        });
        self.interpreter.environment_mut().is_time_up = false;
        outcome?;
        if !was_reviewed && self.is_playing(Game::Boggle) {
            self.console.say(Style::Strong, "Time is up!")?;
            self.command("review", &[])?;
        }
        self.console.say(Style::Faint, "`play` starts another round.")
    }
}
