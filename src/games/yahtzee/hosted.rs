//! At a hosted table, people and computers take turns, and everyone watches each roll.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::commands::coach::HINT;
use super::commands::computers::LEVEL;
use super::commands::turn::{AUTO, ROLL};
use super::commands::why::{MOVE, WHY};
use super::engine::{Level, Move, YahtzeeGame, review};
use super::hosted_setup::{seated_computers, set_up, settings};
use super::notation::parse_move;
use super::play::{PACE, make_move};
use super::{game, hosted_view};
use crate::error::{Error, Result};
use crate::game_basics::player_name;
use crate::play::table::{
    HostedGame, Outcome, PlayerScore, Presence, Setting, SlowMove, Stage, TableState, Viewer,
    Views, read_move,
};
use crate::play::{PlayContext, Seat};
use crate::shell::{Invocation, Session};

/// The others may have the computer play the turn of someone who has been away or idle for so long.
const LONGEST_ABSENCE: Duration = Duration::from_secs(30);
const LONGEST_THOUGHT: Duration = Duration::from_secs(90);

pub(super) fn hosted(session: &Session) -> Box<dyn HostedGame> {
    Box::new(HostedYahtzee::showing_all(session))
}

#[derive(Default)]
pub(super) struct HostedYahtzee {
    /// The pages have been shown so many events of the log.
    shown: usize,
    /// The last of them was shown at this time.
    shown_at: Option<Duration>,
    /// The next event is a person's own, which waits for nothing.
    is_next_due: bool,
    pub is_overdue: bool,
    /// The computer has stood in for these people, and goes on doing so until they are back.
    absent: Vec<String>,
    /// It last did so by itself after this many events. A move that has failed is not tried again.
    stood_in_at: Option<usize>,
}

/// A move names the number of events that its page had seen, so that it is made on those dice or not at all.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SentMove {
    step: usize,
    kind: Kind,
    /// This is `keep 4 4` or `score chance`.
    play: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Play,
    Hint,
    Why,
    StandIn,
}

impl HostedYahtzee {
    fn showing_all(session: &Session) -> Self {
        Self { shown: game(session).map_or(0, |game| game.log().len()), ..Self::default() }
    }

    /// Gives the game as far as it has been shown, and tells whether that is all of it.
    pub fn in_view(&self, session: &Session) -> Result<(YahtzeeGame, bool)> {
        let game = game(session)?;
        let is_all = self.shown >= game.log().len();
        Ok((if is_all { game.clone() } else { game.as_of(self.shown)? }, is_all))
    }
}

pub(super) fn allows_coach(table: &TableState) -> bool {
    table.is_alone() || table.choice("coach") == Some("on")
}

/// Runs a command, and gives one field of its result.
fn ask(cx: &mut PlayContext, invocation: Invocation, field: &str) -> Result<Value> {
    Ok(json!(cx.shell.evaluate(Some(cx.game), invocation)?)[field].take())
}

fn make(cx: &mut PlayContext, kind: Kind, play: Option<Move>) -> Result<Value> {
    let filled = |cx: &PlayContext| {
        Ok::<usize, Error>(game(cx.session())?.cards().iter().map(|card| card.filled()).sum())
    };
    match (kind, play) {
        (Kind::Hint, _) => return ask(cx, Invocation::of(&HINT), "best"),
        (Kind::Why, _) => {
            let asked = play.map(|play| play.to_string().as_str().into());
            return ask(cx, Invocation::of(&WHY).with(&MOVE, asked), "text");
        }
        (Kind::Play, Some(play)) => make_move(cx, play)?,
        (Kind::Play, None) if game(cx.session())?.current_roll().is_some() => {
            return Err(Error::rule("the dice have been rolled"));
        }
        (Kind::Play, None) => drop(cx.run(Invocation::of(&ROLL))?),
        (Kind::StandIn, _) => {
            let before = filled(cx)?;
            while filled(cx)? == before {
                cx.run(Invocation::of(&AUTO).with_option(&LEVEL, Level::Medium.name()))?;
            }
        }
    }
    // The table that the last view needs is solved here, where nobody waits for it.
    game(cx.session())
        .into_iter()
        .filter(|game| game.is_over())
        .for_each(|game| drop(review(game)));
    Ok(Value::Null)
}

