//! Streaks, and figures over many games.

use rusqlite::{OptionalExtension, params};

use super::{CostlyMove, Fault, GameRecord, Writer};
use crate::calendar::Day;
use crate::error::Result;

#[derive(Default)]
pub(crate) struct GameStatistics {
    pub played: i64,
    pub rated: i64,
    /// These two are of the rated games.
    pub best: Option<i64>,
    pub mean: Option<f64>,
    /// The one that was moved in last comes first.
    pub recent: Vec<RecentGame>,
}

pub(crate) struct RecentGame {
    pub daily: Option<Day>,
    pub score: i64,
    pub out_of: Option<i64>,
    pub is_over: bool,
    pub is_rated: bool,
    pub missed: Vec<String>,
    pub mistakes: Vec<CostlyMove>,
}

impl GameRecord {
    /// The days in a row with a daily puzzle. It is not broken until a whole day has been missed.
    pub fn streak(&self, today: Day) -> Result<i64> {
        self.read(|database| {
            let query =
                "SELECT streak FROM days WHERE day IN (?1, date(?1, '-1 day')) ORDER BY day DESC";
            Ok(database.query_row(query, [today], |row| row.get(0)).optional()?.unwrap_or(0))
        })
    }

    pub fn longest_streak(&self) -> Result<i64> {
        self.read(|database| {
            database.query_row("SELECT ifnull(max(streak), 0) FROM days", [], |row| row.get(0))
        })
    }

    /// With up to `recent` of the latest games.
    pub fn statistics(&self, game: &str, recent: u32) -> Result<GameStatistics> {
        self.read(|database| {
            let totals = "SELECT count(*), count(*) FILTER (WHERE is_rated),
                max(score) FILTER (WHERE is_rated), avg(score) FILTER (WHERE is_rated)
                FROM games WHERE game = ?";
            let (played, rated, best, mean) =
                database.query_row(totals, [game], |row| row.try_into())?;
            let mut latest = database.prepare(
                "SELECT daily, score, out_of, is_over, is_rated, missed, mistakes FROM games
                WHERE game = ? ORDER BY moved DESC LIMIT ?",
            )?;
            let rows = latest.query_map(params![game, recent], |row| {
                let (daily, score, out_of, is_over, is_rated, missed, mistakes) = row.try_into()?;
                let missed = String::as_str(&missed).split_whitespace().map(String::from).collect();
                // They can be worked out again from the game, so ones that were spoiled are no loss.
                let mistakes = serde_json::from_str(String::as_str(&mistakes)).unwrap_or_default();
                Ok(RecentGame { daily, score, out_of, is_over, is_rated, missed, mistakes })
            })?;
            Ok(GameStatistics {
                played,
                rated,
                best,
                mean,
                recent: rows.collect::<Result<_, _>>()?,
            })
        })
    }
}

impl Writer<'_> {
    pub(super) fn add_to_streak(&self, day: Day) -> Result<(), Fault> {
        self.database.execute("INSERT OR IGNORE INTO days VALUES (?, 0)", [day])?;
        // Someone who has flown west may have played the next day's puzzle already.
        self.database.execute(
            "WITH RECURSIVE run (day, streak) AS (
                SELECT ?1, 1 + ifnull((SELECT streak FROM days WHERE day = date(?1, '-1 day')), 0)
                UNION ALL
                SELECT days.day, run.streak + 1 FROM run JOIN days ON days.day = date(run.day, '+1 day')
            )
            UPDATE days SET streak = run.streak FROM run WHERE days.day = run.day",
            [day],
        )?;
        Ok(())
    }
}
