//! An ordinary thread hears of Ctrl-C, and of the signals that end or continue the program.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{draft, record};
use crate::error::ErrorKind;
use crate::work::cancel::Cancel;

/// While there is a flag here, the next Ctrl-C sets it and stops nothing else.
static DIVERSION: Mutex<Option<Cancel>> = Mutex::new(None);

/// An interrupt is Ctrl-C as the ordinary end of a command. It is diverted until this is dropped.
pub(crate) struct Interrupt(Cancel);

pub(crate) fn divert_interrupt() -> Interrupt {
    Interrupt(diversion().insert(Cancel::default()).clone())
}

impl Interrupt {
    pub fn is_heard(&self) -> bool {
        self.0.is_requested()
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        *diversion() = None;
    }
}

fn diversion() -> MutexGuard<'static, Option<Cancel>> {
    DIVERSION.lock().unwrap_or_else(PoisonError::into_inner)
}

fn interrupt(cancel: &Cancel, has_prompt: bool) {
    if let Some(flag) = diversion().take() {
        return flag.request();
    }
    cancel.request();
    if !has_prompt {
        // A run that waits for a pipe never looks at the flag.
        std::thread::sleep(Duration::from_millis(500));
        tidy_up();
        std::process::exit(ErrorKind::Interrupted.exit_code().into());
    }
}

/// The program is about to end without running its destructors.
fn tidy_up() {
    draft::remove_unfinished();
    record::note_leaving();
}

#[cfg(windows)]
pub(crate) fn listen(cancel: Cancel, has_prompt: bool) {
    // Without a handler Ctrl-C still ends the program, so failing to set one is no error.
    let _ = ctrlc::set_handler(move || interrupt(&cancel, has_prompt));
}

#[cfg(unix)]
pub(crate) fn listen(cancel: Cancel, has_prompt: bool) {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTOU};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::tty::{self, TerminalAsFound};

    let terminal = has_prompt.then(TerminalAsFound::new).flatten();
    let of_terminal = terminal.as_ref().map(|_| [SIGTTOU, SIGCONT]).into_iter().flatten();
    let wanted = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().chain(of_terminal);
    // A signal without a handler still ends the program, so failing to set one is no error.
    let Ok(mut signals) = Signals::new([0; 0]) else { return };
    let handlers = signals.handle();
    let hear = move || {
        loop {
            let mut heard: Vec<_> = signals.wait().collect();
            if heard.contains(&SIGTTOU) {
                // A suspended job that is killed wakes up, touches the terminal, and is to be
                // stopped for that. The signal that ends it has to be heard first.
                std::thread::sleep(Duration::from_millis(200));
                heard.extend(signals.pending());
                heard.sort_by_key(|&signal| signal == SIGTTOU);
                heard.dedup();
            }
            for signal in heard {
                match signal {
                    SIGINT => interrupt(&cancel, has_prompt),
                    SIGCONT => tty::note_lost(),
                    SIGTTOU if terminal.as_ref().is_some_and(TerminalAsFound::is_ours) => {}
                    SIGTTOU => drop(emulate_default_handler(signal)),
                    _ => {
                        tidy_up();
                        terminal.iter().for_each(TerminalAsFound::put_back);
                        drop(emulate_default_handler(signal));
                    }
                }
            }
        }
    };
    if std::thread::Builder::new().spawn(hear).is_ok() {
        wanted.filter(|&one| !is_ignored(one)).for_each(|one| drop(handlers.add_signal(one)));
    }
}

/// A signal that is ignored, as SIGHUP is under `nohup`, must get no handler.
#[cfg(unix)]
#[expect(unsafe_code)]
fn is_ignored(signal: std::ffi::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with a null new action nothing is changed.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current);
        current.sa_sigaction == libc::SIG_IGN
    }
}
