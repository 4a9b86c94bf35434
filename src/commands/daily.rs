//! Every game's `daily` reads its day in the same way.

use crate::calendar::Day;
use crate::shell::Replay;
use crate::shell::prelude::*;

pub(crate) const DATE: Arg<Option<Word>> = Arg::new("DATE");

/// `game` is the name of the game whose command this is.
pub(crate) fn day(cx: &mut Context, args: &Args, game: &str) -> Result<Day> {
    let today = cx.environment.today;
    let day = match args.get(&DATE)? {
        Some(date) => date.parse(|text| Day::parse(text, today))?,
        None => today(),
    };
    // A replay may run on another day.
    cx.replay = Replay::As(format!("{game} daily {day}"));
    Ok(day)
}
