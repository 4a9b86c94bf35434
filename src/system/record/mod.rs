//! The record of games is one SQLite file, which all of a user's windows share.
//!
//! It is opened anew for each use. So it is one whole file between moves, and a file that has been
//! deleted or replaced is noticed at the next move.

mod games;
mod memories;
mod old_autosaves;
mod pages;
mod presence;
mod repair;
mod statistics;
mod windows;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, ToSql, TransactionBehavior};

use self::presence::Presence;
pub(super) use self::presence::note_leaving;
use super::folders;
use crate::calendar::Day;
use crate::error::{Error, Result};
use crate::game_basics::tag::PuzzleMemory;
use crate::store::record::{
    Changes, ClosedWindow, GameQuery, GameRecord, GameStatistics, GoalTally, Patience,
    RecordedGame, Streaks, WindowSave,
};
use crate::text::paths;

const FILE_NAME: &str = "games.sqlite";
/// This spells "wgam", by which `file` and we know the database.
const APPLICATION_ID: i32 = 0x7767_616d;
const VERSION: i32 = 2;

pub(crate) struct RecordFile {
    folder: PathBuf,
    window: Presence,
    notices: RefCell<Vec<String>>,
    held_open: RefCell<Option<Rc<Connection>>>,
}

/// A writer is a transaction that changes the record.
struct Writer<'a> {
    database: &'a Connection,
    folder: &'a Path,
}

enum Fault {
    /// What the file holds may be the cause.
    Damaged(String),
    Newer(i32),
    Other(Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            // SQLite's own words have the path in them.
            Some(CannotOpen) => Self::Other(Error::file("it cannot be opened or made")),
            Some(DatabaseBusy) => Self::Other(Error::file("another program has locked it")),
            Some(
                DiskFull
                | SystemIoFailure
                | ReadOnly
                | PermissionDenied
                | OutOfMemory
                | DatabaseLocked
                | FileLockingProtocolFailed,
            ) => Self::Other(Error::file(error.to_string())),
            _ => Self::Damaged(error.to_string()),
        }
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Other(Error::io(&error))
    }
}

impl GameRecord for RecordFile {
    fn games(&self, query: GameQuery) -> Result<Vec<RecordedGame>> {
        self.read(|database| self.find_games(database, query))
    }

    fn statistics(&self, game: &str, recent: u32) -> Result<GameStatistics> {
        self.read(|database| statistics::of_game(database, game, recent))
    }

    fn streaks(&self, today: Day) -> Result<Streaks> {
        self.read(|database| statistics::streaks(database, today))
    }

    fn days(&self, first: Day, last: Day) -> Result<Vec<(Day, bool)>> {
        self.read(|database| statistics::days(database, first, last))
    }

    fn goal(&self, id: i64) -> Result<Option<GoalTally>> {
        self.read(|database| Ok(statistics::goals(database, "WHERE id = ?", [id])?.pop()))
    }

    fn memory(&self, puzzle_key: &str) -> Result<Option<PuzzleMemory>> {
        self.read(|database| memories::read(database, puzzle_key))
    }

    fn closed_windows(&self) -> Result<Vec<ClosedWindow>> {
        let mut windows = self.read(|database| windows::closed(database, &self.folder))?;
        windows.extend(self.autosaves_to_import()?.into_iter().rev());
        windows.sort_by_key(|window| std::cmp::Reverse(window.left));
        Ok(windows)
    }

    fn save_of(&self, window: &ClosedWindow) -> Result<(PathBuf, WindowSave)> {
        if window.begun.is_none() {
            return self.read_autosave(window);
        }
        let save = self.read(|database| windows::save_of(database, &window.name))?;
        let is_gone = || Error::file("that autosave has just been cleared away");
        Ok((self.path(), save.ok_or_else(is_gone)?))
    }

    fn keep(&self, changes: &Changes, patience: Patience) -> Result<bool> {
        self.write(patience, |writer| {
            let was_there = writer.keep_window(&self.window, &changes.begun, &changes.window)?;
            for (game, _) in changes.games.iter().filter(|(_, is_saved)| !is_saved || !was_there) {
                writer.keep_game(game, &self.window.name, writer.after_last_move(game)?)?;
            }
            changes.memories.iter().try_for_each(|(key, new)| writer.keep_memory(key, new))?;
            Ok(was_there)
        })
    }

    fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }
}

impl RecordFile {
    /// Touches no file yet. The record's window is open until this is dropped.
    pub fn in_folder(folder: PathBuf) -> Self {
        let (notices, held_open) = Default::default();
        Self { folder, window: Presence::new(), notices, held_open }
    }

    fn path(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }

    /// Lets several readings in a row share the cost of opening the file.
    pub fn while_held_open<T>(&self, readings: impl FnOnce() -> T) -> T {
        self.held_open.replace(open_to_read(&self.path()).ok().map(Rc::new));
        let outcome = readings();
        self.held_open.take();
        outcome
    }

