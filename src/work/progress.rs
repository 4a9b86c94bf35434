//! Long work tells how far it has come, and stops on Ctrl-C.

use super::cancel::{Cancel, Interrupted};

/// A watcher shows one piece of long work to the user, until it is dropped.
pub(crate) trait Watcher: Sync {
    /// Where the steps `are_alike`, the first of them foretell how long the rest will take.
    fn set_total(&self, steps: u64, are_alike: bool);

    fn advance(&self, steps: u64);
}

pub(crate) struct Progress {
    pub cancel: Cancel,
    pub watcher: Option<Box<dyn Watcher>>,
}

impl Progress {
    pub fn hidden(cancel: Cancel) -> Self {
        Self { cancel, watcher: None }
    }

    pub fn set_total(&self, steps: u64) {
        self.watcher.iter().for_each(|watcher| watcher.set_total(steps, false));
    }

    pub fn set_total_with_time_left(&self, steps: u64) {
        self.watcher.iter().for_each(|watcher| watcher.set_total(steps, true));
    }

    /// Fails if the work is to stop.
    pub fn advance(&self, steps: u64) -> Result<(), Interrupted> {
        self.watcher.iter().for_each(|watcher| watcher.advance(steps));
        self.cancel.check()
    }
}
