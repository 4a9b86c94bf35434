//! The record remembers what has been shown of each puzzle, and what help was taken with it.

use rusqlite::{Connection, OptionalExtension, params};

use super::{Fault, Writer, has_table};
use crate::game_basics::tag::PuzzleMemory;
use crate::phrase::join;

pub(super) fn read(database: &Connection, key: &str) -> rusqlite::Result<Option<PuzzleMemory>> {
    // Version 1 gets the table only when it is written to.
    if !has_table(database, "puzzles")? {
        return Ok(None);
    }
    let query = "SELECT shown, aids, used FROM puzzles WHERE key = ?";
    let row = database.query_row(query, [key], |row| <(String, String, i64)>::try_from(row));
    Ok(row.optional()?.map(|(shown, aids, used)| PuzzleMemory {
        shown: shown.split_whitespace().map(String::from).collect(),
        aids: serde_json::from_str(&aids).unwrap_or_default(),
        used: used as u64,
    }))
}

impl Writer<'_> {
    pub fn keep_memory(&self, key: &str, memory: &PuzzleMemory) -> Result<(), Fault> {
        let mut all = read(self.database, key)?.unwrap_or_default();
        all.learn(&memory.aids, &memory.shown);
        let (shown, aids) = (join(all.shown.words(), " "), serde_json::json!(all.aids).to_string());
        let insert = "INSERT OR REPLACE INTO puzzles VALUES (?, ?, ?, ?)";
        self.database.execute(insert, params![key, shown, aids, memory.used as i64])?;
        Ok(())
    }
}
