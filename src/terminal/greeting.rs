//! What the prompt says as it opens.

use super::Prompt;
use crate::calendar::Day;
use crate::commands::ways_to_play;
use crate::error::Result;
use crate::phrase::{count, join, series};
use crate::render::Style;
use crate::shell::{Output, Registry};
use crate::store::record::GameRecord;

impl<O: Output> Prompt<'_, O> {
    pub(super) fn greet(&mut self) -> Result<()> {
        let (registry, today) =
            (self.interpreter.session().registry, (self.interpreter.environment().today)());
        let ways = ways_to_play(registry);
        self.say(Style::Strong, concat!("wordgames ", env!("CARGO_PKG_VERSION")))?;
        self.say(
            Style::Plain,
            &format!(
                "Type {ways}. `help` tells what else there is, Tab completes commands, and Ctrl-D leaves."
            ),
        )?;
        let record = &self.opening.record.held_open();
        let news = waiting(record, registry, today)
            .and_then(|waiting| Ok((waiting, offer(record, registry)?)));
        record.take_notices().iter().try_for_each(|notice| self.say(Style::Marked, notice))?;
        match news {
            Ok((waiting, offer)) => {
                self.say(Style::Good, &waiting)?;
                offer.map_or(Ok(()), |offer| self.say(Style::Marked, &offer))
            }
            Err(error) => {
                self.say(Style::Marked, &format!("The record of games cannot be read: {error}."))
            }
        }
    }
}

/// Today's puzzles that are not over, and the streak.
fn waiting(record: &GameRecord, registry: &Registry, today: Day) -> Result<String> {
    let mut titles = Vec::new();
    for (game, _) in registry.daily_games() {
        match record.daily(game.name, today)? {
            None => titles.push(game.title.into()),
            Some(recorded) if !recorded.is_over => titles.push(format!("{} (begun)", game.title)),
            Some(_) => {}
        }
    }
    let streak = match record.streak(today)? {
        0 => String::new(),
        days => format!("\nYour streak is {}.", count(days, "day")),
    };
    Ok(match titles.is_empty() {
        true => format!("You have finished today's puzzles.{streak}"),
        false => format!("Waiting today in `play daily`: {}.{streak}", series(titles, "and")),
    })
}

/// The sentence that offers `restore`, if there is a game to restore.
fn offer(record: &GameRecord, registry: &Registry) -> Result<Option<String>> {
    let Some(last) = record.closed_windows()?.into_iter().next() else { return Ok(None) };
    let Some(begun) = last.begun else {
        return Ok(Some(
            "`restore` goes on from the last autosave, or tells why it cannot be opened.".into(),
        ));
    };
    let mut titles = Vec::new();
    for game in registry.games() {
        let is_unfinished =
            || record.last_left(game.name).map(|last| last.is_some_and(|last| !last.is_over));
        if begun.iter().any(|name| name == game.name) || is_unfinished()? {
            titles.push(game.title);
        }
    }
    Ok((!titles.is_empty())
        .then(|| format!("`restore` goes on where you left off: {}.", join(titles, ", "))))
}