    /// Gives the default if nothing has been recorded.
    fn read<T: Default>(&self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        let path = self.path();
        if !path.exists() {
            return Ok(T::default());
        }
        self.with_repair(&path, || {
            let held = self.held_open.borrow().clone();
            let database = held.map_or_else(|| open_to_read(&path).map(Rc::new), Ok)?;
            let transaction = database.unchecked_transaction()?;
            Ok(if version(&transaction)?.is_some() { query(&transaction)? } else { T::default() })
        })
    }

    /// All of `change` is on disk afterward, or none of it.
    fn write<T>(
        &self,
        patience: Patience,
        mut change: impl FnMut(&Writer) -> Result<T, Fault>,
    ) -> Result<T> {
        let (folder, path) = (&self.folder, self.path());
        self.with_repair(&path, || {
            folders::create_private(folder)?;
            let mut database = open(&path, OpenFlags::SQLITE_OPEN_CREATE, patience)?;
            // A later release's file is refused before anything in it is changed.
            version(&database)?;
            // With a write-ahead log, no reader keeps a move from being saved.
            database.pragma_update(None, "journal_mode", "WAL")?;
            let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if version(&transaction)? != Some(VERSION) {
                make_tables(&transaction)?;
            }
            let outcome = change(&Writer { database: &transaction, folder })?;
            transaction.commit()?;
            Ok(outcome)
        })
    }

    /// Tries the work once more if the file turns out to be damaged.
    fn with_repair<T>(&self, path: &Path, mut work: impl FnMut() -> Result<T, Fault>) -> Result<T> {
        let outcome = work().or_else(|fault| match fault {
            Fault::Other(_) if !repair::has_bad_header(path) => Err(fault),
            Fault::Newer(_) => Err(fault),
            _ => {
                self.held_open.take();
                self.notices.borrow_mut().extend(repair::mend(path)?);
                work()
            }
        });
        outcome.map_err(|fault| Error::from(fault).within(paths::to_text(path)))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Damaged(cause) => Self::file(cause).within("it is damaged"),
            Fault::Newer(version) => {
                Self::file(format!("it is in version {version}, which is newer than this program"))
                    .with_help("open it with a later release of wordgames")
            }
            Fault::Other(error) => error,
        }
    }
}

fn open(path: &Path, more_flags: OpenFlags, patience: Patience) -> rusqlite::Result<Connection> {
    // A reader too may have to write, to finish what a killed window left half done.
    let database =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | more_flags)?;
    database.busy_timeout(Duration::from_millis(patience as u64))?;
    // SQLite's docs ask for both of these if a commit is to outlast a power cut.
    database.execute_batch("PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA")?;
    Ok(database)
}

fn open_to_read(path: &Path) -> rusqlite::Result<Connection> {
    open(path, OpenFlags::empty(), Patience::Usual).or_else(|error| {
        use ErrorCode::{CannotOpen, ReadOnly, SystemIoFailure};
        if !matches!(error.sqlite_error_code(), Some(CannotOpen | ReadOnly | SystemIoFailure)) {
            return Err(error);
        }
        // Where no log can be made, as in a read-only folder, nobody else can be writing.
        let bytes = path.as_os_str().as_encoded_bytes().iter();
        let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
    })
}

/// A new file has no version. One that was restored from a dump has lost its own, and has 0.
fn version(database: &Connection) -> Result<Option<i32>, Fault> {
    let setting = |name| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (setting("application_id")?, setting("user_version")?) {
        (APPLICATION_ID, known @ 1..=VERSION) => Ok(Some(known)),
        (APPLICATION_ID, newer) if newer > VERSION => Err(Fault::Newer(newer)),
        (0, 0) if setting("schema_version")? == 0 => Ok(None),
        (0, 0) if has_table(database, "games")? => Ok(Some(0)),
        _ => Err(Fault::Damaged("it is not a record of games".into())),
    }
}

fn has_table(database: &Connection, name: &str) -> rusqlite::Result<bool> {
    database.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?")?.exists([name])
}

/// Each version has only added tables, so this is the migration too.
fn make_tables(database: &Connection) -> rusqlite::Result<()> {
    database.execute_batch(include_str!("schema.sql"))?;
    database.pragma_update(None, "application_id", APPLICATION_ID)?;
    database.pragma_update(None, "user_version", VERSION)
}

impl ToSql for Day {
    fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
        self.to_string().to_sql(target)
    }
}

impl FromSql for Day {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::try_from(String::column_result(value)?)
            .map_err(|cause| FromSqlError::Other(cause.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_is_synced_as_sqlite_s_docs_ask() {
        let folder = tempfile::tempdir().unwrap();
        let record = RecordFile::in_folder(folder.path().into());
        let settings = record.write(Patience::Usual, |Writer { database, .. }| {
            let setting =
                |name| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
            Ok([setting("synchronous")?, setting("fullfsync")?])
        });
        assert_eq!(settings.unwrap(), [3, 1]);
    }
}
