use serde::{Deserialize, Serialize};

/// Time that passes is no move. So any two clocks are equal, and `undo` gives no time back.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    pub reading: Option<ClockReading>,
    /// So many seconds have been played in overtime, or with no limit.
    pub extra: u64,
}

/// Both times are in seconds. A round without a limit has a reading only once it is over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClockReading {
    limit: u64,
    left: u64,
}

impl Clock {
    pub fn set(&mut self, left: u64, limit: u64) {
        self.reading = Some(ClockReading { limit, left });
    }

    pub fn seconds_played(self) -> u64 {
        self.reading
            .map_or(0, |reading| reading.limit.saturating_sub(reading.left))
            .saturating_add(self.extra)
    }

    /// Gives nothing if the clock has not run under this limit. Time that is up stays so.
    pub fn seconds_left(self, limit: u64) -> Option<u64> {
        let reading = self.reading.filter(|reading| reading.limit == limit || reading.left == 0);
        reading.map(|reading| reading.left.min(limit))
    }

    /// Gives a share from 0 to 1. A round that was never timed counts as played out.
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
