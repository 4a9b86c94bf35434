//! Each hosted table is one SQLite file, with its whole state and a log of the moves since. The
//! file is locked for as long as it is open, so no two programs serve the same table.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};

use super::folders;
use crate::error::{Error, Result};
use crate::text::paths;

const EXTENSION: &str = "sqlite";

/// With these settings a commit is one write and one sync.
const SET_UP: &str = "PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
    COMMIT;";

pub(crate) struct TableStore {
    path: PathBuf,
    database: Connection,
}

impl TableStore {
    pub fn create(folder: &Path) -> Result<Self> {
        let path = folder.join(format!("{:016x}.{EXTENSION}", rand::random::<u64>()));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let made = folders::create_private(folder)
            .and_then(|()| options.write(true).create_new(true).open(&path));
        let opened = made.map_err(|error| Error::io(&error)).and_then(|file| {
            // Closing any handle of the file later would release SQLite's lock.
            drop(file);
            Self::open(path.clone()).map_err(|error| failure(&error))
        });
        folders::sync(folder);
        opened.inspect_err(|_| drop(fs::remove_file(&path)))
    }

    /// Opens the tables that no other program is serving, each with its entries.
    pub fn all_in(folder: &Path) -> impl Iterator<Item = Result<(Self, Vec<String>)>> + use<> {
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        files.filter(|path| path.extension().is_some_and(|own| own == EXTENSION)).filter_map(
            |path| {
                let read = Self::open(path.clone()).and_then(|store| Ok((store.entries()?, store)));
                match read {
                    Ok((entries, store)) => Some(Ok((store, entries))),
                    Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                        None
                    }
                    Err(error) => Some(Err(failure(&error).within(paths::to_text(path)))),
                }
            },
        )
    }

    fn open(path: PathBuf) -> rusqlite::Result<Self> {
        let database = Connection::open(&path)?;
        // A program that was just killed may take a moment to let go.
        database.busy_timeout(Duration::from_millis(200))?;
        database.execute_batch(SET_UP)?;
        Ok(Self { path, database })
    }

    fn entries(&self) -> rusqlite::Result<Vec<String>> {
        let mut query = self.database.prepare("SELECT json FROM entries ORDER BY number")?;
        query.query_map([], |row| row.get(0))?.collect()
    }

    pub fn name(&self) -> String {
        paths::to_text(&self.path)
    }

    /// Either all the entries are on disk afterward, or nothing has changed.
    pub fn write(&mut self, entries: &[String], replaces_all: bool) -> Result<()> {
        let mut write = || {
            let transaction = self.database.transaction()?;
            if replaces_all {
                transaction.execute("DELETE FROM entries", [])?;
            }
            for entry in entries {
                transaction
                    .prepare_cached("INSERT INTO entries (json) VALUES (?)")?
                    .execute([entry])?;
            }
            transaction.commit()
        };
        write().map_err(|error| failure(&error))
    }

    pub fn remove(self) {
        drop(self.database);
        // A table that cannot be removed is only offered again.
        let _ = fs::remove_file(self.path);
    }
}

/// SQLite's own words may have the path in them, which is nothing for guests to see.
fn failure(error: &rusqlite::Error) -> Error {
    Error::file(match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "the disk is full",
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => "its file is damaged",
        _ => "the disk has refused it",
    })
}
