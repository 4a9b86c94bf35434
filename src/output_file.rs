//! A file that a command writes. It does not replace a stranger's file unasked.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::draft::Draft;
use crate::error::{Error, Result};

/// Nothing is replaced until [`Self::commit`].
pub(crate) struct OutputFile {
    draft: Draft,
    name: String,
}

/// Which file may be replaced, if one is there already.
#[derive(Clone, Copy)]
pub(crate) enum Replace<'a> {
    Any,
    /// One that is empty, or that starts with one of these, as ours do.
    Starting(&'a [&'a str]),
}

impl OutputFile {
    /// Messages call the file `name`.
    pub fn create(path: &Path, name: &str, replace: Replace) -> Result<Self> {
        check_replaceable(path, replace).map_err(|error| unwritable(name, error))?;
        let draft = Draft::replacing(path).map_err(|error| unwritable(name, Error::io(&error)))?;
        Ok(Self { draft, name: name.into() })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = self.draft.file().write_all(bytes);
        written.map_err(|error| unwritable(&self.name, Error::io(&error)))
    }

    pub fn commit(self) -> Result<()> {
        self.draft.commit().map_err(|error| unwritable(&self.name, Error::io(&error)))
    }
}

fn check_replaceable(path: &Path, replace: Replace) -> Result<()> {
    let Ok(old) = fs::metadata(path) else { return Ok(()) };
    if !old.is_file() {
        return Err(Error::file("it is a folder or a device, not a file"));
    }
    if old.permissions().readonly() {
        return Err(Error::file("it is read-only"));
    }
    let Replace::Starting(signatures) = replace else { return Ok(()) };
    let is_ours = signatures.iter().any(|signature| starts_with(path, signature).unwrap_or(false));
    if old.len() > 0 && !is_ours {
        return Err(Error::file("a file is there that this command did not write")
            .with_help("`force=true` replaces it"));
    }
    Ok(())
}

fn starts_with(path: &Path, signature: &str) -> io::Result<bool> {
    let mut start = vec![0; signature.len()];
    File::open(path)?.read_exact(&mut start)?;
    Ok(start == signature.as_bytes())
}

fn unwritable(name: &str, cause: Error) -> Error {
    cause.within(format_args!("cannot write {name}"))
}
