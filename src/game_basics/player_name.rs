//! Every game reads and checks players' names in the same way.

use unicode_normalization::UnicodeNormalization;

use crate::error::Error;
use crate::phrase::quote;

/// A player who gives no name has this one.
pub(crate) const UNNAMED: &str = "You";

/// A word game, and a hosted table, has room for so many people.
pub(crate) const MAX_PLAYERS: usize = 100;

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

/// Drops the spaces around a name, and the comma in `Ann, Bob`.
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
    // A full table compares hundreds of names at each move.
    if a.is_ascii() && b.is_ascii() {
        a.eq_ignore_ascii_case(b)
    } else {
        a.to_lowercase() == b.to_lowercase()
    }
}

pub(crate) const HOW_TO_LIST: &str = "Type the names in the order of play, as in `Ann, Bob and Cy`. A name with a space needs the commas.";

pub(crate) fn is_conjunction(word: &str) -> bool {
    word == "and" || word == "&"
}

/// Finds the names in `Ann Bob Cy`, or in `Mary Ann, Bob and Cy`.
pub(crate) fn listed(typed: &str) -> Vec<String> {
    if !typed.contains(',') {
        let names = typed.split_whitespace().filter(|word| !is_conjunction(word));
        return names.map(String::from).collect();
    }
    let names = |part: &str| -> Vec<String> {
        let words: Vec<_> = part.split_whitespace().collect();
        words.split(|word| is_conjunction(word)).map(|name| name.join(" ")).collect()
    };
    typed.split(',').flat_map(names).filter(|name| !name.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_listed_as_people_say_them() {
        assert_eq!(listed("Ann Bob and Cy"), ["Ann", "Bob", "Cy"]);
        assert_eq!(listed("Mary Ann,Bob, and Cy & Di"), ["Mary Ann", "Bob", "Cy", "Di"]);
    }
}
