//! Each game that was played has a row.

use std::collections::BTreeSet;

use rusqlite::{Connection, Row, ToSql, params};

use super::presence::{self, WindowState};
use super::{Fault, RecordFile, Writer};
use crate::calendar::Moment;
use crate::phrase::join;
use crate::store::record::{GameQuery, GoalTally, PlayedGame, RecordedGame};
use crate::store::{self, Words};

pub(super) const SELECT: &str =
    "SELECT id, game, date, daily, puzzle, score, is_over, share, moves, save, window FROM games";

impl RecordedGame {
    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        let (id, game, date, daily, puzzle, score, is_over, share, moves, save, window) =
            row.try_into()?;
        let moves = String::as_str(&moves).lines().map(String::from).collect();
        Ok(Self { id, game, date, daily, puzzle, score, is_over, share, moves, save, window })
    }
}

impl PlayedGame {
    /// Tells whether the row was judged by a list that this game does not have now.
    fn lacks_list_of(&self, row: &RecordedGame) -> bool {
        let is_other = |words: &Words| {
            store::parse("", &row.save).is_ok_and(|(saved, _)| !saved.words.have_same_list(words))
        };
        self.share.is_none() || self.words.as_ref().is_some_and(is_other)
    }
}

/// A move in brackets marks the start or the end of a game.
fn is_mark(entry: &&String) -> bool {
    entry.starts_with('(') && entry.ends_with(')')
}

fn without_marks(moves: &BTreeSet<String>) -> impl Iterator<Item = &String> {
    moves.iter().filter(|entry| !is_mark(entry))
}

impl RecordFile {
    pub(super) fn find_games(
        &self,
        database: &Connection,
        query: GameQuery,
    ) -> rusqlite::Result<Vec<RecordedGame>> {
        let is_left =
            |window: &str| !matches!(presence::look_for(&self.folder, window), WindowState::Open);
        let find = |conditions, values: &[&dyn ToSql]| {
            let mut statement = database.prepare(&format!("{SELECT} {conditions}"))?;
            let mut games = statement.query_map(values, RecordedGame::read)?;
            let own = match query {
                GameQuery::LastLeft(_) => "",
                GameQuery::ToTakeUp { .. } => &self.window.name,
                _ => return games.collect(),
            };
            let is_free = |game: &RecordedGame| game.window == own || is_left(&game.window);
            games.find(|game| game.as_ref().map_or(true, is_free)).into_iter().collect()
        };
        match query {
            GameQuery::Id(id) => find("WHERE id = ?", params![id]),
            GameQuery::History { game, most } => {
                find("WHERE ?1 IS NULL OR game = ?1 ORDER BY id DESC LIMIT ?2", params![game, most])
            }
            GameQuery::Latest { game, most } => {
                find("WHERE game = ? ORDER BY moved DESC LIMIT ?", params![game, most])
            }
            GameQuery::LastLeft(game) => find("WHERE game = ? ORDER BY moved DESC", params![game]),
            GameQuery::ToTakeUp { game, is_at_table } => find(
                "WHERE game = ? AND is_at_table = ? ORDER BY moved DESC",
                params![game, is_at_table],
            ),
            GameQuery::Daily(game, day) => find(
                "INDEXED BY games_by_day WHERE daily = ? AND game = ? AND moves != ''
                    ORDER BY is_over DESC, iif(is_over, id, -moved) LIMIT 1",
                params![day, game],
            ),
        }
    }
}

