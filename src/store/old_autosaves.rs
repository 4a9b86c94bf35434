//! The autosaves of the first release: a file for each window, with a lock beside it while that
//! window is open. They are only ever read.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::error::{Error, Result};
use crate::text::paths;
use crate::text::{Content, Reader};

#[derive(Clone)]
pub(crate) struct OldAutosave {
    pub path: PathBuf,
    pub written: SystemTime,
}

impl OldAutosave {
    pub fn read(&self) -> Result<String> {
        let name = paths::to_text(&self.path);
        let file = File::open(&self.path).map_err(|error| Error::io(&error).within(&name))?;
        Reader::new(file, &name, Content::Script).read_all()
    }
    /// That of its window in the record.
    pub fn name(&self) -> String {
        format!("autosave-{}", self.path.file_stem().unwrap_or_default().to_string_lossy())
    }
}

/// Those of closed windows, the earliest first.
pub(super) fn old_autosaves_in(state_folder: &Path) -> Vec<OldAutosave> {
    let entries = fs::read_dir(state_folder.join("autosave")).into_iter().flatten().flatten();
    let is_in_use = |path: &Path| {
        File::open(path.with_extension("lock")).is_ok_and(|lock| lock.try_lock_shared().is_err())
    };
    let closed = entries
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "json") && !is_in_use(path));
    let dated =
        |path| Some(OldAutosave { written: fs::metadata(&path).ok()?.modified().ok()?, path });
    let mut autosaves: Vec<_> = closed.filter_map(dated).collect();
    autosaves.sort_by(|a, b| (a.written, &a.path).cmp(&(b.written, &b.path)));
    autosaves
}
