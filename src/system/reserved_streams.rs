//! Keeps scripts away from stdin and stdout while a server speaks through them, by whatever path.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, Result};

static ARE_RESERVED: AtomicBool = AtomicBool::new(false);

pub(crate) fn reserve() {
    ARE_RESERVED.store(true, Ordering::Relaxed);
}

pub(crate) fn check(path: &Path) -> Result<()> {
    if ARE_RESERVED.load(Ordering::Relaxed) && is_stdin_or_stdout(path) {
        return Err(Error::file("it is the server's own input or output"));
    }
    Ok(())
}

#[cfg(unix)]
fn is_stdin_or_stdout(path: &Path) -> bool {
    use rustix::fs::{Stat, fstat, stat};

    let identity = |status: Stat| (status.st_dev, status.st_ino);
    let streams = [fstat(std::io::stdin()), fstat(std::io::stdout())];
    stat(path).is_ok_and(|file| {
        streams.into_iter().flatten().any(|stream| identity(stream) == identity(file))
    })
}

/// Elsewhere a pipe has no path.
#[cfg(windows)]
fn is_stdin_or_stdout(_: &Path) -> bool {
    false
}
