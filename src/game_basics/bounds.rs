//! An order for a puzzle asks for ranges, such as `words=20..60`.

use std::fmt;

use crate::error::{Error, Result};
use crate::phrase::quote;

/// Both ends are included, and the least is never above the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    least: u64,
    most: u64,
}

impl Bounds {
    pub const fn new(least: u64, most: u64) -> Self {
        assert!(least <= most);
        Self { least, most }
    }

    /// Reads `20..60`, `20..`, `..60` or `20`.
    pub fn parse(text: &str) -> Result<Self> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        let end =
            |digits: &str, open| if digits.is_empty() { Some(open) } else { digits.parse().ok() };
        match (end(least, 0), end(most, u64::MAX)) {
            (Some(least), Some(most)) if least > most => {
                Err(Error::usage(format!("the range {} is empty", quote(text)))
                    .with_help(format!("did you mean `{most}..{least}`?")))
            }
            (Some(least), Some(most)) if !text.is_empty() => Ok(Self { least, most }),
            _ => Err(Error::usage(format!("{} is not a range", quote(text)))
                .with_help("write `20..60`, `20..`, `..60` or `20`")),
        }
    }

    /// Gives the number in the range that is nearest to `number`.
    pub fn nearest(self, number: u64) -> u64 {
        number.clamp(self.least, self.most)
    }

    pub fn contains(self, number: u64) -> bool {
        self.nearest(number) == number
    }
}

impl Default for Bounds {
    fn default() -> Self {
        Self::new(0, u64::MAX)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.least, self.most) {
            (least, most) if least == most => write!(f, "{least}"),
            (least, u64::MAX) => write!(f, "{least}.."),
            (0, most) => write!(f, "..{most}"),
            (least, most) => write!(f, "{least}..{most}"),
        }
    }
}
