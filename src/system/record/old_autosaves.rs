//! Autosaves in format 1 are a file for each window, with a lock beside it while that window is
//! open. They are only ever read.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::RecordFile;
use crate::error::{Error, Result};
use crate::store::record::{ClosedWindow, Patience, PlayedGame, WindowSave};
use crate::system::clock;
use crate::text::{Reader, paths};

const FOLDER: &str = "autosave";
const WINDOW_PREFIX: &str = "autosave-";

impl RecordFile {
    /// Makes each a closed window. `games_in` is handed a save and its folder, and gives a row for
    /// each game in it, the latest first. A file that cannot be read is left for `restore` to explain.
    pub fn import_old_autosaves(
        &self,
        games_in: impl Fn(&str, Option<&Path>) -> Option<Vec<PlayedGame>>,
    ) -> Result<()> {
        for window in self.autosaves_to_import()? {
            let Ok((file, save)) = self.read_autosave(&window) else { continue };
            let Some(mut games) = games_in(&save.save, file.parent()) else { continue };
            let begun = games.iter().map(|game| game.game).unique().collect_vec();
            games.iter_mut().for_each(|game| game.moved.1 = clock::day_of(window.left));
            self.write(Patience::Usual, |writer| {
                let noting = "INSERT OR IGNORE INTO imported VALUES (?)";
                if writer.database.execute(noting, [&window.name])? > 0 {
                    writer.add_window(&window.name, window.left, &begun, &save)?;
                    for (age, game) in games.iter().enumerate().rev() {
                        // Only their order is known.
                        writer.keep_game(game, &window.name, window.left - age as i64)?;
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// The earliest comes first.
    pub(super) fn autosaves_to_import(&self) -> Result<Vec<ClosedWindow>> {
        let entries = fs::read_dir(self.folder.join(FOLDER)).into_iter().flatten().flatten();
        let mut windows = entries.filter_map(|entry| closed_window(&entry.path())).collect_vec();
        if !windows.is_empty() {
            let imported: Vec<String> = self.read(|database| {
                let mut query = database.prepare("SELECT name FROM imported")?;
                query.query_map([], |row| row.get(0))?.collect()
            })?;
            windows.retain(|window| !imported.contains(&window.name));
            windows.sort_by_key(|window| (window.left, window.name.clone()));
        }
        Ok(windows)
    }

    pub(super) fn read_autosave(&self, window: &ClosedWindow) -> Result<(PathBuf, WindowSave)> {
        let stem = window.name.strip_prefix(WINDOW_PREFIX).unwrap_or_default();
        let path = self.folder.join(FOLDER).join(paths::from_text(&format!("{stem}.json")));
        let name = paths::to_text(&path);
        let file = File::open(&path).map_err(|error| Error::io(&error).within(&name))?;
        let save = Reader::new(file, &name, None).read_all()?;
        Ok((path, WindowSave { save, set_up: None }))
    }
}

fn closed_window(path: &Path) -> Option<ClosedWindow> {
    if path.extension()? != "json" {
        return None;
    }
    let name = format!("{WINDOW_PREFIX}{}", paths::to_text(path.file_stem()?));
    let left = clock::moment_of(fs::metadata(path).ok()?.modified().ok()?);
    Some(ClosedWindow { name, left, begun: None })
}
