//! Ctrl-C, and the signals that end the program.

use std::time::Duration;

use crate::error::ErrorKind;
use crate::system::draft;
use crate::work::cancel::Cancel;

pub(super) fn listen(cancel: Cancel, has_prompt: bool) {
    // Without a handler Ctrl-C still ends the program, so failing to set one is no error.
    let _ = ctrlc::set_handler(move || {
        cancel.request();
        if !has_prompt {
            // A run that waits for a pipe never looks at the flag.
            std::thread::sleep(Duration::from_millis(500));
            draft::remove_unfinished();
            std::process::exit(ErrorKind::Interrupted.exit_code().into());
        }
    });
    #[cfg(unix)]
    unix::tidy_up_before_ending(has_prompt);
}

#[cfg(unix)]
#[expect(unsafe_code)]
mod unix {
    use std::ffi::c_int;
    use std::fs::File;
    use std::io::Write;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;

    use rustix::termios::{self, OptionalActions, Termios};
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM, SIGTTOU};
    use signal_hook::low_level;

    use crate::store::record::note_leaving;
    use crate::system::draft;
    use crate::terminal;

    static IS_ENDING: AtomicBool = AtomicBool::new(false);

    const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l";

    pub(super) fn tidy_up_before_ending(has_prompt: bool) {
        let terminal = has_prompt.then(Terminal::as_found).flatten().map(Arc::new);
        for signal in [SIGTERM, SIGHUP, SIGQUIT] {
            let terminal = terminal.clone();
            handle(signal, move || {
                IS_ENDING.store(true, Ordering::SeqCst);
                draft::remove_unfinished();
                note_leaving();
                terminal.iter().for_each(|terminal| terminal.put_back());
                let _ = low_level::emulate_default_handler(signal);
            });
        }
        // A suspended job that is killed wakes up, touches the terminal, and is stopped for that.
        // The stop waits, so that the handler above can finish, on whichever thread it runs.
        if let Some(terminal) = terminal {
            handle(SIGTTOU, move || {
                std::thread::sleep(Duration::from_millis(200));
                if !terminal.is_ours() && !IS_ENDING.load(Ordering::SeqCst) {
                    let _ = low_level::emulate_default_handler(SIGTTOU);
                }
            });
        }
    }

    fn handle(signal: c_int, handler: impl Fn() + Send + Sync + 'static) {
        if !is_ignored(signal) {
            // SAFETY: the two handlers above make only system calls that are safe in a handler.
            // They allocate nothing, wait for no lock, and do not panic.
            let _ = unsafe { low_level::register(signal, handler) };
        }
    }

    /// As SIGHUP is under `nohup`, which a handler would defeat.
    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and with a null new action nothing is changed.
        unsafe {
            let mut current: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut current);
            current.sa_sigaction == libc::SIG_IGN
        }
    }

    struct Terminal {
        device: File,
        settings: Termios,
    }

    impl Terminal {
        fn as_found() -> Option<Self> {
            let device = File::options().read(true).write(true).open("/dev/tty").ok()?;
            Some(Self { settings: termios::tcgetattr(&device).ok()?, device })
        }

        /// While we are suspended, the terminal is another program's.
        fn is_ours(&self) -> bool {
            termios::tcgetpgrp(&self.device) == Ok(rustix::process::getpgrp())
        }

        fn put_back(&self) {
            let is_changed = termios::tcgetattr(&self.device)
                .is_ok_and(|now| now.local_modes != self.settings.local_modes);
            if self.is_ours() && is_changed {
                let _ = termios::tcsetattr(&self.device, OptionalActions::Now, &self.settings);
                let _ =
                    writeln!(&self.device, "{}{BRACKETED_PASTE_OFF}", terminal::escapes_to_leave());
            }
        }
    }
}
