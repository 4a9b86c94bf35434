//! The sessions of recent windows, which `restore` goes on from.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::{Connection, params};

use super::presence::{self, Presence, WindowState};
use super::{Fault, GameRecord, Writer, nanoseconds};
use crate::error::{Error, Result};

use crate::store::old_autosaves::{OldAutosave, old_autosaves_in};

/// How many closed windows are kept.
const KEPT: usize = 30;

#[derive(Clone, Default)]
pub(crate) struct WindowSave {
    pub save: String,
    /// A save of what `init.wg` and the flags had set. The first release kept none.
    pub set_up: Option<String>,
}

pub(crate) struct ClosedWindow {
    /// The names of the games that it had begun, if they are known.
    pub begun: Option<Vec<String>>,
    name: String,
    left: i64,
    /// Its autosave, if that is not in the record.
    file: Option<OldAutosave>,
}

/// The one that was left last comes first.
fn closed_windows(database: &Connection, folder: &Path) -> rusqlite::Result<Vec<ClosedWindow>> {
    let mut query = database.prepare("SELECT name, seen, begun FROM windows")?;
    let rows = query.query_map([], |row| <(String, i64, String)>::try_from(row))?;
    let mut windows = Vec::new();
    for row in rows {
        let (name, seen, begun) = row?;
        let left = match presence::look_for(folder, &name) {
            WindowState::Open => continue,
            WindowState::Killed(moment) => seen.max(nanoseconds(moment)),
            WindowState::Left => seen,
        };
        let begun = Some(begun.split_whitespace().map(String::from).collect());
        windows.push(ClosedWindow { begun, name, left, file: None });
    }
    windows.sort_by_key(|window| Reverse(window.left));
    Ok(windows)
}

impl GameRecord {
    /// The one that was left last comes first. Old autosaves that await their import are among them.
    pub fn closed_windows(&self) -> Result<Vec<ClosedWindow>> {
        let Some(folder) = &self.folder else { return Ok(Vec::new()) };
        let mut windows = self.read(|database| closed_windows(database, folder))?;
        windows.extend(self.autosaves_to_import()?.into_iter().rev().map(|old| ClosedWindow {
            begun: None,
            name: old.name(),
            left: nanoseconds(old.written),
            file: Some(old),
        }));
        windows.sort_by_key(|window| Reverse(window.left));
        Ok(windows)
    }

    /// With the file that it is in.
    pub fn save_of(&self, window: &ClosedWindow) -> Result<(PathBuf, WindowSave)> {
        if let Some(file) = &window.file {
            return Ok((file.path.clone(), WindowSave { save: file.read()?, set_up: None }));
        }
        let found = self.read(|database| {
            let mut query = database.prepare("SELECT save, set_up FROM windows WHERE name = ?")?;
            let save =
                |row: &rusqlite::Row| Ok(WindowSave { save: row.get(0)?, set_up: row.get(1)? });
            query.query_map([&window.name], save)?.next().transpose()
        })?;
        self.path()
            .zip(found)
            .ok_or_else(|| Error::file("that autosave has just been cleared away"))
    }

    /// The earliest first.
    pub fn autosaves_to_import(&self) -> Result<Vec<OldAutosave>> {
        let mut autosaves = self.folder.as_deref().map(old_autosaves_in).unwrap_or_default();
        if !autosaves.is_empty() {
            let imported: Vec<String> = self.read(|database| {
                database
                    .prepare("SELECT name FROM imported")?
                    .query_map([], |row| row.get(0))?
                    .collect()
            })?;
            autosaves.retain(|autosave| !imported.contains(&autosave.name()));
        }
        Ok(autosaves)
    }
}

impl Writer<'_> {
    /// Tells whether the record had this window already.
    pub fn keep_window(
        &self,
        window: &mut Presence,
        begun: &[&str],
        save: &WindowSave,
    ) -> Result<bool, Fault> {
        window.announce(self.folder)?;
        let mut query = self.database.prepare("SELECT 1 FROM windows WHERE name = ?")?;
        let was_there = query.exists([window.name()])?;
        if !was_there {
            self.clear_up()?;
            self.add_window(window.name(), SystemTime::now(), begun, save)?;
        }
        // The clock may have gone back since another window was seen.
        self.database.execute(
"UPDATE windows SET seen = max(?, (SELECT max(seen) + 1 FROM windows)), begun = ?, save = ?
                WHERE name = ?",
params![nanoseconds(SystemTime::now()), begun.join(" "), save.save, window.name()],
)?;
        Ok(was_there)
    }

    /// Tells whether it is new to the record.
    pub fn import_window(
        &self,
        old: &OldAutosave,
        begun: &[&str],
        save: &WindowSave,
    ) -> Result<bool, Fault> {
        let is_new =
            self.database.execute("INSERT OR IGNORE INTO imported VALUES (?)", [old.name()])? > 0;
        if is_new {
            self.add_window(&old.name(), old.written, begun, save)?;
        }
        Ok(is_new)
    }

    fn add_window(
        &self,
        name: &str,
        seen: SystemTime,
        begun: &[&str],
        save: &WindowSave,
    ) -> Result<(), Fault> {
        self.database.execute(
            "INSERT OR REPLACE INTO windows (name, seen, begun, set_up, save) VALUES (?, ?, ?, ?, ?)",
            params![name, nanoseconds(seen), begun.join(" "), save.set_up, save.save],
        )?;
        Ok(())
    }

    /// Drops the oldest windows, and notes when the others were left, so that their locks can go.
    fn clear_up(&self) -> Result<(), Fault> {
        for (age, window) in closed_windows(self.database, self.folder)?.iter().enumerate() {
            let changed = if age < KEPT {
                let values = params![window.left, window.name];
                self.database.execute(
                    "UPDATE windows SET seen = ?1 WHERE name = ?2 AND seen != ?1",
                    values,
                )?
            } else {
                self.database.execute("DELETE FROM windows WHERE name = ?", [&window.name])?
            };
            // Until this transaction is on disk, only the lock's file knows the moment.
            if changed == 0 || age >= KEPT {
                presence::forget(self.folder, &window.name);
            }
        }
        Ok(())
    }
}
