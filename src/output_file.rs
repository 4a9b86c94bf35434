//! Writes a file so that a failure leaves the old one whole, and a stranger's is not replaced.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Error, Result};

/// Nothing is replaced until [`Self::commit`].
pub(crate) struct OutputFile {
    draft: NamedTempFile,
    path: PathBuf,
    name: String,
}

impl OutputFile {
    /// A file that is there already must start with `signature`, as ours do, unless it is `forced`.
    pub fn create(path: &Path, name: &str, signature: &str, forced: bool) -> Result<Self> {
        let failure = |error: Error| error.within(format_args!("cannot write {name}"));
        // Through a link, it is the file linked to that is replaced.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let old = fs::metadata(&path).ok();
        if let Some(old) = &old {
            if !old.is_file() {
                return Err(failure(Error::file("it is a folder or a device, not a file")));
            }
            if old.permissions().readonly() {
                return Err(failure(Error::file("it is read-only")));
            }
            if !forced && old.len() > 0 && !starts_with(&path, signature) {
                return Err(failure(Error::file(
                    "a file is there that this command did not write",
                ))
                .with_help("`force=true` replaces it"));
            }
        }
        if path.parent().is_some_and(|folder| matches!(folder.try_exists(), Ok(false))) {
            return Err(failure(Error::file("its folder does not exist")));
        }
        // A plain open gives the usual permissions, where a temporary file would be private.
        let open = |draft: &Path| File::options().write(true).create_new(true).open(draft);
        let draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), open);
        let draft = draft.and_then(|draft| {
            old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))
                .map(|()| draft)
        });
        Ok(Self {
            draft: draft.map_err(|error| failure(Error::io(&error)))?,
            path,
            name: name.into(),
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.draft.as_file_mut().write_all(bytes).map_err(|error| unwritable(&self.name, &error))
    }

    pub fn commit(self) -> Result<()> {
        let persisted =
            self.draft.as_file().sync_all().and_then(|()| Ok(self.draft.persist(&self.path)?));
        persisted.map(drop).map_err(|error| unwritable(&self.name, &error))
    }
}

fn unwritable(name: &str, error: &io::Error) -> Error {
    Error::io(error).within(format_args!("cannot write {name}"))
}

fn starts_with(path: &Path, signature: &str) -> bool {
    let mut start = vec![0; signature.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == signature.as_bytes()
}