impl HostedGame for HostedYahtzee {
    fn settings(&self, session: &Session, table: &TableState) -> Vec<Setting> {
        settings(session, table)
    }

    fn start(&mut self, cx: &mut PlayContext, table: &TableState, fresh: bool) -> Result<()> {
        set_up(cx, table, fresh)?;
        *self = Self::showing_all(cx.session());
        Ok(())
    }

    fn finish(&mut self, cx: &mut PlayContext) -> Result<()> {
        *self = Self::showing_all(cx.session());
        Ok(())
    }

    fn keep_time(&mut self, cx: &mut PlayContext, table: &TableState) -> Result<bool> {
        let game = game(cx.session())?;
        self.absent.retain(|name| {
            table.guest_named(name).is_none_or(|guest| guest.presence != Presence::Here)
        });
        let waited = cx.now.saturating_sub(*self.shown_at.get_or_insert(cx.now));
        if self.shown < game.log().len()
            && (std::mem::take(&mut self.is_next_due) || waited >= PACE)
        {
            (self.shown, self.shown_at, self.is_overdue) = (self.shown + 1, Some(cx.now), false);
            return Ok(true);
        }
        let guest = table.guest_named(&game.player().name);
        let is_gone = guest.is_none_or(|guest| guest.presence.time_away(cx.now) >= LONGEST_ABSENCE);
        let is_overdue = !table.is_alone() && (is_gone || waited >= LONGEST_THOUGHT);
        Ok(std::mem::replace(&mut self.is_overdue, is_overdue) != is_overdue)
    }

    fn take(
        &mut self,
        cx: &mut PlayContext,
        table: &TableState,
        viewer: &Viewer,
        sent: &Value,
    ) -> Result<Outcome> {
        let (SentMove { step, kind, play }, game) = (read_move(sent)?, game(cx.session())?);
        let to_move = &game.player().name;
        let is_own_turn = match &viewer.seat {
            Some(Seat::Player(name)) => player_name::same(name, to_move),
            seat => seat.is_some(),
        };
        let may_stand_in = !table.is_alone() && (viewer.is_owner || self.is_overdue);
        if table.stage != Stage::Playing || step != game.log().len() || self.shown < step {
            return Err(Error::rule("the game has moved on"));
        } else if !(if kind == Kind::StandIn { may_stand_in } else { is_own_turn }) {
            return Err(Error::rule(format!("it is the turn of {}", table.shown_name(to_move))));
        } else if matches!(kind, Kind::Hint | Kind::Why) && !allows_coach(table) {
            return Err(Error::rule("the owner has not allowed the coach"));
        }
        let play = play.as_deref().map(parse_move).transpose()?;
        self.is_next_due = true;
        self.absent.extend((kind == Kind::StandIn).then(|| to_move.clone()));
        Ok(Outcome::Slow(Box::new(move |cx| make(cx, kind, play))))
    }

    fn own_move(&mut self, session: &Session) -> Option<SlowMove> {
        let game =
            game(session).ok().filter(|game| !game.is_over() && self.shown >= game.log().len())?;

        let is_due = self.absent.contains(&game.player().name)
            && self.stood_in_at.replace(self.shown) != Some(self.shown);
        is_due.then(|| Box::new(|cx: &mut PlayContext| make(cx, Kind::StandIn, None)) as SlowMove)
    }

    fn is_computer(&self, session: &Session, name: &str) -> bool {
        seated_computers(session).iter().any(|(_, own)| player_name::same(&own.name, name))
    }

    fn is_over(&self, session: &Session, _: &TableState) -> bool {
        game(session).is_ok_and(|game| game.is_over() && self.shown >= game.log().len())
    }

    fn scores(&self, session: &Session) -> Result<Vec<PlayerScore>> {
        Ok(hosted_view::scores(game(session)?))
    }

    fn views(&self, session: &Session, table: &TableState) -> Result<Views> {
        hosted_view::views(self, session, table)
    }
}
