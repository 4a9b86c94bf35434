//! Reads this computer's clock, in its own time zone.

use std::time::{Duration, SystemTime};

use crate::calendar::{Day, Moment};

pub(super) fn today() -> Day {
    day_of(now())
}

pub(super) fn now() -> Moment {
    moment_of(SystemTime::now())
}

pub(super) fn moment_of(time: SystemTime) -> Moment {
    let elapsed = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    elapsed.as_nanos().try_into().unwrap_or(Moment::MAX)
}

pub(super) fn day_of(moment: Moment) -> Day {
    let time = SystemTime::UNIX_EPOCH + Duration::from_nanos(moment.unsigned_abs());
    Day(jiff::ZonedDateTime::try_from(time).expect("every moment is before the year 2263").date())
}
