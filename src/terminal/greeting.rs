//! The prompt says this much as it opens.

use super::Prompt;
use crate::calendar::Day;
use crate::commands::ways_to_play;
use crate::error::Result;
use crate::phrase::{count, join, series};
use crate::render::Style;
use crate::shell::Registry;
use crate::store::record::{GameQuery, GameRecord};

impl Prompt<'_> {
    pub(super) fn greet(&mut self) -> Result<()> {
        let shell = &mut *self.interpreter;
        let (registry, today) = (shell.registry(), (shell.environment().today)());
        let ways = ways_to_play(registry.games);
        let first_steps = format!(
            "Type {ways}. `help` tells what else there is, Tab completes commands, and Ctrl-D leaves."
        );
        shell.say(Style::Strong, concat!("wordgames ", env!("CARGO_PKG_VERSION")))?;
        shell.say(Style::Plain, &first_steps)?;
        let record = shell.record();
        let read = || Ok((waiting(record, registry, today)?, offer(record, registry)?));
        let news: Result<_> =
            self.opening.file.as_ref().map_or_else(read, |file| file.while_held_open(read));
        record.take_notices().iter().try_for_each(|notice| shell.say(Style::Marked, notice))?;
        match news {
            Ok((waiting, offer)) => {
                shell.say(Style::Good, &waiting)?;
                offer.map_or(Ok(()), |offer| shell.say(Style::Marked, &offer))
            }
            Err(error) => {
                shell.say(Style::Marked, &format!("The record of games cannot be read: {error}."))
            }
        }
    }
}

/// Names today's puzzles that are not over, and the streak.
fn waiting(record: &(dyn GameRecord + 'static), registry: &Registry, today: Day) -> Result<String> {
    let mut titles = Vec::new();
    for (game, _) in registry.daily_games() {
        match record.game(GameQuery::Daily(game.name, today))? {
            None => titles.push(game.title.into()),
            Some(recorded) if !recorded.is_over => titles.push(format!("{} (begun)", game.title)),
            Some(_) => {}
        }
    }
    let streak = match record.streaks(today)?.current {
        0 => String::new(),
        days => format!("\nYour streak is {}.", count(days, "day")),
    };
    Ok(match titles.is_empty() {
        true => format!("You have finished today's puzzles.{streak}"),
        false => format!("Waiting today in `play daily`: {}.{streak}", series(titles, "and")),
    })
}

/// Gives the sentence that offers `restore`, if there is a game to restore.
fn offer(record: &(dyn GameRecord + 'static), registry: &Registry) -> Result<Option<String>> {
    let Some(last) = record.closed_windows()?.into_iter().next() else { return Ok(None) };
    let Some(begun) = last.begun else {
        let offer = "`restore` goes on from the last autosave, or tells why it cannot be opened.";
        return Ok(Some(offer.into()));
    };
    let mut titles = Vec::new();
    for game in registry.games.iter() {
        if begun.iter().any(|name| name == game.name)
            || record.game(GameQuery::LastLeft(game.name))?.is_some_and(|last| !last.is_over)
        {
            titles.push(game.title);
        }
    }
    Ok((!titles.is_empty())
        .then(|| format!("`restore` goes on where you left off: {}.", join(titles, ", "))))
}
