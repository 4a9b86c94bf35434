//! Keeps the prompt's session on disk. Each window has a file of its own, and holds a lock beside
//! it for as long as it lives, so none overwrites another's or is offered one that is in use.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{ClosedAutosaves, files_left_in};
use crate::error::{Error, Result};
use crate::output_file::{OutputFile, Replace};
use crate::paths;

pub(crate) struct Autosave {
    folder: PathBuf,
    /// Made at the first change, so that a window in which nothing happens leaves nothing.
    own: Option<(PathBuf, File)>,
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
    ClosedAutosaves::read(&files_left_in(folder)).remove_oldest();
    let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs());
    let path = folder.join(format!("{seconds}-{}.json", std::process::id()));
    let lock = File::create(path.with_extension("lock"))?;
    // Where the file system has no locks, the worst is that an open window's game is offered.
    let _ = lock.try_lock();
    Ok((path, lock))
}
