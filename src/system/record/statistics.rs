//! The record counts streaks, and gives figures over many games.

use rusqlite::{Connection, Params, params};

use super::{Fault, Writer, has_table};
use crate::calendar::Day;
use crate::store::record::{GameStatistics, GoalTally, RecentGame, Streaks};

pub(super) fn streaks(database: &Connection, today: Day) -> rusqlite::Result<Streaks> {
    let query = "SELECT ifnull(max(streak), 0), ifnull(
            (SELECT streak FROM days WHERE day IN (?1, date(?1, '-1 day')) ORDER BY day DESC), 0)
        FROM days";
    let (longest, current) = database.query_row(query, [today], |row| row.try_into())?;
    Ok(Streaks { current, longest })
}

pub(super) fn days(
    database: &Connection,
    first: Day,
    last: Day,
) -> rusqlite::Result<Vec<(Day, bool)>> {
    let query = "SELECT DISTINCT daily, daily NOT IN (SELECT day FROM days WHERE day >= ?1)
        FROM games INDEXED BY games_by_day
        WHERE daily BETWEEN ?1 AND ?2 AND moves != ''
            AND (date > daily OR daily IN (SELECT day FROM days WHERE day >= ?1))
        ORDER BY daily";
    database.prepare(query)?.query_map([first, last], |row| row.try_into())?.collect()
}

pub(super) fn goals(
    database: &Connection,
    conditions: &str,
    values: impl Params,
) -> rusqlite::Result<Vec<GoalTally>> {
    // Version 1 gets the table only when it is written to.
    if !has_table(database, "goals")? {
        return Ok(Vec::new());
    }
    let query =
        format!("SELECT found, words, seconds FROM games JOIN goals USING (id) {conditions}");
    let mut query = database.prepare(&query)?;
    let rows = query.query_map(values, |row| row.try_into())?;
    rows.map(|row| row.map(|(found, words, seconds)| GoalTally { found, words, seconds })).collect()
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
    let among_latest = "WHERE is_rated AND id IN (SELECT id FROM games WHERE game = ? ORDER BY moved DESC LIMIT ?)";
    let goals = goals(database, among_latest, params![game, recent])?;
    Ok(GameStatistics { played, rated, best, mean, recent: rows.collect::<Result<_, _>>()?, goals })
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
