//! A file that a command writes. It does not replace a stranger's file unasked.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rustc_hash::FxHashMap;

use crate::draft::Draft;
use crate::error::{Error, Result};
use crate::reserved_streams;

pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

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

/// Adds to the end of a file that is there, and takes that back if it cannot be finished.
pub(crate) fn append(path: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    check_replaceable(path, Replace::Any).map_err(|error| unwritable(name, error))?;
    let appended = File::options().append(true).open(path).and_then(|mut file| {
        let length = file.metadata()?.len();
        file.write_all(bytes).inspect_err(|_| drop(file.set_len(length)))
    });
    appended.map_err(|error| unwritable(name, Error::io(&error)))
}

/// The files that one run has written, and that bear no mark by which to know them as ours.
#[derive(Default)]
pub(crate) struct WrittenFiles(FxHashMap<PathBuf, (u64, SystemTime)>);

impl WrittenFiles {
    pub fn add(&mut self, path: &Path) {
        self.0.extend(Self::entry(path));
    }

    /// False once something else has changed it.
    pub fn has(&self, path: &Path) -> bool {
        Self::entry(path).is_some_and(|(path, stamp)| self.0.get(&path) == Some(&stamp))
    }

    fn entry(path: &Path) -> Option<(PathBuf, (u64, SystemTime))> {
        let file = fs::metadata(path).ok()?;
        Some((path.canonicalize().ok()?, (file.len(), file.modified().ok()?)))
    }
}

fn check_replaceable(path: &Path, replace: Replace) -> Result<()> {
    reserved_streams::check(path)?;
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

/// Excel adds a byte order mark and carriage returns to a CSV file that it saves.
fn starts_with(path: &Path, signature: &str) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?
        .take((BYTE_ORDER_MARK.len() + 2 * signature.len()) as u64)
        .read_to_end(&mut start)?;
    start.retain(|&byte| byte != b'\r');
    Ok(start
        .strip_prefix(BYTE_ORDER_MARK.as_bytes())
        .unwrap_or(&start)
        .starts_with(signature.as_bytes()))
}

fn unwritable(name: &str, cause: Error) -> Error {
    cause.within(format_args!("cannot write {name}"))
}
