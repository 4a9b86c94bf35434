//! `stats` shows records, trends and what to learn.

use std::cmp::Reverse;

use itertools::Itertools;

use super::history::{GAME, named_game};
use crate::calendar::Day;
use crate::phrase::minutes;
use crate::render::sparkline;
use crate::shell::ByGame;
use crate::shell::prelude::*;
use crate::store::record::{CostlyMove, GameStatistics, GoalTally, RecentGame, Streaks};

/// The calendar has so many weeks, of which this is the last.
const WEEKS: i64 = 4;

/// The trend and the lessons come from so many of the latest games.
const RECENT: u32 = 100;

/// So many of the words that were missed most often are listed.
const MOST_WORDS: usize = 30;

pub(super) const STATS: Command = Command::new("stats", &stats)
    .arguments(&[GAME.spec])
    .summary("Shows records and trends, the words missed most often, and the decisions that cost most.")
    .details("Each game has `played`, `counted`, `best`, `mean`, `scores`, `missed` and `mistakes`, and perhaps `goal`. The last four are of its latest 100 games.")
    .examples(&["stats"])
    .not_replayed();

results! {
    struct Stats {
        games: ByGame as Flattened,
        streak: i64,
        longest_streak: i64,
        /// A daily puzzle was played for each of these days of the last weeks.
        days: Vec<PlayedDay>,
    }

    struct PlayedDay {
        date: String,
        late: bool,
    }

    struct GoalStats {
        /// This share of a board's goal was found, on average.
        mean: f64,
        finished: usize,
        /// The fastest finish took so many seconds.
        fastest: Option<u32>,
    }

    struct GameStats {
        played: i64,
        /// The best and the mean are of so many games.
        counted: i64,
        best: Option<i64>,
        mean: Option<f64>,
        /// The earliest score comes first.
        scores: Vec<i64>,
        missed: Vec<MissedWord>,
        mistakes: Vec<MistakeKind>,
        goal: Option<GoalStats> as Optional,
    }

    struct MissedWord {
        word: String,
        count: usize,
    }

    struct MistakeKind {
        kind: String,
        count: usize,
        loss: f64,
        /// This move of the kind cost most.
        worst: String,
    }
}

fn stats(cx: &mut Context, args: &Args) -> Result<Stats> {
    let (named, record, today) = (named_game(cx, args)?, cx.record(), (cx.environment.today)());
    let mut games = Record::default();
    for game in cx.session.games.iter() {
        let GameStatistics { played, rated: counted, best, mean, recent, goals } =
            record.statistics(game.name, RECENT)?;
        let rated: Vec<_> = recent.iter().rev().filter(|game| game.is_rated).collect();
        let scores = rated.iter().map(|game| game.score).collect();
        let (missed, mistakes) = (missed_words(&recent, today), mistakes(&recent));
        let goal = goal_stats(&goals);
        let stats = GameStats { played, counted, best, mean, scores, missed, mistakes, goal };
        if named.is_none_or(|named| named == game) {
            cx.view.draw(|out| {
                draw_records(out, game.title, &stats);
                draw_trend(out, &rated);
                stats.goal.iter().for_each(|goal| draw_goal(out, goal));
                draw_lessons(out, &stats, named.is_some());
            });
        }
        games = games.with(game.name, stats);
    }
    let Streaks { current: streak, longest: longest_streak } = record.streaks(today)?;
    let monday = today.plus(-i64::from(today.0.weekday().to_monday_zero_offset()))?;
    let first = monday.plus(-7 * (WEEKS - 1))?;
    let played = record.days(first, today)?;
    if named.is_none() && !played.is_empty() {
        cx.view.draw(|out| draw_calendar(out, first, today, &played));
    }
    let days = count(streak, "day");
    cx.view.say(format!("Your streak is {days}, and your longest {longest_streak}."));
    let days =
        played.iter().map(|&(day, late)| PlayedDay { date: day.to_string(), late }).collect();
    Ok(Stats { games: ByGame(games), streak, longest_streak, days })
}

fn goal_stats(goals: &[GoalTally]) -> Option<GoalStats> {
    let shares = goals.iter().map(|goal| f64::from(goal.found) / f64::from(goal.words.max(1)));
    (!goals.is_empty()).then(|| GoalStats {
        mean: shares.sum::<f64>() / goals.len() as f64,
        finished: goals.iter().filter(|goal| goal.found == goal.words).count(),
        fastest: goals.iter().filter_map(|goal| goal.seconds).min(),
    })
}

fn draw_goal(out: &mut Screen, &GoalStats { mean, finished, fastest }: &GoalStats) {
    let mut text = format!("{:.0}% found, on average", 100.0 * mean);
    text.extend((finished > 0).then(|| format!("; {} finished", count(finished, "board"))));
    text.extend(fastest.map(|seconds| format!(", the fastest in {}", minutes(seconds.into()))));
    out.put(Style::Faint, "  Goal    ").hanging(Style::Plain, 10, text);
}

