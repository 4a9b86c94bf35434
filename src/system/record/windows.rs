//! `restore` goes on from the sessions of recent windows.

use std::cmp::Reverse;
use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::presence::{self, Presence, WindowState};
use super::{Fault, Writer};
use crate::calendar::Moment;
use crate::store::record::{ClosedWindow, WindowSave};
use crate::system::clock;

/// So many closed windows are kept.
const KEPT: usize = 30;

/// The window that was left last comes first.
pub(super) fn closed(database: &Connection, folder: &Path) -> rusqlite::Result<Vec<ClosedWindow>> {
    let mut query = database.prepare("SELECT name, seen, begun FROM windows")?;
    let rows = query.query_map([], |row| <(String, i64, String)>::try_from(row))?;
    let mut windows = Vec::new();
    for row in rows {
        let (name, seen, begun) = row?;
        let left = match presence::look_for(folder, &name) {
            WindowState::Open => continue,
            WindowState::Killed(moment) => seen.max(moment),
            WindowState::Left => seen,
        };
        let begun = Some(begun.split_whitespace().map(String::from).collect());
        windows.push(ClosedWindow { begun, name, left });
    }
    windows.sort_by_key(|window| Reverse(window.left));
    Ok(windows)
}

pub(super) fn save_of(database: &Connection, name: &str) -> rusqlite::Result<Option<WindowSave>> {
    let save = |row: &Row| Ok(WindowSave { save: row.get(0)?, set_up: row.get(1)? });
    database.query_row("SELECT save, set_up FROM windows WHERE name = ?", [name], save).optional()
}

impl Writer<'_> {
    /// Tells whether the record had this window already.
    pub fn keep_window(
        &self,
        window: &Presence,
        begun: &[&str],
        save: &WindowSave,
    ) -> Result<bool, Fault> {
        window.announce(self.folder)?;
        let mut query = self.database.prepare("SELECT 1 FROM windows WHERE name = ?")?;
        let was_there = query.exists([&window.name])?;
        if !was_there {
            self.clear_up()?;
            self.add_window(&window.name, clock::now(), begun, save)?;
        }
        // The clock may have gone back since another window was seen.
        let update = "UPDATE windows SET seen = max(?, (SELECT max(seen) + 1 FROM windows)),
            begun = ?, save = ? WHERE name = ?";
        let values = params![clock::now(), begun.join(" "), save.save, window.name];
        self.database.execute(update, values)?;
        Ok(was_there)
    }

    pub fn add_window(
        &self,
        name: &str,
        seen: Moment,
        begun: &[&str],
        save: &WindowSave,
    ) -> Result<(), Fault> {
        self.database.execute(
            "INSERT OR REPLACE INTO windows (name, seen, begun, set_up, save) VALUES (?, ?, ?, ?, ?)",
            params![name, seen, begun.join(" "), save.set_up, save.save],
        )?;
        Ok(())
    }

    /// Drops the oldest windows, and notes when the others were left, so that their locks can go.
    fn clear_up(&self) -> Result<(), Fault> {
        for (age, window) in closed(self.database, self.folder)?.iter().enumerate() {
            let changed = if age < KEPT {
                let update = "UPDATE windows SET seen = ?1 WHERE name = ?2 AND seen != ?1";
                self.database.execute(update, params![window.left, window.name])?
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
