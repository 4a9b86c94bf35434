//! A row for each game that was played.

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

use rusqlite::{Params, Row, params};
use serde::{Deserialize, Serialize};

use super::presence::{self, WindowState};
use super::{Fault, GameRecord, Writer, nanoseconds};
use crate::calendar::Day;
use crate::error::Result;
use crate::phrase::join;
use crate::store::{self, Words};

/// What a game tells the record about itself.
#[derive(Clone, Default)]
pub(crate) struct GameSummary {
    /// The hive, the board or the players, on one line.
    pub puzzle: String,
    pub score: u64,
    /// The points of all the answers.
    pub out_of: Option<u64>,
    pub is_over: bool,
    /// Whether the score counts toward the best and the mean.
    pub is_rated: bool,
    /// Whether it is the score of several people with real dice.
    pub is_at_table: bool,
    /// What people have done, each on one line. A game that is played on only gains more.
    pub moves: BTreeSet<String>,
    /// Everyday words.
    pub missed: Vec<String>,
    pub mistakes: Vec<CostlyMove>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct CostlyMove {
    pub kind: String,
    /// In points.
    pub loss: f64,
    /// The move, and the one that was better.
    pub example: String,
}

/// A game on its way into the record.
#[derive(Clone)]
pub(crate) struct PlayedGame {
    pub game: &'static str,
    pub tag: u64,
    pub daily: Option<Day>,
    pub summary: GameSummary,
    /// There is none while its word list is missing, and then the summary is only a guess.
    pub share: Option<String>,
    /// These judge it, if it is a word game.
    pub words: Option<Words>,
    pub save: String,
}

/// A game as the record has it.
pub(crate) struct RecordedGame {
    pub id: i64,
    pub game: String,
    pub date: Day,
    pub daily: Option<Day>,
    pub puzzle: String,
    pub score: i64,
    pub is_over: bool,
    pub share: String,
    pub moves: BTreeSet<String>,
    pub save: String,
    window: String,
}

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

impl GameRecord {
    fn games(&self, conditions: &str, values: impl Params + Copy) -> Result<Vec<RecordedGame>> {
        self.read(|database| {
            database
                .prepare(&format!("{SELECT} {conditions}"))?
                .query_map(values, RecordedGame::read)?
                .collect()
        })
    }

    pub fn game(&self, id: i64) -> Result<Option<RecordedGame>> {
        Ok(self.games("WHERE id = ?", [id])?.pop())
    }

    /// The newest first.
    pub fn history(&self, game: Option<&str>, most: u32) -> Result<Vec<RecordedGame>> {
        self.games("WHERE ?1 IS NULL OR game = ?1 ORDER BY id DESC LIMIT ?2", params![game, most])
    }

    /// The one that was moved in last comes first.
    pub fn latest(&self, game: &str, most: u32) -> Result<Vec<RecordedGame>> {
        self.games("WHERE game = ? ORDER BY moved DESC LIMIT ?", params![game, most])
    }

    /// The last one that no open window has.
    pub fn last_left(&self, game: &str) -> Result<Option<RecordedGame>> {
        self.last_left_for("", game, None)
    }

    /// The last one that no open window has but `window`. `is_at_table` narrows the choice.
    pub fn last_left_for(
        &self,
        window: &str,
        game: &str,
        is_at_table: Option<bool>,
    ) -> Result<Option<RecordedGame>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let is_left = |game: &RecordedGame| {
            game.window == window
                || !matches!(presence::look_for(folder, &game.window), WindowState::Open)
        };
        self.read(|database| {
            let conditions =
                "WHERE game = ?1 AND (?2 IS NULL OR is_at_table = ?2) ORDER BY moved DESC";
            let mut query = database.prepare(&format!("{SELECT} {conditions}"))?;
            let mut games = query.query_map(params![game, is_at_table], RecordedGame::read)?;
            games.find(|game| game.as_ref().map_or(true, is_left)).transpose()
        })
    }

    /// Of several tries at a day's puzzle, it is the earliest among the finished ones, or else the latest.
    pub fn daily(&self, game: &str, day: Day) -> Result<Option<RecordedGame>> {
        let conditions = "INDEXED BY games_by_day WHERE daily = ? AND game = ? AND moves != ''
            ORDER BY is_over DESC, iif(is_over, id, -moved) LIMIT 1";
        Ok(self.games(conditions, params![day, game])?.pop())
    }
}

impl Writer<'_> {
    /// Gives the moment, or a later one if the clock has gone back since the last move.
    pub fn after_last_move(&self, game: &str, moment: SystemTime) -> Result<SystemTime, Fault> {
        let query = "SELECT max(0, ifnull(max(moved), 0)) FROM games WHERE game = ?";
        let last: i64 = self.database.query_row(query, [game], |row| row.get(0))?;
        // Windows counts time in steps of 100 ns.
        Ok(moment.max(SystemTime::UNIX_EPOCH + Duration::from_nanos(last as u64 + 100)))
    }
    /// Notes where a game stands at a moment of a day. No other window's move is overwritten: a
    /// game that two have taken different ways gets a row for each.
    pub fn keep_game(
        &self,
        played: &PlayedGame,
        window: &str,
        moment: SystemTime,
        day: Day,
    ) -> Result<(), Fault> {
        let PlayedGame { game, daily, summary, share, save, .. } = played;
        let tag = played.tag as i64;
        let mut query = self.database.prepare(&format!(
            "{SELECT} INDEXED BY games_by_tag WHERE tag = ? AND game = ? ORDER BY id"
        ))?;
        let rows: Vec<_> =
            query.query_map(params![tag, game], RecordedGame::read)?.collect::<Result<_, _>>()?;
        let unmoved =
            rows.iter().find(|row| without_marks(&row.moves).eq(without_marks(&summary.moves)));
        // Only a move may have a game judged by another list.
        if let Some(row) = unmoved.filter(|row| played.lacks_list_of(row)) {
            self.database
                .execute("UPDATE games SET window = ? WHERE id = ?", params![window, row.id])?;
            return Ok(());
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
            self.database.execute(
                "UPDATE games SET window = '' WHERE tag = ? AND game = ? AND window = ?",
                params![tag, game, window],
            )?;
        }
        if let Some(same) =
            rows.iter().find(|row| row.save == *save && row.score == summary.score as i64)
        {
            self.database
                .execute("UPDATE games SET window = ? WHERE id = ?", params![window, same.id])?;
            return Ok(());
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
                params![window, nanoseconds(moment), join(moves, "\n"), save, row.id],
            )?;
            return Ok(());
        }
        for row in &outdated {
            self.database.execute("DELETE FROM games WHERE id = ?", [row.id])?;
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
                nanoseconds(moment),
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
        if *daily == Some(day) && !moves.is_empty() {
            self.add_to_streak(day)?;
        }
        Ok(())
    }
}
