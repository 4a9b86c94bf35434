//! `play` in Boggle and Spelling Bee: every line is guesses.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use rustyline::ExternalPrinter;

use super::{Prompt, Turn};
use crate::base::error::Result;
use crate::base::screen::Style;
use crate::cli::text;
use crate::session::Game;

impl Prompt<'_> {
    pub(super) fn play_words(&mut self, game: Game) -> Result<()> {
        let has_begun = self.interpreter.session().has_begun(game);
        if !self.command(game.name(), &[if has_begun { "show" } else { "new" }])? {
            return Ok(());
        }
        let enter = if game == Game::Bee { " Enter alone shuffles." } else { "" };
        self.console.say(
            Style::Faint,
            &format!(
                "Type words.{enter} /hint helps, /review shows what you missed, and /stop ends."
            ),
        )?;
        let board = |prompt: &Self| {
            prompt.interpreter.session().boggle.round().ok().map(|round| round.board.clone())
        };
        let (mut timed_board, mut deadline) = (None, None);
        while self.interpreter.session().current == Some(game)
            && self.interpreter.session().has_begun(game)
        {
            // A new board, as after `/shake`, gets the whole time.
            if game == Game::Boggle && timed_board != board(self) {
                let seconds = self.interpreter.session().boggle.rules.seconds;
                (timed_board, deadline) = (
                    board(self),
                    (seconds > 0).then(|| Instant::now() + Duration::from_secs(seconds)),
                );
            }
            let (turn, was_reviewed) = self.read_before(deadline)?;
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return self.end_round(turn, was_reviewed);
            }
            match turn {
                Turn::Stop => break,
                Turn::Aside => {}
                Turn::Move(words) if words.is_empty() => {
                    self.command(if game == Game::Bee { "shuffle" } else { "show" }, &[])?;
                }
                Turn::Move(words) => {
                    // The puzzle comes first, so that the rulings are next to the cursor.
                    self.command(if game == Game::Bee { "puzzle" } else { "board" }, &[])?;
                    self.command("guess", &[&words])?;
                }
            }
        }
        Ok(())
    }

    /// Also tells whether time ran out during the wait, and the review was shown there and then.
    fn read_before(&mut self, deadline: Option<Instant>) -> Result<(Turn, bool)> {
        let label = self.interpreter.label();
        let Some(left) =
            deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
        else {
            return Ok((self.read_turn(&format!("{label} word> "))?, false));
        };
        let seconds = left.as_millis().div_ceil(1000);
        let label = format!("{label} {}:{:02} word> ", seconds / 60, seconds % 60);
        // The wait cannot be broken into, so another thread holds the review ready.
        let review = self
            .interpreter
            .preview("review")
            .map(|screen| text::render(&screen, self.console.colors_output));
        let alarm = self.editor.printer().zip(review);
        let (stop, stopped) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let ring = move |(mut printer, review): (_, String)| {
                let is_time_up = stopped.recv_timeout(left) == Err(RecvTimeoutError::Timeout);
                is_time_up
                    && ExternalPrinter::print(
                        &mut printer,
                        format!("Time is up!\n{review}Press Enter.\n"),
                    )
                    .is_ok()
            };
            let timer = alarm.map(|alarm| scope.spawn(move || ring(alarm)));
            let turn = self.read_turn(&label);
            drop(stop);
            Ok((turn?, timer.is_some_and(|timer| timer.join().unwrap_or(false))))
        })
    }

    fn end_round(&mut self, last: Turn, was_reviewed: bool) -> Result<()> {
        if let Turn::Move(late) = last
            && !late.is_empty()
        {
            self.interpreter.environment_mut().is_time_up = true;
            let outcome = self.command("guess", &[&late]);
            self.interpreter.environment_mut().is_time_up = false;
            outcome?;
        }
        if !was_reviewed {
            self.console.say(Style::Strong, "Time is up!")?;
            self.command("review", &[])?;
        }
        self.console.say(Style::Faint, "`shake; play` starts another round.")
    }
}
