//! `play`: every line is guesses, against the clock.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::commands::review::REVIEW;
use super::commands::round::{GUESS, NEW, SHOW};
use super::commands::setup::BOARD;
use super::engine::Board;
use super::game;
use crate::games::shared::guesses::GUESSES;
use crate::shell::prelude::*;
use crate::shell::{Countdown, Guide, Invocation, Moves, Next, PlayHost, PlaySpec};

pub(super) const PLAY: PlaySpec = PlaySpec {
    moves: || Box::<BoggleMoves>::default(),
    options: &[],
    examples: &[],
    guide: Guide {
        noun: "word",
        help: "Type words. /hint and /hint clue help, /review gives away the rest, and /stop stops the clock.",
        bare_commands: &[],
    },
};

#[derive(Default)]
struct BoggleMoves {
    /// That of the last round that was played, if it had a limit.
    clock: Option<(TimedRound, Clock)>,
}

/// Another board, or another limit, gets the whole time.
#[derive(PartialEq)]
struct TimedRound {
    board: Arc<Board>,
    limit: Duration,
}

#[derive(Clone, Copy)]
enum Clock {
    RunsUntil(Instant),
    StoppedWith(Duration),
}

impl TimedRound {
    fn of(session: &Session) -> Option<Self> {
        let game = game(session);
        let round =
            Self { board: game.board()?.clone(), limit: Duration::from_secs(game.rules.seconds) };
        (!round.limit.is_zero()).then_some(round)
    }
}

impl Clock {
    fn time_left(self) -> Duration {
        match self {
            Self::RunsUntil(deadline) => deadline.saturating_duration_since(Instant::now()),
            Self::StoppedWith(left) => left,
        }
    }
}

impl BoggleMoves {
    fn clock_of(&self, round: &TimedRound) -> Clock {
        match &self.clock {
            Some((timed, clock)) if timed == round => *clock,
            _ => Clock::StoppedWith(round.limit),
        }
    }
}

impl Moves for BoggleMoves {
    fn begin(&mut self, host: &mut dyn PlayHost, _: &Args) -> Result<bool> {
        let has_board = game(host.session()).board().is_some();
        let has_time = TimedRound::of(host.session())
            .is_none_or(|round| !self.clock_of(&round).time_left().is_zero());
        host.run(Invocation::of(if has_board && has_time { &SHOW } else { &NEW }))
    }

    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next> {
        let Some(round) = TimedRound::of(host.session()) else {
            self.clock = None;
            return Ok(Next::Move);
        };
        let deadline = match self.clock_of(&round) {
            Clock::RunsUntil(deadline) => deadline,
            Clock::StoppedWith(left) => Instant::now() + left,
        };
        self.clock = Some((round, Clock::RunsUntil(deadline)));
        let farewell = "`play` starts another round.";
        Ok(Next::TimedMove(Countdown { deadline, review: &REVIEW, farewell }))
    }

    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        if typed.is_empty() {
            return host.run(Invocation::of(&SHOW)).map(drop);
        }
        // The board comes first, so that the rulings are next to the cursor.
        host.run(Invocation::of(&BOARD))?;
        guess(host, typed)
    }

    fn make_late(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        if typed.is_empty() { Ok(()) } else { guess(host, typed) }
    }

    fn end(&mut self) {
        if let Some((_, clock)) = &mut self.clock {
            *clock = Clock::StoppedWith(clock.time_left());
        }
    }
}

fn guess(host: &mut dyn PlayHost, typed: &str) -> Result<()> {
    host.run(Invocation::of(&GUESS).with(&GUESSES, vec![typed.into()])).map(drop)
}
