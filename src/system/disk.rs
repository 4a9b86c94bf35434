//! These are the real files of this computer.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::draft::{DraftFile, with_likely_cause};
use super::{reserved_streams, stream};
use crate::environment::files::{Draft, FileKind, Files, Input};
use crate::error::{Error, Result};
use crate::work::cancel::Cancel;

#[derive(Debug)]
pub(super) struct Disk;

impl Files for Disk {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        fs::metadata(path).ok().map(|found| match found.is_file() {
            true => FileKind::Ordinary(found.len()),
            false if found.is_dir() => FileKind::Folder,
            false => FileKind::Stream,
        })
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn home(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn open(&self, path: Option<&Path>, cancel: &Cancel) -> Result<Input> {
        let Some(path) = path else { return Ok(stream::open(None, cancel)?) };
        reserved_streams::check(path)?;
        Ok(match self.kind(path) {
            Some(FileKind::Folder) => return Err(Error::file("it is a folder, not a file")),
            Some(FileKind::Stream) => stream::open(Some(path), cancel)?,
            Some(FileKind::Ordinary(_)) => Box::new(File::open(path).map_err(with_likely_cause)?),
            None => check_new_name(path).and_then(|()| Ok(Box::new(File::open(path)?)))?,
        })
    }

    fn last_bytes(&self, path: &Path, most: u64) -> Result<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn walk(&self, root: &Path, depth: Option<usize>) -> Box<dyn Iterator<Item = PathBuf>> {
        // Without a bound on the depth, links could lead in a circle.
        let walk = WalkDir::new(root).follow_links(depth.is_some()).sort_by_file_name();
        let entries = walk.min_depth(1).max_depth(depth.unwrap_or(usize::MAX)).into_iter();
        // As in a shell, what cannot be looked into is passed over.
        Box::new(entries.flatten().map(|entry| entry.into_path()))
    }

    fn draft(&self, path: &Path) -> Result<Box<dyn Draft>> {
        check_writable(path)?;
        Ok(Box::new(DraftFile::replacing(path)?))
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        check_writable(path)?;
        let mut file = File::options().append(true).open(path).map_err(with_likely_cause)?;
        let length = file.metadata()?.len();
        // On Windows, a handle that appends may not shorten its file.
        let take_back = || File::options().write(true).open(path)?.set_len(length);
        Ok(file.write_all(bytes).inspect_err(|_| drop(take_back()))?)
    }
}

impl Draft for DraftFile {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.file().write_all(bytes)?)
    }

    fn commit(self: Box<Self>) -> Result<()> {
        Ok(self.commit_durably()?)
    }
}

fn check_writable(path: &Path) -> Result<()> {
    reserved_streams::check(path)?;
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err(Error::file("it is a folder or a device, not a file")),
        Ok(old) if old.permissions().readonly() => Err(Error::file("it is read-only")),
        Ok(_) => Ok(()),
        Err(_) => check_new_name(path),
    }
}

/// A tab or a line break comes from a Windows path in double quotes, such as `".\today.wg"`.
fn check_new_name(path: &Path) -> Result<()> {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    if name.iter().any(|byte| b"\t\n\r".contains(byte)) {
        return Err(Error::file("its name has a tab or a line break").with_help(
            r"in double quotes, `\t`, `\n` and `\r` mean those; write `/` between folders",
        ));
    }
    Ok(())
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::io(&error)
    }
}
