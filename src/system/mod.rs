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

/// macOS lets a program have only 256 files and connections open unless it asks for more, and a
/// full table needs a thousand. If this fails, the last to come have to wait.
pub(crate) fn allow_many_connections() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        const ENOUGH: u64 = 4096;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let current = current.map(|now| now.max(maximum.map_or(ENOUGH, |most| most.min(ENOUGH))));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
}

/// Gives a run the real files, with relative paths starting in the working folder.
pub(crate) fn environment() -> Environment {
    let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
    let files = Arc::new(Disk);
    Environment { files: Some(files), folder, ..Environment::new(clock::today, clock::now) }
}
