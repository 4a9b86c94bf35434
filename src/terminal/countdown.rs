//! Keeps a round's clock moving while a line is typed, and tells when time is up. The wait for a
//! line cannot be broken into, so this is done from another thread.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::input::Printer;

/// This goes up a line and down again. It shows nothing, but the editor then draws its label anew.
const REDRAW: &str = "\x1b[A\n";

pub(super) struct Countdown {
    /// Dropping it ends the thread.
    _running: Sender<()>,
    /// The alarm is gone once it has been printed.
    alarm: Arc<Mutex<Option<String>>>,
}

impl Countdown {
    /// Prints `alarm` above the line at the `deadline`.
    pub fn start(mut printer: Printer, deadline: Instant, alarm: String) -> Option<Self> {
        let (running, stopped) = mpsc::channel();
        let clock = Self { _running: running, alarm: Arc::new(Mutex::new(Some(alarm))) };
        let alarm = clock.alarm.clone();
        let tick = move || {
            loop {
                let left = deadline.saturating_duration_since(Instant::now());
                let next_second = Duration::from_millis(u64::from(left.subsec_millis()) + 1);
                if stopped.recv_timeout(next_second) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
                let text =
                    if Instant::now() < deadline { Some(REDRAW.into()) } else { take(&alarm) };
                if text.is_none_or(|text| printer.print(text).is_err()) {
                    return;
                }
            }
        };
        std::thread::Builder::new().spawn(tick).ok().map(|_| clock)
    }

    /// Tells whether the alarm was printed. If not, it never will be.
    pub fn stop(self) -> bool {
        take(&self.alarm).is_none()
    }
}

fn take(alarm: &Mutex<Option<String>>) -> Option<String> {
    alarm.lock().ok()?.take()
}
