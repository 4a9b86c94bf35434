//! Tells which windows are open, and when one that was killed was last there.
//!
//! An open window holds a lock on a file of its own, which the system lets go of however the
//! window ends. The file's time is the last moment at which the window is known to have lived.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::SystemTime;

use crate::calendar::Moment;
use crate::system::{clock, folders};

/// The thread that hears of signals finds this process's lock here.
static OWN_LOCK: Mutex<Weak<File>> = Mutex::new(Weak::new());

pub(super) struct Presence {
    pub name: String,
    /// It is taken at the first save, so that a window in which nothing happens leaves nothing.
    lock: RefCell<Option<(PathBuf, Arc<File>)>>,
}

pub(super) enum WindowState {
    Open,
    /// It has ended without a word, and was still there at this moment.
    Killed(Moment),
    Left,
}

fn lock_path(state_folder: &Path, window: &str) -> PathBuf {
    // The name may come from a record that was edited, and must not lead out of the folder.
    let name = window.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    state_folder.join("windows").join(name).with_extension("lock")
}

pub(super) fn look_for(state_folder: &Path, window: &str) -> WindowState {
    let Ok(lock) = File::open(lock_path(state_folder, window)) else { return WindowState::Left };
    if let Err(fs::TryLockError::WouldBlock) = lock.try_lock_shared() {
        return WindowState::Open;
    }
    let last_there = lock.metadata().and_then(|file| file.modified());
    last_there.map(clock::moment_of).map_or(WindowState::Left, WindowState::Killed)
}

pub(super) fn forget(state_folder: &Path, window: &str) {
    // Another window may be clearing up at the same moment.
    let _ = fs::remove_file(lock_path(state_folder, window));
}

/// Notes the last moment of a program that is about to be ended.
pub(crate) fn note_leaving() {
    if let Some(lock) = OWN_LOCK.lock().ok().and_then(|lock| lock.upgrade()) {
        let _ = lock.set_modified(SystemTime::now());
    }
}

impl Presence {
    pub fn new() -> Self {
        Self { name: format!("{:016x}", rand::random::<u64>()), lock: RefCell::default() }
    }

    /// Takes the lock, or takes it again if its file has been deleted.
    pub(super) fn announce(&self, state_folder: &Path) -> io::Result<()> {
        let path = lock_path(state_folder, &self.name);
        if self.lock.borrow().is_none() || !path.exists() {
            folders::create_private(&state_folder.join("windows"))?;
            let lock = Arc::new(File::create(&path)?);
            // Where the file system has no locks, the worst is that an open window's game is offered.
            let _ = lock.lock();
            OWN_LOCK.lock().into_iter().for_each(|mut own| *own = Arc::downgrade(&lock));
            self.lock.replace(Some((path, lock)));
        }
        Ok(())
    }
}

impl Drop for Presence {
    /// Notes that the windows which are still open have outlived this one.
    fn drop(&mut self) {
        let Some((path, lock)) = self.lock.take() else { return };
        drop(lock);
        let files = path.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
        for other in files.flat_map(|file| File::options().write(true).open(file.path())) {
            if other.try_lock_shared().is_err() {
                let _ = other.set_modified(SystemTime::now());
            }
        }
    }
}
