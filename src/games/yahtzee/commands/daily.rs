//! `daily` starts the game of the day.

use super::setup::{GameStart, begin, first_person, replace_game};
use crate::commands::daily::{DATE, begun, day};
use crate::games::yahtzee::engine::{DiceSource, Rules, YahtzeeGame, daily_dice};
use crate::games::yahtzee::{GAME, game, game_mut};
use crate::shell::prelude::*;

pub(crate) const DAILY: Command = Command::new("daily", &daily)
    .arguments(&[DATE.spec])
    .role(Role::Shared)
    .summary("Starts a game alone, with dice that are the same for everyone that day.")
    .details("At its end, `card` tells what perfect play scored on them.")
    .examples(&["yahtzee daily", "yahtzee daily 2027-01-01"]);

results! {
    struct Daily {
        started: GameStart as Flattened,
        date: String,
    }
}

fn daily(cx: &mut Context, args: &Args) -> Result<Daily> {
    let day = day(cx, args, GAME.name)?;
    let mut new_game = YahtzeeGame::new(vec![first_person(cx)], Rules::default());
    new_game.tag.set_daily(day, begun(cx), false);

    cx.view.say(format!("The dice for {day}"));
    replace_game(cx, new_game);
    Ok(Daily { started: begin(cx)?, date: day.to_string() })
}

/// Lets `play` roll the day's dice, or in any other game the session's.
pub(super) fn with_dice<T>(
    session: &mut Session,
    play: impl FnOnce(&mut YahtzeeGame, &mut DiceSource) -> T,
) -> Result<T> {
    Ok(match game(session)?.tag.daily {
        Some(day) => play(game_mut(session)?, &mut DiceSource::Fixed(&daily_dice(day))),
        None => {
            let mut chance = session.generator.draw().stream(0);
            play(game_mut(session)?, &mut DiceSource::Stream(&mut chance))
        }
    })
}

/// Guards whatever would put other dice or points in the place of the day's.
pub(super) fn check_not_daily(session: &Session) -> Result<()> {
    if game(session)?.tag.daily.is_some() {
        return Err(Error::rule("a daily game is played only with the day's dice")
            .with_help("`new` starts a game that takes real dice and points"));
    }
    Ok(())
}
