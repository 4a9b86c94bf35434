//! Keeps the prompt's session on disk. Each window has a file of its own, and holds a lock beside
//! it for as long as it lives, so none overwrites another's or is offered one that is in use.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::error::{Error, Result};
use crate::output_file::{OutputFile, Replace};
use crate::paths;

pub(crate) struct AutosaveFile {
    folder: PathBuf,
    /// Made at the first change, so that a window in which nothing happens leaves nothing.
    own: Option<(PathBuf, File)>,
}

impl AutosaveFile {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, own: None }
    }

    /// The folder, as long as this window has no file in it yet.
    pub fn unclaimed_folder(&self) -> Option<&Path> {
        self.own.is_none().then_some(&self.folder)
    }

    pub fn write(&mut self, save: &str) -> Result<()> {
        let (path, _) = match &self.own {
            Some(own) => own,
            None => self.own.insert(
                claim(&self.folder)
                    .map_err(|error| Error::io(&error).within(paths::to_text(&self.folder)))?,
            ),
        };
        let mut file = OutputFile::create(path, &paths::to_text(path), Replace::Any)?;
        file.write(save.as_bytes())?;
        file.commit()
    }
}

fn claim(folder: &Path) -> std::io::Result<(PathBuf, File)> {
    crate::folders::create_private(folder)?;

    let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs());
    let path = folder.join(format!("{seconds}-{}.json", std::process::id()));
    let lock = File::create(path.with_extension("lock"))?;
    // Where the file system has no locks, the worst is that an open window's game is offered.
    let _ = lock.try_lock();
    Ok((path, lock))
}

/// The files in `folder` that no open window holds a lock on, the latest first.
pub(crate) fn closed_autosaves_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_in_use = |path: &Path| {
        File::open(path.with_extension("lock")).is_ok_and(|lock| lock.try_lock_shared().is_err())
    };
    let left = files
        .filter(|path| path.extension().is_some_and(|ending| ending == "json") && !is_in_use(path));
    let mut dated: Vec<_> =
        left.filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok()?, path))).collect();
    dated.sort_unstable();
    dated.into_iter().rev().map(|(_, path)| path).collect()
}

pub(crate) fn remove_autosave(path: &Path) {
    // Another window may be clearing up at the same moment.
    let _ = fs::remove_file(path.with_extension("lock")).and(fs::remove_file(path));
}
