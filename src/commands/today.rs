//! `today` tells how the day's puzzles stand, and `share` words a result for a chat.

use std::fmt;

use strum::{VariantArray, VariantNames};

use crate::shell::prelude::*;
use crate::store::record::{GameQuery, RecordedGame};

#[derive(Clone, Copy, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum WholeDay {
    Today,
}

impl Choice for WholeDay {}

impl fmt::Display for WholeDay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(WHOLE_DAY.spec.name)
    }
}

pub(crate) const WHOLE_DAY: Arg<Option<WholeDay>> = Arg::new("today").called("what to share");

pub(crate) const TODAY: Command = Command::new("today", &today)
    .summary("Shows how far today's puzzles have come, and the streak.")
    .examples(&["today"])
    .not_replayed();

pub(crate) const SHARE: Command = Command::new("share", &share)
    .arguments(&[WHOLE_DAY.spec])
    .summary("Gives a few lines about the current game for a chat, which spoil nothing.")
    .details("With `today` they are about all of today's puzzles. They admit to reveals, hints and undos.")
    .examples(&["puzzle LYCENTX; guess cell; share"])
    .follows_any_game()
    .not_replayed();

results! {
    struct Today {
        date: String,
        streak: i64,
        /// Each game's name leads to its [`DailyGame`].
        games: Record,
    }

    struct DailyGame {
        state: &'static str,
        score: i64,
    }

    struct Shared {
        text: String,
    }
}

impl DailyGame {
    fn of(recorded: Option<RecordedGame>) -> Self {
        let Some(game) = recorded else { return Self { state: "new", score: 0 } };
        Self { state: if game.is_over { "over" } else { "begun" }, score: game.score }
    }

    fn cell(&self) -> Cell {
        match self.state {
            "new" => (Style::Marked, "waiting".into()),
            "over" => (Style::Good, format!("over, with {}", count(self.score, "point"))),
            _ => (Style::Plain, format!("begun, with {}", count(self.score, "point"))),
        }
    }
}

fn today(cx: &mut Context, _: &Args) -> Result<Today> {
    let (record, day) = (cx.record(), (cx.environment.today)());
    let streak = record.streaks(day)?.current;
    let mut games = Vec::new();
    for (game, _) in cx.registry.daily_games() {
        games.push((game, DailyGame::of(record.game(GameQuery::Daily(game.name, day))?)));
    }
    cx.view.draw(|out| {
        out.say(Style::Strong, format!("{} {day}", day.weekday()));
        let rows = games
            .iter()
            .map(|(game, daily)| vec![(Style::Plain, format!("  {}", game.title)), daily.cell()]);
        out.table(&[Align::Left], &rows.collect::<Vec<_>>());
        if streak > 0 {
            out.say(Style::Plain, format!("Your streak is {}.", count(streak, "day")));
        }
        if games.iter().any(|(_, daily)| daily.state != "over") {
            out.say(Style::Faint, "`play daily` takes up what is left.");
        }
    });
    let games = games.into_iter().map(|(game, daily)| (game.name, daily)).collect();
    Ok(Today { date: day.to_string(), streak, games })
}

fn share(cx: &mut Context, args: &Args) -> Result<Shared> {
    let text = match (args.get(&WHOLE_DAY)?, cx.session.current) {
        (Some(WholeDay::Today), _) => whole_day(cx)?,
        (None, Some(game)) => game.share(cx.session, cx.cancel())?,
        (None, None) => return Err(cx.registry.no_game(SHARE.name)),
    };
    cx.view.say(&text);
    Ok(Shared { text })
}

fn whole_day(cx: &mut Context) -> Result<String> {
    let (record, day) = (cx.record(), (cx.environment.today)());
    let mut parts = Vec::new();
    for (game, _) in cx.registry.daily_games() {
        // A script's games are in no record.
        let is_on_table = cx.session.tag(game).is_some_and(|tag| tag.daily == Some(day));
        parts.extend(match record.game(GameQuery::Daily(game.name, day))? {
            None if is_on_table && cx.prompt.is_none() => {
                Some(game.share(cx.session, cx.cancel())?)
            }
            recorded => recorded.map(|recorded| recorded.share),
        });
    }
    if parts.is_empty() {
        return Err(Error::rule("none of today's puzzles has been played")
            .with_help("`play daily` starts them"));
    }
    Ok(parts.join("\n\n"))
}
