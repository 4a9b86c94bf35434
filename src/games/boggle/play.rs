//! In `play`, every line that is typed holds guesses, and the clock runs.

use std::time::Duration;

use super::commands::clock::setting_clock;
use super::commands::generate::DAILY;
use super::commands::review::{REVIEW, draw_scores};
use super::commands::round::{NEW, SHOW, guessing};
use super::commands::setup::BOARD;
use super::engine::Outcome;
use super::play_view::BoardView;
use super::score_pad::ScorePad;
use super::view::draw_board;
use super::{game, position};
use crate::game_basics::player_name::UNNAMED;
use crate::games::word_game::guesses::{draw_found, tally_found};
use crate::games::word_game::play::{ALIASES, SHORTCUTS};
use crate::play::{Countdown, GameView, Guide, Moves, Next, PlayContext, Seat, Start};
use crate::shell::prelude::*;
use crate::shell::{DailySpec, Invocation, PlaySpec};

pub(super) const PLAY: PlaySpec = PlaySpec {
    aliases: ALIASES,
    daily: Some(DailySpec {
        command: &DAILY,
        place: 2,
        warning: Some("Enter shows the board and starts the clock"),
    }),
    options: &[],
    examples: &["play boggle table=true"],
};

pub(super) fn moves(_: &Args, is_at_table: bool) -> Box<dyn Moves> {
    if is_at_table { Box::<ScorePad>::default() } else { Box::<BoggleMoves>::default() }
}

const GUIDE: Guide = Guide {
    noun: "word",
    help: "Type words. /hint and /clue help, /rotate turns the board, /rival medium seats an opponent, /giveup ends the round, and /stop stops the clock.",
    bare_commands: &[],
    keys: &[],
    shortcuts: SHORTCUTS,
};

#[derive(Default)]
struct BoggleMoves {
    /// The deadline holds for as long as the session's clock shows what it was last told.
    running: Option<(ClockState, Duration)>,
}

#[derive(PartialEq)]
struct ClockState {
    round: Option<u64>,
    limit: u64,
    left: u64,
}

impl ClockState {
    /// Gives nothing for a round without a time limit.
    fn of(session: &Session) -> Option<Self> {
        let game = game(session);
        Some(Self {
            round: game.round().ok()?.tag.id,
            limit: game.rules.seconds,
            left: game.seconds_left()?,
        })
    }
}

impl Moves for BoggleMoves {
    fn guide(&self) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, cx: &mut PlayContext) -> Result<Start> {
        let game = game(cx.session());
        let is_under_way = game.board().is_some() && !game.is_time_up();
        cx.begin_with(Invocation::of(if is_under_way { &SHOW } else { &NEW }))
    }

    fn next(&mut self, cx: &mut PlayContext) -> Result<Next> {
        if game(cx.session()).is_time_up() {
            self.running = None;
            return Ok(Next::GameOver("`play` starts another round."));
        }
        let running = self.running.take();
        let Some(clock) = ClockState::of(cx.session()) else { return Ok(Next::Move(None)) };
        let deadline = match running {
            Some((told, deadline)) if told == clock => deadline,
            _ => {
                cx.run(setting_clock(clock.left))?;
                cx.now + Duration::from_secs(clock.left)
            }
        };
        self.running = Some((clock, deadline));
        Ok(Next::Move(Some(Countdown { deadline, run_out: || setting_clock(0), review: &REVIEW })))
    }

    fn make(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        if typed.is_empty() {
            return cx.show(Invocation::of(&SHOW)).map(drop);
        }
        // The board comes first, so that the rulings are next to the cursor.
        if !cx.has_view {
            cx.run(Invocation::of(&BOARD))?;
        }
        self.make_late(cx, typed)
    }

    fn make_late(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        cx.run(guessing(typed, cx.seat)).map(drop)
    }

    fn give_up(&mut self, cx: &mut PlayContext) -> Result<bool> {
        cx.run(setting_clock(0))?;
        cx.run(Invocation::of(&REVIEW)).map(|_| true)
    }

    fn keep_time(&mut self, cx: &mut PlayContext) -> Result<()> {
        let Some((told, deadline)) = &mut self.running else { return Ok(()) };
        let left = deadline.saturating_sub(cx.now).as_millis().div_ceil(1000) as u64;
        if std::mem::replace(&mut told.left, left) != left {
            cx.run(setting_clock(left))?;
        }
        Ok(())
    }

    fn interrupt(&mut self) {
        self.running = None;
    }

    fn view(&self, session: &Session, seat: &Seat, draft: &str) -> Result<Box<dyn GameView>> {
        Ok(Box::new(BoardView::of_round(session, seat, draft)?))
    }

    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()> {
        let position = position(session, cancel)?;
        let own = position.standing_of(UNNAMED);
        if let Some(left) = game(session).seconds_left().filter(|&left| left > 0) {
            // The board stays hidden while the clock is stopped.
            let (found, left) = (tally_found(own.total()), count(left, "second"));
            out.say(Style::Plain, format!("{found}. The clock is stopped, with {left} left."));
            return Ok(());
        }
        draw_board(out, &position.round.board, position.rules.q, &[]);
        draw_found(out, &own, session.dictionary.spellings());
        let outcomes = position.outcomes();
        draw_scores(out, &outcomes, &Outcome::winners(&outcomes));
        Ok(())
    }
}
