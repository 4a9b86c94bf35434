//! Days and moments are plain values here. Only the system knows which one it is now.

use std::fmt;

use itertools::Itertools;
use jiff::civil::Date;
use jiff::fmt::strtime;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::phrase::quote;

/// `1-2-27` would otherwise be a day in the year 1.
const FIRST_YEAR: i16 = 1000;

/// A moment counts the nanoseconds since 1970 began.
pub(crate) type Moment = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Day(pub Date);

impl Day {
    /// Reads `2027-01-31` and its other common spellings, `today`, `yesterday` or `tomorrow`.
    pub fn parse(text: &str, today: fn() -> Self) -> Result<Self> {
        let dates = match text.to_lowercase().as_str() {
            "today" => vec![today().0],
            "yesterday" => Vec::from_iter(today().0.yesterday()),
            "tomorrow" => Vec::from_iter(today().0.tomorrow()),
            _ => readings(text),
        };
        let cause = match dates[..] {
            [date] => return Ok(Self(date)),
            [one, other, ..] => format!("{} could be {one} or {other}", quote(text)),
            [] if text
                .split(['-', '/', '.'])
                .map(str::len)
                .sorted()
                .collect_tuple()
                .is_some_and(|(_, _, longest)| longest == 2) =>
            {
                format!("{} is not a date with a year of four digits", quote(text))
            }
            [] => format!("{} is not a date", quote(text)),
        };
        Err(Error::usage(cause).with_help("write it as `2027-01-31`"))
    }

    pub fn plus(self, days: i64) -> Result<Self> {
        let date = jiff::Span::new().try_days(days).and_then(|span| self.0.checked_add(span));
        let date = date.ok().filter(|date| date.year() >= FIRST_YEAR);
        date.map(Self)
            .ok_or_else(|| Error::limit(format!("a date is in the years {FIRST_YEAR} to 9999")))
    }

    /// What has run over midnight belongs to the day on which it was `begun`.
    pub fn or_eve(self, begun: Option<Self>) -> Self {
        begun.filter(|begun| begun.number() + 1 == self.number()).unwrap_or(self)
    }

    /// Writes what to type for this day, to a command that means `today` when it has no date.
    pub fn after_command(self, command: &str, today: Self) -> String {
        if self == today { command.into() } else { format!("{command} {self}") }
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

/// Gives each day that the text could mean. A weekday before it and a time after it are passed over.
fn readings(text: &str) -> Vec<Date> {
    const FORMATS: [&str; 8] = [
        "%Y %m %d", "%d %m %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y%m%d",
        "%m %d %Y",
    ];
    let day = text.split_once(':').and_then(|(before, _)| before.rsplit_once([' ', 'T']));
    let parts = day
        .map_or(text, |(day, _)| day)
        .split(['-', '/', '.', ',', ' '])
        .filter(|part| !part.is_empty());
    let is_weekday =
        |part: &&str| ["%A", "%a"].iter().any(|name| strtime::parse(name, part).is_ok());
    let without_ordinal = |part: &str| {
        let number = ["st", "nd", "rd", "th"].iter().find_map(|ending| part.strip_suffix(ending));
        number.filter(|number| number.parse::<u8>().is_ok()).unwrap_or(part).to_owned()
    };
    let plain = parts.skip_while(is_weekday).map(without_ordinal).join(" ");
    // Only those who put the day first write a date with points.
    let formats = &FORMATS[..FORMATS.len() - usize::from(text.contains('.'))];
    let formats = formats.iter().filter(|format| format.contains(' ') == plain.contains(' '));
    let dates = formats.filter_map(|format| Date::strptime(format, &plain).ok());
    let has_whole_year =
        |date: &Date| date.year() >= FIRST_YEAR && (plain.contains(' ') || plain.len() == 8);
    dates.filter(has_whole_year).unique().collect()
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
