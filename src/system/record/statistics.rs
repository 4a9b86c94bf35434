//! The record counts streaks, and gives figures over many games.

use rusqlite::{Connection, params};

use super::{Fault, Writer};
use crate::calendar::Day;
use crate::store::record::{GameStatistics, RecentGame, Streaks};

pub(super) fn streaks(database: &Connection, today: Day) -> rusqlite::Result<Streaks> {
    let query = "SELECT ifnull(max(streak), 0), ifnull(
            (SELECT streak FROM days WHERE day IN (?1, date(?1, '-1 day')) ORDER BY day DESC), 0)
        FROM days";
    let (longest, current) = database.query_row(query, [today], |row| row.try_into())?;
    Ok(Streaks { current, longest })
}

pub(super) fn of_game(
    database: &Connection,
    game: &str,
    recent: u32,
) -> rusqlite::Result<GameStatistics> {
    let totals = "SELECT count(*), count(*) FILTER (WHERE is_rated),
        max(score) FILTER (WHERE is_rated), avg(score) FILTER (WHERE is_rated)
        FROM games WHERE game = ?";
    let (played, rated, best, mean) = database.query_row(totals, [game], |row| row.try_into())?;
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
    Ok(GameStatistics { played, rated, best, mean, recent: rows.collect::<Result<_, _>>()? })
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
