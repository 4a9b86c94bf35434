//! A column that the user has asked for.

use std::fmt;

use crate::error::{Error, Result};
use crate::phrase::quote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    /// From 0.
    At(usize),
    Named(String),
}

impl Column {
    const MOST: usize = 1000;

    /// A name, or a number from 1.
    pub fn parse(text: &str) -> Result<Self> {
        match text.parse::<f64>().ok().filter(|_| !text.contains(char::is_alphabetic)) {
            None if !text.trim().is_empty() => Ok(Self::Named(text.trim().into())),
            _ => match text.parse() {
                Ok(number @ 1..=Self::MOST) => Ok(Self::At(number - 1)),
                _ => Err(Error::usage(format!(
                    "`column` takes a name, or a whole number from 1 to {}, not {}",
                    Self::MOST,
                    quote(text)
                ))),
            },
        }
    }

    /// Whether this is the name, in any case.
    pub fn is_named(&self, header: &str) -> bool {
        matches!(self, Self::Named(name) if name.to_lowercase() == header.trim().to_lowercase())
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
