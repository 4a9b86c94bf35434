//! All windows share one file of the lines that were typed.
//!
//! rustyline reads and writes its format. But it rewrites a full file in place, and gives up at a
//! byte that is not UTF-8, so here it works on a draft.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use rustyline::history::{FileHistory, History};
use rustyline::{Config, Result};

use crate::system::draft::DraftFile;
use crate::system::folders;

pub(super) struct HistoryFile {
    path: PathBuf,
    config: Config,
}

impl HistoryFile {
    /// Gives nothing if there is no place for a history. `config` says how many lines are kept.
    pub fn find(config: Config) -> Option<Self> {
        let folder = folders::state()?;
        folders::create_private(&folder).ok()?;
        Some(Self { path: folder.join("history"), config })
    }

    pub fn load_into(&self, history: &mut FileHistory) -> Result<()> {
        // This mends what it can. A read-only file is still worth reading.
        let _ = self.lock().and_then(|_lock| self.replace_invalid_bytes());
        history.load(&self.path)
    }

    /// The file is read again, since another window may have added to it.
    pub fn append(&self, line: &str) -> Result<()> {
        let _lock = self.lock()?;
        let mut history = FileHistory::with_config(&self.config);
        if self.path.exists() {
            self.replace_invalid_bytes()?;
            history.load(&self.path)?;
        }
        // A history that is linked to `/dev/null` is not wanted, and the device must stay.
        let is_wanted = self.path.is_file() || !self.path.exists();
        if is_wanted && history.add(line)? {
            let draft = DraftFile::replacing(&self.path)?;
            history.save(draft.path())?;
            draft.commit()?;
        }
        Ok(())
    }

    fn replace_invalid_bytes(&self) -> Result<()> {
        if let Err(invalid) = String::from_utf8(fs::read(&self.path)?) {
            let draft = DraftFile::replacing(&self.path)?;
            draft.file().write_all(String::from_utf8_lossy(invalid.as_bytes()).as_bytes())?;
            draft.commit()?;
        }
        Ok(())
    }

    /// The lock has a file of its own, since one on the history would go with each version that is
    /// replaced.
    fn lock(&self) -> Result<File> {
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.lock()?;
        Ok(lock)
    }
}
