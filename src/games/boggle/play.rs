//! In `play`, every line that is typed holds guesses, and the clock runs.

use std::time::Duration;

use super::commands::clock::{setting_clock, setting_extra_time};
use super::commands::generate::DAILY;
use super::commands::review::REVIEW;
use super::commands::round::{GUESS, NEW, SHOW};
use super::engine::Phase;
use super::play_view::BoardView;
use super::score_pad::ScorePad;
use super::view::{draw_board, draw_goal, draw_scores};
use super::{game, position};
use crate::game_basics::player_name::UNNAMED;
use crate::games::word_game::guesses::{draw_found, tally_found};
use crate::games::word_game::play::{ALIASES, DEFINE_KEY, guessing, shortcuts};
use crate::play::{
    Countdown, GameView, Guide, Moves, Next, PlayContext, Shortcut, ShortcutAction, Start,
};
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
    help: "Type words. /hint tiles and /clue help, /rotate turns the board, /rival medium seats an opponent, /giveup ends the round, and /stop stops the clock.",
    bare_commands: &[],
    keys: &[],
    shortcuts: &shortcuts("/hint tiles"),
};

const OVERTIME_GUIDE: Guide = Guide {
    help: "Type the goal's words that are left; they score nothing now. /hint tiles and /clue help, /giveup shows the rest, and /stop leaves the board for later.",
    ..GUIDE
};

const REVIEW_KEY: Shortcut =
    Shortcut { number: 6, name: "review", line: "/review", action: ShortcutAction::Enter };

const CHOICE_GUIDE: Guide = Guide {
    noun: "review or overtime",
    help: "Your score stands. `review` shows what you missed, and `overtime` lets you go on with the goal.",
    bare_commands: &["review", "overtime"],
    keys: &[],
    shortcuts: &[
        DEFINE_KEY,
        REVIEW_KEY,
        Shortcut { number: 7, name: "overtime", line: "/overtime", action: ShortcutAction::Enter },
    ],
};

const END_GUIDE: Guide = Guide {
    help: "The round is over, and `review` shows what you missed.",
    bare_commands: &["review"],
    shortcuts: &[DEFINE_KEY, REVIEW_KEY],
    ..GUIDE
};

#[derive(Default)]
pub(super) struct BoggleMoves {
    /// The deadline holds for as long as the session's clock shows what it was last told.
    running: Option<(ClockState, Duration)>,
    /// With no deadline, the time that is played is counted up.
    stopwatch: Option<Stopwatch>,
}

/// The round of this id had so many extra `seconds` at the moment `since`.
struct Stopwatch {
    round: Option<u64>,
    seconds: u64,
    since: Duration,
}

pub(super) fn phase(session: &Session) -> Phase {
    let phase = |session| Ok::<_, Error>(position(session, &Cancel::default())?.phase()?);
    phase(session).unwrap_or(Phase::Over)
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
    fn guide(&self, session: &Session) -> &'static Guide {
        match phase(session) {
            Phase::Running => &GUIDE,
            Phase::Choice => &CHOICE_GUIDE,
            Phase::Overtime => &OVERTIME_GUIDE,
            Phase::Over => &END_GUIDE,
        }
    }

    fn begin(&mut self, cx: &mut PlayContext) -> Result<Start> {
        let is_under_way = matches!(phase(cx.session()), Phase::Running | Phase::Overtime);
        cx.begin_with(Invocation::of(if is_under_way { &SHOW } else { &NEW }))
    }

    fn next(&mut self, cx: &mut PlayContext) -> Result<Next> {
        let (running, stopwatch) = (self.running.take(), self.stopwatch.take());
        let clock = match phase(cx.session()) {
            Phase::Choice => return Ok(Next::Choice),
            Phase::Over => return Ok(Next::GameOver("`play` starts another round.")),
            Phase::Overtime => None,
            Phase::Running => ClockState::of(cx.session()),
        };
        let Some(clock) = clock else {
            let round = game(cx.session()).round()?;
            let started =
                Stopwatch { round: round.tag.id, seconds: round.clock.extra, since: cx.now };
            self.stopwatch = stopwatch.filter(|own| own.round == round.tag.id).or(Some(started));
            return Ok(Next::Move(None));
        };
        let deadline = match running {
            Some((told, deadline)) if told == clock => deadline,
            _ => {
                cx.run(setting_clock(clock.left))?;
                cx.now + Duration::from_secs(clock.left)
            }
        };
        self.running = Some((clock, deadline));
        let position = position(cx.session(), &Cancel::default())?;
        let goal = if position.round.is_at_table() { None } else { position.own_goal()? };
        let alarm = match goal.is_some_and(|goal| goal.left() > 0) {
            true => {
                "Time is up! Type `review` to see what you missed, or `overtime` to go on with the goal."
            }
            false => "Time is up! Type `review` to see what you missed.",
        };
        Ok(Next::Move(Some(Countdown { deadline, run_out: || setting_clock(0), alarm })))
    }

    fn make(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        if typed.is_empty() {
            return cx.show(Invocation::of(&SHOW)).map(drop);
        }
        self.make_late(cx, typed)
    }

    fn make_late(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        cx.run(guessing(&GUESS, typed, cx.seat)).map(drop)
    }

    fn give_up(&mut self, cx: &mut PlayContext) -> Result<bool> {
        cx.run(setting_clock(0))?;
        cx.run(Invocation::of(&REVIEW)).map(|_| true)
    }

    fn keep_time(&mut self, cx: &mut PlayContext) -> Result<()> {
        if let Some(Stopwatch { seconds, since, .. }) = self.stopwatch {
            let extra = seconds + cx.now.saturating_sub(since).as_secs();
            if game(cx.session()).round()?.clock.extra != extra {
                cx.run(setting_extra_time(extra))?;
            }
        }
        let Some((told, deadline)) = &mut self.running else { return Ok(()) };
        let left = deadline.saturating_sub(cx.now).as_millis().div_ceil(1000) as u64;
        if std::mem::replace(&mut told.left, left) != left {
            cx.run(setting_clock(left))?;
        }
        Ok(())
    }

    fn interrupt(&mut self) {
        *self = Self::default();
    }

    fn view(&self, session: &Session, draft: &str) -> Result<Box<dyn GameView>> {
        Ok(Box::new(BoardView::of_round(session, draft)?))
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
        draw_scores(out, &position.outcomes());
        position.own_goal()?.iter().for_each(|goal| draw_goal(out, goal, false));
        Ok(())
    }
}
