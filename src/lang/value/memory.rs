//! This module counts what a script's values take, so that the script meets a limit before the
//! system runs out of memory.

use std::cell::Cell;

use super::Value;
use crate::error::{Error, Result};
use crate::lang::limits::{MAX_LIVE_BYTES, MAX_VALUE_BYTES};

thread_local! {
    // Values never leave their thread. Scripts that share a thread each have an account.
    static LIVE_BYTES: Cell<usize> = const { Cell::new(0) };
}

/// The allocator takes this many bytes for a text, list or record, beside its contents.
pub(super) const OVERHEAD: usize = 96;

/// Each of the sessions on a thread counts its own bytes, so that each has the whole limit.
#[derive(Default)]
pub(crate) struct MemoryAccount(usize);

impl MemoryAccount {
    /// Every value that `work` makes must be dropped within this account too.
    pub fn within<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let outer = LIVE_BYTES.replace(self.0);
        let result = work();
        self.0 = LIVE_BYTES.replace(outer);
        result
    }
}

/// A footprint is the size and depth of all that a list or record holds.
#[derive(Clone, Debug)]
pub(super) struct Footprint {
    pub weight: usize,
    /// The depth may be too high, once the deepest item has gone.
    pub depth: usize,
    charge: Charge,
}

impl Default for Footprint {
    fn default() -> Self {
        Self { weight: 0, depth: 0, charge: Charge::of(OVERHEAD) }
    }
}

impl Footprint {
    pub fn add(&mut self, item: &Value) {
        self.weight += item.weight();
        self.depth = self.depth.max(item.most_depth());
        self.charge.add(size_of::<Value>());
    }

    /// Counts a field that is null so far.
    pub fn add_field(&mut self, key: &str) {
        self.weight += key.len();
        self.add(&Value::Null);
    }

    pub fn remove(&mut self, item: &Value) {
        self.weight -= item.weight();
        self.charge.subtract(size_of::<Value>());
    }

    pub fn update<T>(&mut self, item: &mut Value, change: impl FnOnce(&mut Value) -> T) -> T {
        self.weight -= item.weight();
        let result = change(item);
        self.weight += item.weight();
        self.depth = self.depth.max(item.most_depth());
        result
    }
}

/// These bytes count as live until the charge is dropped.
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

    fn subtract(&mut self, bytes: usize) {
        self.0 -= bytes;
        LIVE_BYTES.set(LIVE_BYTES.get() - bytes);
    }
}

impl Clone for Charge {
    fn clone(&self) -> Self {
        Self::of(self.0)
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.subtract(self.0);
    }
}

/// Fails unless a value may grow to `bytes`.
pub(in crate::lang) fn check_size(bytes: usize) -> Result<()> {
    let (excess, limit) = if bytes > MAX_VALUE_BYTES {
        ("a text, list or record is larger", MAX_VALUE_BYTES)
    } else if LIVE_BYTES.get() > MAX_LIVE_BYTES {
        ("the script's values take more", MAX_LIVE_BYTES)
    } else {
        return crate::work::memory_limit::check(bytes);
    };
    Err(Error::limit(format!("{excess} than the limit of {} MB", limit >> 20)))
}
