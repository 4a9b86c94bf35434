//! The operating system stays here, behind the traits that the rest of the program is handed.

mod clock;
mod disk;
pub(crate) mod draft;
pub(crate) mod folders;
pub(crate) mod progress_bar;
pub(crate) mod record;
pub(crate) mod reserved_streams;
pub(crate) mod signals;
mod stream;
pub(crate) mod table_store;
pub(crate) mod tty;

use std::sync::Arc;

use self::disk::Disk;
use crate::environment::Environment;

/// Gives a run the real files, with relative paths starting in the working folder.
pub(crate) fn environment() -> Environment {
    let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
    let files = Arc::new(Disk);
    Environment { files: Some(files), folder, ..Environment::new(clock::today, clock::now) }
}
