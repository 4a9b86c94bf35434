//! Counts what a script's values take, so that it meets a limit before the system runs out.

use std::cell::Cell;

use crate::error::{Error, Result};
use crate::lang::limits::{MAX_LIVE_BYTES, MAX_VALUE_BYTES};

thread_local! {
    // Values never leave their thread, and each script has one to itself.
    static LIVE_BYTES: Cell<usize> = const { Cell::new(0) };
}

/// Bytes that count as live until this is dropped.
#[derive(Debug, Default)]
pub(super) struct Charge(usize);

impl Charge {
    pub fn of(bytes: usize) -> Self {
        let mut charge = Self(0);
        charge.add(bytes);
        charge
    }

    pub fn add(&mut self, bytes: usize) {
        self.0 += bytes;
        LIVE_BYTES.set(LIVE_BYTES.get() + bytes);
    }
}

impl Clone for Charge {
    fn clone(&self) -> Self {
        Self::of(self.0)
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        LIVE_BYTES.set(LIVE_BYTES.get() - self.0);
    }
}

/// Whether a value may grow to `bytes`.
pub(super) fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_VALUE_BYTES {
        let megabytes = MAX_VALUE_BYTES >> 20;
        return Err(Error::limit(format!(
            "a text or list is larger than the limit of {megabytes} MB"
        )));
    }
    if LIVE_BYTES.get() > MAX_LIVE_BYTES {
        let megabytes = MAX_LIVE_BYTES >> 20;
        return Err(Error::limit(format!(
            "the script's values take more than the limit of {megabytes} MB"
        )));
    }
    Ok(())
}
