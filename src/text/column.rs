//! The user asks for a column, or a sheet, by its name or its number.

use std::fmt;

use crate::error::{Error, Result};
use crate::phrase::{quote, series};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    /// Places count from 0.
    At(usize),
    Named(String),
}

impl Column {
    /// Takes a name, or a number from 1.
    pub fn parse(text: &str) -> Result<Self> {
        const MOST: usize = 1000;
        let is_number = text.parse::<f64>().is_ok() && !text.contains(char::is_alphabetic);
        match text.parse() {
            // A year may name a sheet or a column.
            Ok(1900..=2999) => Ok(Self::Named(text.into())),
            _ if !is_number && !text.trim().is_empty() => Ok(Self::Named(text.trim().into())),
            Ok(number @ 1..=MOST) => Ok(Self::At(number - 1)),
            _ => Err(Error::usage(format!(
                "this takes a name, or a whole number from 1 to {MOST}, not {}",
                quote(text)
            ))),
        }
    }

    /// Tells whether the column has this name, in any case.
    pub fn is_named(&self, header: &str) -> bool {
        matches!(self, Self::Named(name) if name.to_lowercase() == header.trim().to_lowercase())
    }

    /// Gives its place among the things that have these `names`. `kind` says what they are.
    pub fn place_among(&self, names: &[&str], kind: &str) -> Result<usize> {
        let (place, cause) = match self {
            Self::At(place) => (Some(*place), format!("{self}, only {}", names.len())),
            _ => (
                names.iter().position(|name| self.is_named(name)),
                format!("named {}", quote(self.to_string())),
            ),
        };
        let known = series(names.iter().filter(|name| !name.is_empty()).take(20).map(quote), "and");
        let help = (!known.is_empty()).then(|| format!("it has {known}"));
        let error = || Error::file(format!("there is no {kind} {cause}")).or_help(help);
        place.filter(|&place| place < names.len()).ok_or_else(error)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::At(place) => write!(f, "{}", place + 1),
            Self::Named(name) => f.write_str(name),
        }
    }
}
