//! A draft takes the place of a file only when it is whole, and otherwise leaves no trace.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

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
