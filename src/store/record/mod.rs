//! The record of games: one SQLite file, which all of a user's windows share.
//!
//! It is opened anew for each use. So it is one whole file between moves, and a file that has been
//! deleted or replaced is noticed at the next move.

mod games;
mod memories;
mod pages;
mod presence;
mod repair;
mod statistics;
mod windows;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, ToSql, TransactionBehavior};

pub(crate) use self::games::{CostlyMove, GameSummary, PlayedGame, RecordedGame};
pub(crate) use self::presence::{Presence, note_leaving};
pub(crate) use self::statistics::{GameStatistics, RecentGame};
pub(crate) use self::windows::WindowSave;
use crate::calendar::Day;
use crate::error::{Error, Result};
use crate::system::folders;
use crate::text::paths;

const FILE_NAME: &str = "games.sqlite";
/// "wgam", by which `file` and we know the database.
const APPLICATION_ID: i32 = 0x7767_616d;
const VERSION: i32 = 2;

#[derive(Clone)]
pub(crate) struct GameRecord {
    /// Without one, the record is empty.
    folder: Option<PathBuf>,
    /// These sentences tell the player of repairs.
    notices: Rc<RefCell<Vec<String>>>,
    held_open: RefCell<Option<Rc<Connection>>>,
}

/// Each one's number is the milliseconds for which another writer may keep us waiting.
#[derive(Clone, Copy)]
pub(crate) enum Patience {
    /// The last try has failed too, and play must not be held up at every line.
    Little = 20,
    Usual = 1000,
    /// There will be no other try.
    Much = 5000,
}

/// A transaction that changes the record.
pub(crate) struct Writer<'a> {
    database: &'a Connection,
    folder: &'a Path,
}

pub(crate) enum Fault {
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

impl GameRecord {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, notices: Rc::default(), held_open: RefCell::default() }
    }

    pub fn path(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(FILE_NAME))
    }

    pub fn has_notices(&self) -> bool {
        !self.notices.borrow().is_empty()
    }

    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// For several readings in a row, which then share the cost of opening the file.
    pub fn held_open(&self) -> Self {
        let database = self.path().and_then(|path| open_to_read(&path).ok());
        Self { held_open: database.map(Rc::new).into(), ..self.clone() }
    }

    /// Gives the default if nothing has been recorded.
    fn read<T: Default>(&self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        let Some(path) = self.path().filter(|path| path.exists()) else { return Ok(T::default()) };
        self.with_repair(&path, || {
            let held = self.held_open.borrow().clone();
            let database = held.map_or_else(|| open_to_read(&path).map(Rc::new), Ok)?;
            let transaction = database.unchecked_transaction()?;
            Ok(if version(&transaction)?.is_some() { query(&transaction)? } else { T::default() })
        })
    }

    /// All of `change` is on disk afterward, or none of it.
    pub fn write<T>(
        &self,
        patience: Patience,
        mut change: impl FnMut(&Writer) -> Result<T, Fault>,
    ) -> Result<T> {
        let folder = self.folder.as_ref().ok_or_else(|| Error::file("there is no home folder"))?;
        let path = folder.join(FILE_NAME);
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

/// As the record writes a moment.
fn nanoseconds(moment: SystemTime) -> i64 {
    let elapsed = moment.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    elapsed.as_nanos().try_into().unwrap_or(i64::MAX)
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
        let settings =
            GameRecord::new(Some(folder.path().into())).write(Patience::Usual, |writer| {
                let setting = |name| {
                    writer.database.pragma_query_value(None, name, |row| row.get::<_, i32>(0))
                };
                Ok([setting("synchronous")?, setting("fullfsync")?])
            });
        assert_eq!(settings.unwrap(), [3, 1]);
    }
}
