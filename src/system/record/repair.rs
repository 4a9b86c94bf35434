//! Puts a new file in the place of a damaged one, with every row that can still be read.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use itertools::Itertools;
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, params_from_iter};

use super::games::SELECT;
use super::{Fault, VERSION, has_table, make_tables, open_to_read, pages, version};
use crate::phrase::{count, join};
use crate::store::record::RecordedGame;
use crate::system::draft::DraftFile;
use crate::text::paths;

/// A row is known by its columns, since the page that names its table may be the lost one.
const TABLES: [(&str, usize); 6] =
    [("games", 18), ("windows", 5), ("puzzles", 4), ("goals", 4), ("days", 2), ("imported", 1)];
const MOVED_COLUMN: usize = 4;

/// SQLite takes a file with an unknown version in this byte for read-only, and not for damaged.
pub(super) fn has_bad_header(path: &Path) -> bool {
    let mut header = [0; 19];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok() && header[18] > 2
}

/// Tells in a sentence what was done, unless the file is sound.
pub(super) fn mend(path: &Path) -> Result<Option<String>, Fault> {
    // Another window may have met the same damage, and mended it by now.
    let lock = File::create(path.with_extension("lock"))?;
    lock.lock()?;
    if !matches!(check(path), Err(Fault::Damaged(_))) && !has_bad_header(path) {
        return Ok(None);
    }
    let bytes = fs::read(path)?;
    let mended = DraftFile::replacing(path)?;
    let games = carry_over(&bytes, mended.path())?;

    let mut names =
        (1..).map(|number| path.with_file_name(format!("games-damaged-{number}.sqlite")));
    let aside = names.find(|name| !name.exists()).expect("the numbers have no end");
    let copy = DraftFile::replacing(&aside)?;
    copy.file().write_all(&bytes)?;
    copy.commit_durably()?;
    // SQLite would apply these to the new file.
    for ending in ["sqlite-journal", "sqlite-wal", "sqlite-shm"] {
        let _ = fs::rename(path.with_extension(ending), aside.with_extension(ending));
    }
    mended.commit_durably()?;
    Ok(Some(format!(
        "The record of games was damaged, and is set aside as {}. A new one has the {} that could be read.",
        paths::to_text(aside),
        count(games, "game")
    )))
}

fn check(path: &Path) -> Result<(), Fault> {
    let database = open_to_read(path)?;
    let Some(version) = version(&database)? else { return Ok(()) };
    let verdict: String = database.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
    let sound = Connection::open_in_memory()?;
    make_tables(&sound)?;
    for table in ["puzzles", "goals"] {
        if version < VERSION && !has_table(&database, table)? {
            sound.execute_batch(&format!("DROP TABLE {table}"))?;
        }
    }
    let (needed, present) = (layout(&sound)?, layout(&database)?);
    if verdict != "ok" || !needed.iter().all(|part| present.contains(part)) {
        return Err(Fault::Damaged(verdict));
    }
    // SQLite's own check does not look at what a cell holds.
    let mut games = database.prepare(SELECT)?;
    games.query_map([], RecordedGame::read)?.try_for_each(|row| row.map(drop))?;
    let tables = TABLES.into_iter().filter(|(table, _)| has_table(&sound, table) == Ok(true));
    for (table, columns) in tables {
        let mut query = database.prepare(&format!("SELECT * FROM {table}"))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let is_garbled =
                |cell| matches!(cell, Ok(ValueRef::Text(text)) if str::from_utf8(text).is_err());
            if (0..columns).any(|column| is_garbled(row.get_ref(column))) {
                return Err(Fault::Damaged("a cell is not UTF-8".into()));
            }
        }
    }
    Ok(())
}

/// Names each index, and each column with its table.
fn layout(database: &Connection) -> rusqlite::Result<Vec<String>> {
    let query = "SELECT part.name || ' ' || ifnull(own.name, '')
        FROM sqlite_schema AS part LEFT JOIN pragma_table_info(part.name) AS own";
    database.prepare(query)?.query_map([], |row| row.get(0))?.collect()
}

/// Makes a new file at `path`, and tells how many games it has.
fn carry_over(damaged: &[u8], path: &Path) -> Result<i64, Fault> {
    let database = Connection::open(path)?;
    database.execute_batch("PRAGMA journal_mode = OFF; BEGIN")?;
    make_tables(&database)?;
    // A page that was freed may still hold an earlier state of a game, which the later one replaces.
    let moved = |(_, cells): &(i64, Vec<Value>)| match cells.get(MOVED_COLUMN) {
        Some(&Value::Integer(moment)) => moment,
        _ => 0,
    };
    for (id, mut cells) in pages::rows(damaged).into_iter().sorted_by_key(moved) {
        // SQLite keeps a row's id apart, and leaves its cell empty.
        let has_id = cells.first() == Some(&Value::Null);
        let is_like = |&&(table, columns): &&(&str, usize)| {
            columns == cells.len() && has_id == matches!(table, "games" | "goals")
        };
        let Some((table, _)) = TABLES.iter().find(is_like) else { continue };
        if has_id {
            cells[0] = id.into();
        }
        let places = join(cells.iter().map(|_| "?"), ", ");
        let insert = format!("INSERT OR REPLACE INTO {table} VALUES ({places})");
        // The tables are strict, and so refuse a row that is not theirs.
        match database.execute(&insert, params_from_iter(cells)).map_err(Fault::from) {
            Ok(_) | Err(Fault::Damaged(_)) => {}
            Err(fault) => return Err(fault),
        }
    }
    database.execute_batch(
        "UPDATE games SET daily = date(daily),
            date = ifnull(date(date), date(moved / 1000000000, 'unixepoch'));
        DELETE FROM days WHERE date(day) IS NULL;
        COMMIT",
    )?;
    Ok(database.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?)
}
