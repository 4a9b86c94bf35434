//! How much of a round's time is left.

use serde::{Deserialize, Serialize};

/// Time that passes is no move. So any two are equal, and `undo` gives none of it back.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock(pub Option<ClockReading>);

/// In seconds. A round without a limit has a reading only once it is over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClockReading {
    limit: u64,
    left: u64,
}

impl Clock {
    pub fn at(left: u64, limit: u64) -> Self {
        Self(Some(ClockReading { limit, left }))
    }

    /// None if it has not run under this limit, and so has the whole time. Time that is up stays so.
    pub fn seconds_left(self, limit: u64) -> Option<u64> {
        let reading = self.0.filter(|reading| reading.limit == limit || reading.left == 0);
        reading.map(|reading| reading.left.min(limit))
    }

    pub fn seconds_used(self, limit: u64) -> u64 {
        limit - self.seconds_left(limit).unwrap_or(limit)
    }

    /// From 0 to 1. A round that was never timed counts as played out.
    pub(super) fn share_used(self, limit: u64) -> f64 {
        1.0 - self.seconds_left(limit).unwrap_or(0) as f64 / limit.max(1) as f64
    }
}

impl PartialEq for Clock {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Clock {}