impl Writer<'_> {
    /// Gives the moment of the game's move, or a later one if the clock has gone back.
    pub fn after_last_move(&self, played: &PlayedGame) -> Result<Moment, Fault> {
        let query = "SELECT ifnull(max(moved), 0) FROM games WHERE game = ?";
        let last: Moment = self.database.query_row(query, [played.game], |row| row.get(0))?;
        Ok(played.moved.0.max(last.saturating_add(1)))
    }

    /// Notes where a game stands at a moment. No other window's move is overwritten: a
    /// game that two have taken different ways gets a row for each.
    pub fn keep_game(
        &self,
        played: &PlayedGame,
        window: &str,
        moment: Moment,
    ) -> Result<(), Fault> {
        let PlayedGame { game, daily, summary, share, save, .. } = played;
        let day = played.moved.1;
        let tag = played.tag as i64;
        let conditions = "INDEXED BY games_by_tag WHERE tag = ? AND game = ? ORDER BY id";
        let mut query = self.database.prepare(&format!("{SELECT} {conditions}"))?;
        let rows: Vec<_> =
            query.query_map(params![tag, game], RecordedGame::read)?.collect::<Result<_, _>>()?;
        let take_over = |row: &RecordedGame| {
            let update = "UPDATE games SET window = ? WHERE id = ?";
            Ok(self.database.execute(update, params![window, row.id]).map(drop)?)
        };
        let unmoved =
            rows.iter().find(|row| without_marks(&row.moves).eq(without_marks(&summary.moves)));
        // Only a move may have a game judged by another list.
        if let Some(row) = unmoved.filter(|row| played.lacks_list_of(row)) {
            return take_over(row);
        }
        let moves = &match share {
            Some(_) => summary.moves.clone(),
            None => {
                let marks = rows.iter().flat_map(|row| &row.moves).filter(is_mark);
                without_marks(&summary.moves).chain(marks).cloned().collect()
            }
        };
        // A window that takes up another way of the game lets go of the one that it had.
        let has_switched =
            rows.iter().any(|row| row.window != window && row.moves.is_subset(moves));
        if has_switched {
            let update = "UPDATE games SET window = '' WHERE tag = ? AND game = ? AND window = ?";
            self.database.execute(update, params![tag, game, window])?;
        }
        let is_same = |row: &&RecordedGame| row.save == *save && row.score == summary.score as i64;
        if let Some(same) = rows.iter().find(is_same) {
            return take_over(same);
        }
        let (outdated, others): (Vec<_>, Vec<_>) = rows
            .iter()
            .partition(|row| row.window == window && !has_switched || row.moves.is_subset(moves));
        let has_nothing_new =
            moves.is_empty() || others.iter().any(|row| row.moves.is_superset(moves));
        if outdated.is_empty() && has_nothing_new {
            return Ok(());
        }
        if let (None, Some(row)) = (share, outdated.first()) {
            // The score waits until the list is back, and the game is opened again.
            self.database.execute(
                "UPDATE games SET window = ?, moved = ?, moves = ?, save = ? WHERE id = ?",
                params![window, moment, join(moves, "\n"), save, row.id],
            )?;
            return Ok(());
        }
        for row in &outdated {
            self.database.execute("DELETE FROM games WHERE id = ?", [row.id])?;
            self.database.execute("DELETE FROM goals WHERE id = ?", [row.id])?;
        }
        let first = outdated.first();
        self.database.execute(
            "INSERT INTO games (id, game, tag, window, moved, date, daily, puzzle, score, out_of,
                is_over, is_rated, is_at_table, share, moves, missed, mistakes, save)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                first.map(|row| row.id),
                game,
                tag,
                window,
                moment,
                first.map_or(day, |row| row.date),
                daily,
                summary.puzzle,
                summary.score as i64,
                summary.out_of.map(|points| points as i64),
                summary.is_over,
                summary.is_rated && share.is_some(),
                summary.is_at_table,
                share.as_deref().unwrap_or_default(),
                join(moves, "\n"),
                summary.missed.join(" "),
                serde_json::json!(summary.mistakes).to_string(),
                save,
            ],
        )?;
        if let Some(GoalTally { found, words, seconds }) = summary.goal.filter(|_| share.is_some())
        {
            let insert = "INSERT OR REPLACE INTO goals VALUES (last_insert_rowid(), ?, ?, ?)";
            self.database.execute(insert, params![found, words, seconds])?;
        }
        if *daily == Some(day) && !moves.is_empty() {
            self.add_to_streak(day)?;
        }
        Ok(())
    }
}
