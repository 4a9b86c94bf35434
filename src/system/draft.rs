//! A draft takes the place of a file only when it is whole, and otherwise leaves no trace.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use crate::error::Error;

/// These drafts exist now. A signal runs no destructors, so they are removed by this list.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(crate) struct DraftFile {
    file: NamedTempFile,
    destination: PathBuf,
    _listing: Listing,
}

/// A draft is in [`UNFINISHED`] until its listing is dropped.
struct Listing(PathBuf);

impl DraftFile {
    /// If `path` is a link, it is the file linked to that will be replaced or made.
    pub fn replacing(path: &Path) -> io::Result<Self> {
        let destination = behind_links(path)?;
        let folder = destination.parent().unwrap_or(Path::new("."));
        if matches!(folder.try_exists(), Ok(false)) {
            return Err(io::Error::other("its folder does not exist"));
        }
        let (file, listing) = {
            // The list is held meanwhile, so that no signal can come too early to find the file.
            let mut unfinished = unfinished();
            let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
            let listing = Listing(file.path().into());
            unfinished.push(listing.0.clone());
            (file, listing)
        };
        if let Ok(old) = fs::metadata(&destination) {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, destination, _listing: listing })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// On Unix the new name is on disk once its folder is, and on Windows once the file is again.
    pub fn commit_durably(mut self) -> io::Result<()> {
        self.put_in_place()?;
        match cfg!(windows) {
            true => drop(sync(self.file())),
            false => super::folders::sync(&self.destination.with_file_name(".")),
        }
        Ok(())
    }

    /// After a power cut the file is whole, but it may be the old one.
    pub fn commit(mut self) -> io::Result<()> {
        self.put_in_place()
    }

    fn put_in_place(&mut self) -> io::Result<()> {
        sync(self.file())?;
        fs::rename(self.path(), &self.destination).map_err(with_likely_cause)?;
        self.file.disable_cleanup(true);
        Ok(())
    }
}

pub(super) fn sync(file: &File) -> io::Result<()> {
    let outcome = file.sync_all();
    // There `sync_all` asks the drive to empty its own cache, which network volumes refuse to do.
    #[cfg(target_vendor = "apple")]
    let outcome = outcome.or_else(|error| match error.raw_os_error() {
        Some(libc::ENOTSUP | libc::ENOTTY | libc::EINVAL) => Ok(rustix::fs::fsync(file)?),
        _ => Err(error),
    });
    outcome
}

/// Windows lets nobody change a file that a program such as Excel has open, but may only say that
/// access is denied.
pub(super) fn with_likely_cause(error: io::Error) -> io::Error {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    match error.raw_os_error() {
        Some(ACCESS_DENIED | SHARING_VIOLATION) if cfg!(windows) => io::Error::other(
            Error::file("another program has it open, or it is protected")
                .with_help("close it in that program, and try again"),
        ),
        _ => error,
    }
}

/// Prepares for the program's end. No draft can be begun afterward.
pub(super) fn remove_unfinished() {
    let paths = unfinished();
    paths.iter().for_each(|path| drop(fs::remove_file(path)));
    std::mem::forget(paths);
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

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}
