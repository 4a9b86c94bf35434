//! These commands keep a round's time, and let it go on after that.

use super::round::{Overview, overview};
use crate::games::boggle::engine::{Phase, Rules};
use crate::games::boggle::{game, game_mut, position};
use crate::shell::Invocation;
use crate::shell::prelude::*;

const SECONDS: Arg<Option<u64>> = Arg::new("SECONDS").within(0..=Rules::MOST_SECONDS);

const EXTRA: Opt<u64> =
    Opt::new("extra", "the seconds that have been played in overtime, or with no limit")
        .within(0..=Rules::MOST_SECONDS);

pub(crate) const OVERTIME: Command = Command::new("overtime", &overtime)
    .summary("Goes on after the clock has run out.")
    .details("The words that are found from then on count toward the goal, and score nothing.")
    .examples(&["board pers/latg/sine/ters; clock 0; overtime; guess plate"]);

pub(crate) const CLOCK: Command = Command::new("clock", &clock)
    .arguments(&[SECONDS.spec])
    .options(&[EXTRA.spec])
    .role(Role::Question)
    .summary("Shows or sets the seconds that are left in the round.")
    .details("The clock runs only during `play` and `host`, which take no word once it is at 0. Elsewhere `guess` still does, so that lists can be entered after a round.")
    .examples(&["shake; clock 60"]);

results! {
    struct TimeLeft {
        /// The seconds are null if there is no limit.
        seconds: Option<u64>,
    }
}

pub(crate) fn setting_clock(seconds: u64) -> Invocation {
    Invocation::of(&CLOCK).with(&SECONDS, Some(seconds)).quietly()
}

pub(crate) fn setting_extra_time(seconds: u64) -> Invocation {
    Invocation::of(&CLOCK).with_option(&EXTRA, seconds.min(Rules::MOST_SECONDS)).quietly()
}

fn overtime(cx: &mut Context, _: &Args) -> Result<Overview> {
    game(cx.session).round()?;
    if !game(cx.session).is_time_up() {
        return Err(Error::rule("the clock has not run out").with_help("`clock 0` ends the round"));
    }
    game_mut(cx.session).round_mut()?.overtime.get_or_insert_default();
    cx.view.say(match position(cx.session, cx.cancel())?.phase()? {
        Phase::Overtime => "The score stands. Each word now counts toward the goal alone.",
        _ => "The score stands, and no word of the goal is still hidden.",
    });
    if cx.page_rows().is_some() {
        cx.view.mute();
    }
    overview(cx, None)
}

fn clock(cx: &mut Context, args: &Args) -> Result<TimeLeft> {
    game(cx.session).round()?;
    if let Some(seconds) = args.option(&EXTRA) {
        game_mut(cx.session).round_mut()?.clock.extra = seconds;
    }
    let limit = game(cx.session).rules.seconds;
    if let Some(seconds) = args.get(&SECONDS)? {
        if seconds > limit {
            let has = match limit {
                0 => "no time limit".into(),
                _ => format!("only {}", count(limit, "second")),
            };
            return Err(Error::rule(format!("a round has {has}"))
                .with_help("`rules time=N` sets the limit"));
        }
        game_mut(cx.session).round_mut()?.clock.set(seconds, limit);
    }
    let seconds = game(cx.session).seconds_left();
    cx.view.say(match seconds {
        _ if game(cx.session).is_time_up() => "The round is over.".into(),
        Some(seconds) => format!("The round has {} left.", count(seconds, "second")),
        None => "The round has no time limit.".into(),
    });
    Ok(TimeLeft { seconds })
}
