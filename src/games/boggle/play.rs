//! `play`: every line is guesses, against the clock.

use std::time::{Duration, Instant};

use super::commands::clock::{CLOCK, SECONDS};
use super::commands::generate::DAILY;
use super::commands::review::{REVIEW, draw_scores};
use super::commands::round::{GUESS, NEW, SHOW};
use super::commands::setup::BOARD;
use super::engine::{Outcome, Position, RIVAL_NAME, Trace};
use super::score_pad::ScorePad;
use super::view::{board_alone, draw_board};
use super::{game, position};
use crate::game_basics::player_name::UNNAMED;
use crate::games::word_game::guesses::{GUESSES, draw_found, tally_found};
use crate::games::word_game::play::{
    ALIASES, LEAST_SIDE, SHORTCUTS, draw_word_list, word_being_typed,
};
use crate::shell::prelude::*;
use crate::shell::{
    Countdown, DailySpec, Guide, Invocation, Moves, Next, PlayHost, PlaySpec, Room, Scene,
};

pub(super) const PLAY: PlaySpec = PlaySpec {
    moves: |_| Box::<BoggleMoves>::default(),
    score_pad: Some(|| Box::<ScorePad>::default()),
    aliases: ALIASES,
    daily: Some(DailySpec {
        command: &DAILY,
        place: 2,
        warning: Some("Enter shows the board and starts the clock"),
    }),
    options: &[],
    examples: &["play boggle table=true"],
};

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
    running: Option<(Reading, Instant)>,
}

#[derive(PartialEq)]
struct Reading {
    round: Option<u64>,
    limit: u64,
    left: u64,
}

impl Reading {
    /// None without a time limit.
    fn of(session: &Session) -> Option<Self> {
        let game = game(session);
        Some(Self {
            round: game.round().ok()?.tag.id,
            limit: game.rules.seconds,
            left: game.seconds_left()?,
        })
    }
}

pub(super) fn setting_clock(seconds: u64) -> Invocation {
    Invocation::of(&CLOCK).with(&SECONDS, Some(seconds)).quietly()
}

impl Moves for BoggleMoves {
    fn guide(&self) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        let game = game(host.session());
        host.show(Invocation::of(if game.board().is_some() && !game.is_time_up() {
            &SHOW
        } else {
            &NEW
        }))
    }

    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next> {
        if game(host.session()).is_time_up() {
            self.running = None;
            return Ok(Next::GameOver("`play` starts another round."));
        }
        let running = self.running.take();
        let Some(reading) = Reading::of(host.session()) else { return Ok(Next::Move) };
        let deadline = match running {
            Some((told, deadline)) if told == reading => deadline,
            _ => {
                host.run(setting_clock(reading.left))?;
                Instant::now() + Duration::from_secs(reading.left)
            }
        };
        self.running = Some((reading, deadline));
        Ok(Next::TimedMove(Countdown { deadline, run_out: || setting_clock(0), review: &REVIEW }))
    }

    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        if typed.is_empty() {
            return host.show(Invocation::of(&SHOW)).map(drop);
        }
        // The board comes first, so that the rulings are next to the cursor.
        if !host.is_full_screen() {
            host.run(Invocation::of(&BOARD))?;
        }
        self.make_late(host, typed)
    }

    fn make_late(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        host.run(Invocation::of(&GUESS).with(&GUESSES, vec![typed.into()])).map(drop)
    }

    fn give_up(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        host.run(setting_clock(0))?;
        host.run(Invocation::of(&REVIEW)).map(|_| true)
    }

    fn keep_time(&mut self, host: &mut dyn PlayHost) -> Result<()> {
        let Some((told, deadline)) = &mut self.running else { return Ok(()) };
        let left =
            deadline.saturating_duration_since(Instant::now()).as_millis().div_ceil(1000) as u64;
        if std::mem::replace(&mut told.left, left) != left {
            host.run(setting_clock(left))?;
        }
        Ok(())
    }

    fn interrupt(&mut self) {
        self.running = None;
    }

    fn scene(&self, session: &Session, cancel: &Cancel, typed: &str, room: Room) -> Result<Scene> {
        let position = position(session, cancel)?;
        let own = position.standing_of(UNNAMED);
        let mut scene = board_scene(count(position.score(), "point"), &position, typed, room)?;
        let side = &mut scene.side;
        side.put(Style::Strong, format!("{UNNAMED}  "))
            .line(Style::Plain, tally_found(own.total()));
        if let Some((rival, standing)) =
            position.round.rival.as_ref().zip(position.rival_standing())
        {
            side.put(Style::Strong, format!("{RIVAL_NAME}  ")).plain(tally_found(standing.total()));
            side.line(Style::Faint, format!(" ({})", <&str>::from(rival.level)));
            if position.game.rules.strikes_shared_words {
                side.say(Style::Faint, "Words that you both have will be struck.");
            }
        }
        side.end_line();
        draw_word_list(side, &own, session.dictionary.spellings(), room.height, |_| false);
        Ok(scene)
    }

    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()> {
        let position = position(session, cancel)?;
        let own = position.standing_of(UNNAMED);
        if let Some(left) = position.game.seconds_left().filter(|&left| left > 0) {
            // The board stays hidden while the clock is stopped.
            let (found, left) = (tally_found(own.total()), count(left, "second"));
            out.say(Style::Plain, format!("{found}. The clock is stopped, with {left} left."));
            return Ok(());
        }
        draw_board(out, &position.round.board, position.game.rules.q, &[]);
        draw_found(out, &own, session.dictionary.spellings());
        let outcomes = position.outcomes();
        draw_scores(out, &outcomes, &Outcome::winners(&outcomes));
        Ok(())
    }
}

/// The board, with the path of the word that is being typed.
pub(super) fn board_scene(
    standing: String,
    position: &Position,
    typed: &str,
    room: Room,
) -> Result<Scene> {
    let word = word_being_typed(typed);
    let trace = match position.trace(word)? {
        Trace::Absent if word.ends_with(['q', 'Q']) => position.trace(&format!("{word}u"))?,
        trace => trace,
    };
    let path = if let Trace::Path(cells) = &trace { &cells[..] } else { &[] };
    let (board, q) = (&position.round.board, position.game.rules.q);
    let table = board_alone(board, q, path, room, LEAST_SIDE + Scene::GAP);
    let mut scene = Scene::new(standing, table, room, LEAST_SIDE);
    scene.is_typing_astray = trace == Trace::Absent && !word.is_empty();
    scene.side.end_line();
    Ok(scene)
}
