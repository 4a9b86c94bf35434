//! Players' names, in any game.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::phrase::quote;

/// Who plays when no name is given.
pub(crate) const UNNAMED: &str = "You";

const MAX_CHARACTERS: usize = 100;

/// The name without the spaces around it, or the comma in `Ann, Bob`.
pub(crate) fn checked(typed: &str) -> Result<String> {
    let name: String =
        typed.trim().trim_end_matches(|c: char| c == ',' || c.is_whitespace()).nfc().collect();
    if name.is_empty() {
        return Err(Error::usage("a player's name cannot be empty"));
    }
    if name.chars().count() > MAX_CHARACTERS {
        return Err(Error::limit(format!(
            "{} is longer than the limit of {MAX_CHARACTERS} characters",
            quote(name)
        )));
    }
    // A line break or tab would break every table that the name is in.
    Ok(name.replace(char::is_whitespace, " "))
}

pub(crate) fn same(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
