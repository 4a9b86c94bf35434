//! Players' names, in any game.

use unicode_normalization::UnicodeNormalization;

use crate::error::Error;
use crate::phrase::quote;

/// Who plays when no name is given.
pub(crate) const UNNAMED: &str = "You";

const MAX_CHARACTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Empty,
    TooLong(String),
}

impl From<NameError> for Error {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Empty => Self::usage("a player's name cannot be empty"),
            NameError::TooLong(name) => Self::limit(format!(
                "{} is longer than the limit of {MAX_CHARACTERS} characters",
                quote(name)
            )),
        }
    }
}

/// The name without the spaces around it, or the comma in `Ann, Bob`.
pub(crate) fn trimmed(typed: &str) -> &str {
    typed.trim().trim_end_matches(|c: char| c == ',' || c.is_whitespace())
}

pub(crate) fn checked(typed: &str) -> Result<String, NameError> {
    let name: String = trimmed(typed).nfc().collect();
    if name.is_empty() {
        return Err(NameError::Empty);
    }
    if name.chars().count() > MAX_CHARACTERS {
        return Err(NameError::TooLong(name));
    }
    // A line break or tab would break every table that the name is in.
    Ok(name.replace(char::is_whitespace, " "))
}

pub(crate) fn same(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
