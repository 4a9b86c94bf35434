//! The hive of the day, from a fixed calendar that `data/build.py` keeps.

use super::Hive;
use crate::calendar::Day;

const CALENDAR: &str = include_str!("../../../../data/daily-hives.txt");

pub(crate) fn daily(day: Day) -> Hive {
    let days = CALENDAR.lines().count() as i64;
    let letters =
        CALENDAR.lines().nth(day.number().rem_euclid(days) as usize).unwrap_or_default().as_bytes();
    Hive::of_distinct(std::array::from_fn(|at| letters[at].into()))
}
