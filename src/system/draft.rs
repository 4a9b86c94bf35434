//! A file that takes the place of another only when it is whole, and otherwise leaves no trace.

use std::ffi::CString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// The drafts that exist now. A signal runs no destructors, so its handler removes these.
static UNFINISHED: Mutex<Vec<CString>> = Mutex::new(Vec::new());

pub(crate) struct DraftFile {
    file: NamedTempFile,
    destination: PathBuf,
    _listing: Listing,
}

/// A draft's entry in [`UNFINISHED`].
struct Listing(CString);

impl DraftFile {
    /// If `path` is a link, it is the file linked to that will be replaced or made.
    pub fn replacing(path: &Path) -> io::Result<Self> {
        let destination = behind_links(path)?;
        let folder = destination.parent().unwrap_or(Path::new("."));
        if matches!(folder.try_exists(), Ok(false)) {
            return Err(io::Error::other("its folder does not exist"));
        }
        let mut listing = None;
        let file = tempfile::Builder::new().make_in(folder, |path| {
            // It is listed first, so that no signal can come too early to find it.
            listing = Some(Listing::of(path));
            File::create_new(path)
        })?;
        if let Ok(old) = fs::metadata(&destination) {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, destination, _listing: listing.expect("the file was made") })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// The new name is on disk only once its folder is.
    pub fn commit_durably(self) -> io::Result<()> {
        let folder = self.destination.with_file_name(".");
        self.commit().map(|()| super::folders::sync(&folder))
    }

    /// After a power cut the file is whole, but it may be the old one.
    pub fn commit(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.file.persist(&self.destination)?;
        Ok(())
    }
}

/// For a program that is about to be ended. It never waits, so a signal's handler may call it.
pub(crate) fn remove_unfinished() {
    if let Ok(paths) = UNFINISHED.try_lock() {
        for path in paths.iter() {
            // Unlike `fs::remove_file`, this allocates no memory, however long the path is.
            #[cfg(unix)]
            let _ = rustix::fs::unlink(path.as_c_str());
            #[cfg(not(unix))]
            let _ = fs::remove_file(&*path.to_string_lossy());
        }
    }
}

/// Unlike `fs::canonicalize`, this follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

fn unfinished() -> MutexGuard<'static, Vec<CString>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Listing {
    fn of(path: &Path) -> Self {
        let path = CString::new(path.as_os_str().as_encoded_bytes()).unwrap_or_default();
        unfinished().push(path.clone());
        Self(path)
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}
