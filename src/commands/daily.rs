//! Every game's `daily` reads its day in the same way.

use crate::calendar::Day;
use crate::shell::Replay;
use crate::shell::prelude::*;

pub(crate) const DATE: Arg<Option<Word>> = Arg::new("DATE");

/// Without a date, today is meant.
pub(crate) fn named_day(cx: &Context, args: &Args) -> Result<Day> {
    let today = cx.environment.today;
    args.get(&DATE)?.map_or(Ok(today()), |date| date.parse(|text| Day::parse(text, today)))
}

/// Gives the day on which a game that is set now counts as begun. A script's games have none, so
/// that its output does not depend on when it runs.
pub(crate) fn begun(cx: &Context) -> Option<Day> {
    Some((cx.environment.today)().or_eve(cx.prompt.as_ref()?.playing_since))
}

/// `game` is the name of the game whose command this is.
pub(crate) fn day(cx: &mut Context, args: &Args, game: &str) -> Result<Day> {
    let day = named_day(cx, args)?;
    // A replay may run on another day.
    cx.replay = Replay::As(format!("{game} daily {day}"));
    Ok(day)
}
