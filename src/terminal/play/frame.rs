//! The round of asking for a line and acting on it, in the full screen or line by line.

use std::time::{Duration, Instant};

use crate::error::Result;
use crate::render::{Screen, Style, paint_screen};
use crate::shell::{Countdown, GameId, Invocation, Moves, Next, Output, PlayHost};
use crate::terminal::Prompt;
use crate::terminal::clock::Clock;
use crate::terminal::full_screen::{FullScreen, Stage, Typed, Wait};
use crate::terminal::input::{Input, Mode};

/// How often a running clock is saved while no key is pressed.
const CLOCK_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// Back to the prompt.
    Stopped,
    /// On to the day's next puzzle, or to another game of this kind.
    Next,
}

/// The prompt while one game is being played.
pub(super) struct Frame<'a, 'p, O> {
    pub prompt: &'a mut Prompt<'p, O>,
    pub game: GameId,
    pub screen: Option<&'a mut FullScreen>,
    pub is_daily: bool,
    /// The depth of the undo stack once the frame had fetched the game, which was no move of the player's.
    pub undo_floor: Option<usize>,
}

impl<'a, 'p, O: Output> Frame<'a, 'p, O> {
    pub fn new(
        prompt: &'a mut Prompt<'p, O>,
        game: GameId,
        screen: Option<&'a mut FullScreen>,
        is_daily: bool,
    ) -> Self {
        Self { prompt, game, screen, is_daily, undo_floor: None }
    }

    pub fn turn_to_game(&mut self) -> Result<()> {
        let named =
            self.session().registry.entries().find(|entry| entry.command.name == self.game.name);
        match named.filter(|_| self.session().current != Some(self.game)) {
            Some(entry) => {
                self.prompt.interpreter.invoke(None, Invocation::of(&entry.command).quietly())
            }
            None => Ok(()),
        }
    }

    /// The game has begun.
    pub fn play(&mut self, moves: &mut dyn Moves) -> Result<Exit> {
        if !self.is_full_screen() {
            self.say(Style::Faint, moves.guide().help)?;
        }
        let exit = loop {
            if let Some(exit) = self.step(moves)? {
                break exit;
            }
        };
        moves.interrupt();
        if let Some(screen) = &mut self.screen {
            let interpreter = &self.prompt.interpreter;
            // A game that has been taken back leaves nothing to tell.
            let _ = moves.recap(
                interpreter.session(),
                &interpreter.environment().cancel,
                screen.recap(self.game.title),
            );
        }
        if let Some(other) = self.session().current.filter(|&current| current != self.game)
            && self.prompt.interpreter.prompt_state().play_request.is_none()
        {
            let (title, name) = (other.title, self.game.name);
            self.say(
                Style::Marked,
                &format!("That command has turned to {title}. `play {name}` goes back."),
            )?;
        }
        Ok(exit)
    }

    fn step(&mut self, moves: &mut dyn Moves) -> Result<Option<Exit>> {
        if !self.is_playing() {
            return Ok(Some(Exit::Stopped));
        }
        match moves.next(self)? {
            Next::Leave => Ok(Some(Exit::Stopped)),
            Next::Move => {
                let typed = self.wait(moves, Stage::Move(None), None)?;
                self.act(moves, typed, false)
            }
            Next::TimedMove(countdown) => self.timed_step(moves, &countdown),
            Next::Pause(time) => {
                if !matches!(
                    self.wait(moves, Stage::Pause, Some(Instant::now() + time))?,
                    Typed::Nothing
                ) {
                    moves.interrupt();
                }
                Ok(None)
            }
            Next::GameOver(_) if self.is_full_screen() => {
                let typed = self.wait(moves, Stage::Over, None)?;
                self.when_time_is_up(|frame| frame.act(moves, typed, true))
            }
            Next::GameOver(_) if self.is_daily => Ok(Some(Exit::Next)),
            Next::GameOver(farewell) => {
                self.say(Style::Faint, farewell).map(|()| Some(Exit::Stopped))
            }
        }
    }