/// `first` is a Monday. Each day that was `played` comes with whether that was late.
fn draw_calendar(out: &mut Screen, first: Day, today: Day, played: &[(Day, bool)]) {
    out.put(Style::Strong, "Days     ").line(Style::Faint, "Mo Tu We Th Fr Sa Su");
    let days: Vec<_> =
        (0..).map_while(|days| first.plus(days).ok().filter(|&day| day <= today)).collect();
    for week in days.chunks(7) {
        out.put(Style::Faint, week[0].0.strftime("  %e %b"));
        for day in week {
            match played.iter().find(|(played, _)| played == day) {
                Some((_, false)) => out.put(Style::Good, "  ●"),
                Some((_, true)) => out.put(Style::Marked, "  ○"),
                None => out.put(Style::Faint, "  ·"),
            };
        }
        out.end_line();
    }
    out.pad(2).hanging(
        Style::Faint,
        2,
        "● on its day, ○ late. `play daily DATE` plays one that you missed.",
    );
}

/// The words of a game that is still being played are not given away, and a puzzle that was only
/// looked at has none that were missed.
fn missed_words(latest_first: &[RecentGame], today: Day) -> Vec<MissedWord> {
    let is_done_with = |&(age, game): &(usize, &RecentGame)| {
        game.score > 0 && (game.is_over || age > 0 && game.daily != Some(today))
    };
    let words =
        latest_first.iter().enumerate().filter(is_done_with).flat_map(|(_, game)| &game.missed);
    let ranked = words
        .counts()
        .into_iter()
        .k_smallest_by_key(MOST_WORDS, |&(word, count)| (Reverse((count, word.len())), word));
    ranked.map(|(word, count)| MissedWord { word: word.clone(), count }).collect()
}

/// The costliest kind comes first.
fn mistakes(games: &[RecentGame]) -> Vec<MistakeKind> {
    let by_kind =
        games.iter().flat_map(|game| &game.mistakes).into_group_map_by(|mistake| &mistake.kind);
    let summed = |(kind, moves): (&String, Vec<&CostlyMove>)| {
        let worst = moves.iter().max_by(|a, b| a.loss.total_cmp(&b.loss))?.example.clone();
        let loss = moves.iter().map(|mistake| mistake.loss).sum();
        Some(MistakeKind { kind: kind.clone(), count: moves.len(), loss, worst })
    };
    let kinds = by_kind.into_iter().filter_map(summed);
    kinds.sorted_by(|a, b| b.loss.total_cmp(&a.loss).then_with(|| a.kind.cmp(&b.kind))).collect()
}

fn draw_records(out: &mut Screen, title: &str, stats: &GameStats) {
    let records =
        stats.best.zip(stats.mean).map(|(best, mean)| format!("; best {best}, mean {mean:.1}"));
    let left_out = (stats.counted < stats.played).then(|| format!(", {} counted", stats.counted));
    let played = count(stats.played, "game") + &left_out.unwrap_or_default();
    out.say(Style::Strong, format!("{title}: {played}{}", records.unwrap_or_default()));
}

/// Puzzles differ in size, so where it is known, the trend is of the share of their points.
fn draw_trend(out: &mut Screen, games: &[&RecentGame]) {
    const COMPARED: usize = 10;
    let share = |game: &&RecentGame| Some(100.0 * game.score as f64 / game.out_of?.max(1) as f64);
    let (values, unit) = match games.iter().map(share).collect::<Option<Vec<_>>>() {
        Some(shares) => (shares, "%"),
        None => (games.iter().map(|game| game.score as f64).collect(), " points"),
    };
    if values.len() < 2 {
        return;
    }
    let shown = &values[values.len().saturating_sub(out.width().min(72) - 12)..];
    out.put(Style::Faint, "  Trend   ").line(Style::Command, sparkline(shown));
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let compared = COMPARED.min(values.len() / 2);
    let (earlier, latest) = values.split_at(values.len() - compared);
    let games = if compared == 1 { "game".into() } else { count(compared, "game") };
    let whole = if unit == "%" { " of the points" } else { "" };
    let (latest, earlier) = (mean(latest), mean(earlier));
    let sentence =
        format!("{latest:.0}{unit}{whole} in the last {games}, and {earlier:.0}{unit} before that");
    out.pad(10).hanging(Style::Plain, 10, sentence);
}

fn draw_lessons(out: &mut Screen, stats: &GameStats, is_detailed: bool) {
    let (words, kinds) = if is_detailed { (MOST_WORDS, 6) } else { (8, 2) };
    if !stats.missed.is_empty() {
        let counted = |MissedWord { word, count }: &MissedWord| {
            if *count > 1 { format!("{word}×{count}") } else { word.clone() }
        };
        let missed = join(stats.missed.iter().take(words).map(counted), " ");
        out.put(Style::Faint, "  Missed  ").hanging(Style::Plain, 10, missed);
    }
    for (place, mistake) in stats.mistakes.iter().take(kinds).enumerate() {
        let label = if place == 0 { "  Costly  " } else { "          " };
        let moves = count(mistake.count, "move");
        let cost = format!("{}: {:.1} points in {moves}", mistake.kind, mistake.loss);
        out.put(Style::Faint, label).hanging(Style::Plain, 10, cost);
        out.pad(12).hanging(Style::Faint, 12, &mistake.worst);
    }
}
