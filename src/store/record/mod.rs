//! The record of games: one SQLite file, which all of a user's windows share.
//!
//! It is opened anew for each use, and has a rollback journal. So it is one whole file between
//! moves, it can be read in a read-only folder, and a file that has been deleted or replaced is
//! noticed at the next move.

mod games;
mod presence;
mod statistics;
mod windows;

use std::cell::Cell;
use std::fs::{self, File};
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
use crate::{folders, paths};

const FILE_NAME: &str = "games.sqlite";

/// "wgam", by which `file` and we know the database.
const APPLICATION_ID: i32 = 0x7767_616d;
const VERSION: i32 = 1;

/// How long another window may keep us waiting.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(crate) struct GameRecord {
    /// Without one, the record is empty.
    folder: Option<PathBuf>,
    has_met_damage: Rc<Cell<bool>>,
    held_open: Option<Rc<Connection>>,
}

/// A transaction that changes the record.
pub(crate) struct Writer<'a> {
    database: &'a Connection,
    folder: &'a Path,
}

pub(crate) enum Fault {
    Damaged(String),
    Newer(i32),
    Other(Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            // SQLite's own words have the path in them.
            Some(ErrorCode::CannotOpen) => Self::Other(Error::file("it cannot be opened or made")),
            _ => Self::Other(Error::file(error.to_string())),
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
        Self { folder, has_met_damage: Rc::default(), held_open: None }
    }

    pub fn path(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(FILE_NAME))
    }

    /// For several readings in a row, which then share the cost of opening the file.
    pub fn held_open(&self) -> Self {
        let database = self.path().and_then(|path| open(&path, OpenFlags::empty()).ok());
        Self { held_open: database.map(Rc::new), ..self.clone() }
    }

    /// Gives the default if nothing has been recorded.
    fn read<T: Default>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let Some(path) = self.path().filter(|path| path.exists()) else { return Ok(T::default()) };
        let read = || {
            let database = self
                .held_open
                .clone()
                .map_or_else(|| open(&path, OpenFlags::empty()).map(Rc::new), Ok)?;
            let transaction = database.unchecked_transaction()?;
            Ok(if has_tables(&transaction)? { query(&transaction)? } else { T::default() })
        };
        read().map_err(|fault| self.explain(fault))
    }

    /// All of `change` is on disk afterward, or none of it.
    pub fn write<T>(&self, change: impl FnOnce(&Writer) -> Result<T, Fault>) -> Result<T> {
        let folder = self.folder.as_ref().ok_or_else(|| Error::file("there is no home folder"))?;
        let write = || {
            folders::create_private(folder)?;
            let mut database = open(&folder.join(FILE_NAME), OpenFlags::SQLITE_OPEN_CREATE)?;
            let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if !has_tables(&transaction)? {
                transaction.execute_batch(include_str!("schema.sql"))?;
                transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
                transaction.pragma_update(None, "user_version", VERSION)?;
            }
            let outcome = change(&Writer { database: &transaction, folder })?;
            transaction.commit()?;
            Ok(outcome)
        };
        write().map_err(|fault| self.explain(fault))
    }

    fn explain(&self, fault: Fault) -> Error {
        let error = match fault {
            Fault::Damaged(cause) => {
                self.has_met_damage.set(true);
                Error::file(cause).within("it is damaged")
            }
            Fault::Newer(version) => {
                Error::file(format!("it is in version {version}, which is newer than this program"))
                    .with_help("open it with a later release of wordgames")
            }
            Fault::Other(error) => error,
        };
        error.within(self.path().map(paths::to_text).unwrap_or_default())
    }

    /// If damage has been met since the last call, renames the file and gives its new path.
    pub fn set_aside_if_damaged(&self) -> Result<Option<PathBuf>> {
        let Some(path) = self.path().filter(|_| self.has_met_damage.take()) else {
            return Ok(None);
        };
        set_aside(&path).map_err(|fault| self.explain(fault))
    }
}

fn open(path: &Path, more_flags: OpenFlags) -> rusqlite::Result<Connection> {
    // A reader too may have to write, to roll back what a killed window left half done.
    let database =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | more_flags)?;
    database.busy_timeout(PATIENCE)?;
    Ok(database)
}

/// False for a new file. Fails unless the tables are those of this version.
fn has_tables(database: &Connection) -> Result<bool, Fault> {
    let setting = |name| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (setting("application_id")?, setting("user_version")?) {
        (APPLICATION_ID, VERSION) => Ok(true),
        (APPLICATION_ID, newer) if newer > VERSION => Err(Fault::Newer(newer)),
        (0, 0) if setting("schema_version")? == 0 => Ok(false),
        _ => Err(Fault::Damaged("it is not a record of games".into())),
    }
}

fn set_aside(path: &Path) -> Result<Option<PathBuf>, Fault> {
    // Another window may have met the same damage, and begun a new file by now.
    let lock = File::create(path.with_extension("lock"))?;
    lock.lock()?;
    if !path.exists() || !matches!(check(path), Err(Fault::Damaged(_))) {
        return Ok(None);
    }
    let mut names =
        (1..).map(|number| path.with_file_name(format!("games-damaged-{number}.sqlite")));
    let aside = names.find(|name| !name.exists()).expect("the numbers have no end");
    fs::rename(path, &aside)?;
    // SQLite would delete a journal that it found beside a new file.
    let _ =
        fs::rename(path.with_extension("sqlite-journal"), aside.with_extension("sqlite-journal"));
    Ok(Some(aside))
}

fn check(path: &Path) -> Result<(), Fault> {
    let database = open(path, OpenFlags::empty())?;
    has_tables(&database)?;
    let verdict: String = database.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Fault::Damaged(verdict)) }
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
