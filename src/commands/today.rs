//! `today` tells how a day's puzzles stand.

use super::daily::{DATE, named_day};
use crate::shell::prelude::*;
use crate::store::record::{GameQuery, GoalTally, RecordedGame};

pub(crate) const TODAY: Command = Command::new("today", &today)
    .arguments(&[DATE.spec])
    .summary("Shows how far the puzzles of today or of another day have come, and the streak.")
    .examples(&["today", "today yesterday"])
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
        late: bool,
        goal: Option<Goal> as Optional,
    }

    struct Goal {
        found: u32,
        words: u32,
        seconds: Option<u32>,
    }
}

impl DailyGame {
    fn of(recorded: Option<&RecordedGame>, goal: Option<GoalTally>) -> Self {
        let goal = goal.map(|GoalTally { found, words, seconds }| Goal { found, words, seconds });
        let Some(game) = recorded else {
            return Self { state: "new", score: 0, late: false, goal };
        };
        let state = if game.is_over { "over" } else { "begun" };
        Self { state, score: game.score, late: game.is_late(), goal }
    }

    fn cell(&self, goal: Option<GoalTally>) -> Cell {
        let style = match self.state {
            "new" => return (Style::Marked, "waiting".into()),
            "over" => Style::Good,
            _ => Style::Plain,
        };
        let (points, late) = (count(self.score, "point"), if self.late { " (late)" } else { "" });
        let goal = goal.map(|goal| format!(" and {goal}")).unwrap_or_default();
        (style, format!("{}{late}, with {points}{goal}", self.state))
    }
}

fn today(cx: &mut Context, args: &Args) -> Result<Today> {
    let (record, day, today) = (cx.record(), named_day(cx, args)?, (cx.environment.today)());
    let streak = record.streaks(today)?.current;
    let mut games = Vec::new();
    for (game, _) in cx.registry.daily_games() {
        let recorded = record.game(GameQuery::Daily(game.name, day))?;
        let goal = recorded.as_ref().map(|game| record.goal(game.id)).transpose()?.flatten();
        games.push((game, DailyGame::of(recorded.as_ref(), goal), goal));
    }
    cx.view.draw(|out| {
        out.say(Style::Strong, format!("{} {day}", day.weekday()));
        let indent = games.iter().map(|(game, ..)| game.title.len() + 4).max().unwrap_or(0);
        for (game, daily, goal) in &games {
            let (style, text) = daily.cell(*goal);
            out.plain(format!("  {:<1$}", game.title, indent - 2)).hanging(style, indent, text);
        }
        if streak > 0 {
            out.say(Style::Plain, format!("Your streak is {}.", count(streak, "day")));
        }
        if games.iter().any(|(_, daily, _)| daily.state != "over") {
            let command = day.after_command("play daily", today);
            out.say(Style::Faint, format!("`{command}` takes up what is left."));
        }
        let past = if day < today { day.to_string() } else { "yesterday".into() };
        let word_games = games.iter().filter(|(game, ..)| game.uses_word_list);
        let ways = word_games.map(|(game, ..)| format!("`{} daily {past}; review`", game.name));
        let whose = if day < today { "its" } else { "yesterday's" };
        out.say(Style::Faint, format!("For {whose} answers, type {}.", series(ways, "or")));
    });
    let games = games.into_iter().map(|(game, daily, _)| (game.name, daily)).collect();
    Ok(Today { date: day.to_string(), streak, games })
}
