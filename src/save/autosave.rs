//! Keeps the prompt's session on disk. Each window has a file of its own, and holds a lock beside
//! it for as long as it lives, so none overwrites another's or is offered one that is in use.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::base::environment::Environment;
use crate::base::error::{Error, Result};
use crate::base::output_file::OutputFile;

/// How many files of closed windows are kept.
const KEPT: usize = 20;

pub(crate) struct Autosave {
    folder: PathBuf,
    /// Made at the first change, so that a window in which nothing happens leaves nothing.
    own: Option<(PathBuf, File)>,
}

/// The files of windows that have closed, the latest first.
pub(crate) fn left_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_in_use = |path: &Path| {
        File::open(path.with_extension("lock")).is_ok_and(|lock| lock.try_lock_shared().is_err())
    };
    let left = paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "json") && !is_in_use(path));
    let mut dated: Vec<_> =
        left.filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok()?, path))).collect();
    dated.sort_unstable();
    dated.into_iter().rev().map(|(_, path)| path).collect()
}

/// What `restore` alone goes on from.
pub(crate) fn on_offer(environment: &Environment) -> Option<PathBuf> {
    let latest = || left_in(&environment.autosaves?()?).into_iter().next();
    environment.offered_autosave.clone().or_else(latest)
}

impl Autosave {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, own: None }
    }

    pub fn write(&mut self, save: &str) -> Result<()> {
        let (path, _) = match &self.own {
            Some(own) => own,
            None => self.own.insert(
                claim(&self.folder)
                    .map_err(|error| Error::io(&error).within(self.folder.display()))?,
            ),
        };
        let mut file = OutputFile::create(path, &path.to_string_lossy(), "", true)?;
        file.write(save.as_bytes())?;
        file.commit()
    }
}

fn claim(folder: &Path) -> std::io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    for old in left_in(folder).into_iter().skip(KEPT) {
        // Another window may be clearing up at the same moment.
        let _ = fs::remove_file(old.with_extension("lock")).and(fs::remove_file(old));
    }
    let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs());
    let path = folder.join(format!("{seconds}-{}.json", std::process::id()));
    let lock = File::create(path.with_extension("lock"))?;
    // Where the file system has no locks, the worst is that an open window's game is offered.
    let _ = lock.try_lock();
    Ok((path, lock))
}