    fn timed_step(&mut self, moves: &mut dyn Moves, countdown: &Countdown) -> Result<Option<Exit>> {
        let clock = self.start_clock(countdown);
        let until = countdown.deadline.min(Instant::now() + CLOCK_INTERVAL);
        let typed = self.wait(moves, Stage::Move(Some(countdown.deadline)), Some(until))?;
        let was_reviewed = clock.is_some_and(Clock::stop);
        if Instant::now() < countdown.deadline {
            moves.keep_time(self)?;
            return self.act(moves, typed, false);
        }
        self.run((countdown.run_out)())?;
        let review = Invocation::of(countdown.review);
        if !was_reviewed {
            self.say(Style::Strong, "Time is up!")?;
        }
        self.run(if was_reviewed { review.quietly() } else { review })?;
        // Someone who has read the review takes the line for the prompt's.
        let typed = match typed {
            Typed::Line(line) if !self.is_full_screen() && self.starts_with_command(&line) => {
                Typed::Line(format!("/{}", line.trim()))
            }
            typed => typed,
        };
        self.when_time_is_up(|frame| frame.act(moves, typed, true))
    }

    fn when_time_is_up<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.prompt.interpreter.prompt_state().is_time_up = true;
        let outcome = work(self);
        self.prompt.interpreter.prompt_state().is_time_up = false;
        outcome
    }

    /// Only between lines is there a clock to draw. A plain terminal cannot be written to during the
    /// wait, and gets none.
    fn start_clock(&mut self, countdown: &Countdown) -> Option<Clock> {
        let printer = self.screen.is_none().then(|| self.prompt.input.printer())??;
        let ending = vec![(countdown.run_out)(), Invocation::of(countdown.review)];
        let review = paint_screen(
            &self.prompt.interpreter.preview(self.game, ending)?,
            self.prompt.settings.has_color,
        );
        Clock::start(printer, countdown.deadline, format!("Time is up!\n{review}Press Enter.\n"))
    }

    /// The full screen gives up waiting at `until`.
    fn wait(
        &mut self,
        moves: &mut dyn Moves,
        stage: Stage,
        until: Option<Instant>,
    ) -> Result<Typed> {
        let asked = moves.asked(self.session());
        let noun = moves.guide().noun;
        if self.is_full_screen() {
            let label = asked.map_or(format!("{noun}> "), |name| format!("{name}, {noun}> "));
            return self.wait_in_screen(Some(moves), stage, &label, until);
        }
        let label = match asked {
            Some(name) => format!("{name}, {noun}> "),
            None => format!("{} {noun}> ", self.prompt.label()),
        };
        self.read_line(&label, if let Stage::Move(deadline) = stage { deadline } else { None })
    }

    pub fn read_line(&mut self, label: &str, deadline: Option<Instant>) -> Result<Typed> {
        Ok(match self.prompt.read(label, Mode::Moves { deadline })? {
            Input::Line(line) => Typed::Line(line),
            Input::Cancelled => Typed::Nothing,
            Input::Ended => Typed::Leave,
        })
    }

    /// Whatever has changed is on disk before it is shown.
    pub fn wait_in_screen(
        &mut self,
        moves: Option<&mut dyn Moves>,
        stage: Stage,
        label: &str,
        until: Option<Instant>,
    ) -> Result<Typed> {
        self.prompt.autosave()?;
        let Some(screen) = &mut self.screen else { return Ok(Typed::Leave) };
        let interpreter = &mut *self.prompt.interpreter;
        interpreter.capture(None).into_iter().for_each(|reply| screen.show_reply(reply));
        let wait = Wait {
            game: self.game,
            is_daily: self.is_daily,
            stage,
            label,
            until,
            is_saved: self.prompt.last_failure.is_none(),
            session: interpreter.session(),
            scope: interpreter.scope(),
            cancel: &interpreter.environment().cancel,
        };
        let typed = screen.wait(&wait, moves.map(|moves| moves as _), self.prompt.input.pasted());
        interpreter.capture(Some(Screen::new(screen.reply_width())));
        interpreter.prompt_state().page_rows = screen.page_rows();
        typed
    }
}
