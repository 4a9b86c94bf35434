//! The bytes of a pipe or a device may never come, so a wait for them can be stopped.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::environment::files::Input;
use crate::work::cancel::Cancel;

/// Without a path it opens the standard input.
#[cfg(unix)]
pub(super) fn open(path: Option<&Path>, cancel: &Cancel) -> io::Result<Input> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::OpenOptionsExt;

    let file = match path {
        // A named pipe would otherwise wait right here for its writer.
        Some(path) => File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?,
        None => io::stdin().as_fd().try_clone_to_owned()?.into(),
    };
    Ok(Box::new(Stream(file, cancel.clone())))
}

#[cfg(windows)]
pub(super) fn open(path: Option<&Path>, _: &Cancel) -> io::Result<Input> {
    Ok(match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    })
}

#[cfg(unix)]
struct Stream(File, Cancel);

#[cfg(unix)]
impl io::Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};

        const GLANCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        loop {
            self.1.check().map_err(|stop| io::Error::other(crate::error::Error::from(stop)))?;
            let ready = poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&GLANCE));
            if !matches!(ready, Ok(0) | Err(rustix::io::Errno::INTR)) {
                return self.0.read(buffer);
            }
        }
    }
}
