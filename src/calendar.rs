//! Days and moments are plain values here. Only the system knows which one it is now.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::phrase::quote;

/// `1-2-27` would otherwise be a day in the year 1.
const FIRST_YEAR: i16 = 1000;

/// A moment counts the nanoseconds since 1970 began.
pub(crate) type Moment = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Day(pub Date);

impl Day {
    /// Reads `2027-01-31`, `today`, `yesterday` or `tomorrow`.
    pub fn parse(text: &str, today: fn() -> Self) -> Result<Self> {
        let date = match text.to_lowercase().as_str() {
            "today" => Ok(today().0),
            "yesterday" => today().0.yesterday(),
            "tomorrow" => today().0.tomorrow(),
            _ => Date::strptime("%Y-%m-%d", text),
        };
        let date = date.ok().filter(|date| date.year() >= FIRST_YEAR);
        date.map(Self).ok_or_else(|| {
            Error::usage(format!("{} is not a date", quote(text)))
                .with_help("write it as `2027-01-31`")
        })
    }

    pub fn plus(self, days: i64) -> Result<Self> {
        let date = jiff::Span::new().try_days(days).and_then(|span| self.0.checked_add(span));
        let date = date.ok().filter(|date| date.year() >= FIRST_YEAR);
        date.map(Self)
            .ok_or_else(|| Error::limit(format!("a date is in the years {FIRST_YEAR} to 9999")))
    }

    /// Gives a name such as "Monday".
    pub fn weekday(self) -> String {
        self.0.strftime("%A").to_string()
    }

    /// Counts the days since 1970 began.
    pub fn number(self) -> i64 {
        self.0.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let date = Date::strptime("%Y-%m-%d", &text);
        date.map(Self).map_err(|_| format!("{} is not a date", quote(text)))
    }
}
