//! Scripts compute with values, and commands return them.

mod checksum;
mod compare;
mod display;
mod json;
mod list;
mod memory;
mod record;
#[cfg(test)]
mod tests;
mod text;

use std::rc::Rc;

pub(crate) use self::record::Record;
pub(crate) use compare::ValueSet;
pub(crate) use list::List;
pub(crate) use memory::MemoryAccount;
pub(super) use memory::check_size;
pub(crate) use text::Text;

use super::limits::MAX_NESTING;
use crate::error::{Error, Result};

/// Up to so many items, copying a list or record is quicker than sharing its parts.
const FEW: usize = 32;

#[derive(Clone, Debug, Default)]
pub(crate) enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// A float is always finite.
    Float(f64),
    Text(Text),
    List(Rc<List>),
    Record(Rc<Record>),
    Range(Range),
}

/// A range includes both `first` and `last`. It is empty if `last` is the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    pub first: i64,
    pub last: i64,
}

impl Range {
    pub fn len(self) -> i128 {
        (i128::from(self.last) - i128::from(self.first) + 1).max(0)
    }
}

/// Builds a [`Record`] from `key: value` pairs.
macro_rules! record_of {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::lang::Record::default()$(.with(stringify!($key), $value))*
    };
}
pub(crate) use record_of;

impl Value {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        items.into_iter().map(Into::into).collect::<List>().into()
    }

    pub fn finite(number: f64) -> Result<Self> {
        match number.is_finite() {
            true => Ok(Self::Float(number)),
            false => Err(Error::limit("the number is too large: float overflow")),
        }
    }

    /// Gives the number that `text` spells, in the forms that scripts write.
    pub fn parse_number(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return text.parse().ok().map(Self::Int);
        }
        Self::finite(text.parse().ok()?).ok()
    }

    /// Names the kind for a message, as in "a number".
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "a boolean",
            Self::Int(_) | Self::Float(_) => "a number",
            Self::Text(_) => "text",
            Self::List(_) => "a list",
            Self::Record(_) => "a record",
            Self::Range(_) => "a range",
        }
    }

    /// Makes the error for a value that is not what `user` needs.
    pub fn unfit(&self, user: &str, needed: &str) -> Error {
        Error::usage(format!("{user} needs {needed}, not {}", self.describe()))
    }

    pub fn as_float(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// A float counts if it is whole, so that `repeat 6 / 2` works.
    pub fn as_int(&self) -> Option<i64> {
        const TWO_TO_THE_63: f64 = -(i64::MIN as f64);
        match *self {
            Self::Int(number) => Some(number),
            Self::Float(number) if number.fract() == 0.0 => {
                (-TWO_TO_THE_63..TWO_TO_THE_63).contains(&number).then_some(number as i64)
            }
            _ => None,
        }
    }

    pub fn to_int(&self, user: &str) -> Result<i64> {
        self.as_int().ok_or_else(|| self.unfit(user, "a whole number"))
    }

    pub fn to_str(&self, user: &str) -> Result<&str> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(self.unfit(user, "text")),
        }
    }

    /// Gives a list as it is, or a range written out.
    pub fn to_list(&self, user: &str) -> Result<Rc<List>> {
        match self {
            Self::List(list) => Ok(list.clone()),
            Self::Range(range) => {
                let items = usize::try_from(range.len()).unwrap_or(usize::MAX);
                memory::check_size(items.saturating_mul(size_of::<Self>()))?;
                Ok(Rc::new((range.first..=range.last).map(Self::Int).collect()))
            }
            _ => Err(self.unfit(user, "a list")),
        }
    }

    /// Refuses a value that is past the limits, or that has put the script past them.
    pub fn check_size(&self) -> Result<()> {
        memory::check_size(self.weight() - size_of::<Self>())
    }

    /// Estimates the bytes that the value would take if it shared nothing.
    pub(super) fn weight(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Text(text) => text.len(),
                Self::List(list) => list.footprint.weight,
                Self::Record(record) => record.footprint.weight,
                _ => 0,
            }
    }

    /// Refuses to put the value inside so many lists or records, if that would pass the limit.
    pub(super) fn check_depth(&self, levels: usize) -> Result<()> {
        if levels + self.most_depth() > MAX_NESTING && levels + self.depth() > MAX_NESTING {
            let cause =
                format!("lists and records are nested deeper than the limit of {MAX_NESTING}");
            return Err(Error::limit(cause));
        }
        Ok(())
    }

    /// Answers at once, and never with less than [`Self::depth`].
    fn most_depth(&self) -> usize {
        match self {
            Self::List(list) => list.footprint.depth + 1,
            Self::Record(record) => record.footprint.depth + 1,
            _ => 0,
        }
    }

    fn depth(&self) -> usize {
        match self {
            Self::List(list) => list.iter().map(Self::depth).max().unwrap_or(0) + 1,
            Self::Record(record) => record.values().map(Self::depth).max().unwrap_or(0) + 1,
            _ => 0,
        }
    }
}

macro_rules! from {
    ($($type:ty),+ => |$it:ident| $value:expr) => {
        $(impl From<$type> for Value {
            fn from($it: $type) -> Self {
                $value
            }
        })+
    };
}

from!(bool => |it| Self::Bool(it));
from!(i64 => |it| Self::Int(it));
from!(u8, u16, u32 => |it| Self::Int(it.into()));
from!(u64, usize => |it| Self::Int(it.try_into().unwrap_or(i64::MAX)));
from!(f64 => |it| Self::finite(it).unwrap_or_default());
from!(String => |it| Self::Text(it.into()));
from!(&str, &String, char => |it| Self::from(String::from(it)));
from!(Text => |it| Self::Text(it));
from!(List => |it| Self::List(Rc::new(it)));
from!(Record => |it| Self::Record(Rc::new(it)));

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}

/// `catch` and JSON give an error in this form.
impl From<&Error> for Record {
    fn from(error: &Error) -> Self {
        let place = error.place();
        let position = error.line_and_column();
        record_of! {
            kind: error.kind().name(),
            message: error.to_string(),
            file: place.as_ref().map(|place| &place.source.name),
            line: position.map(|(line, _)| line),
            column: position.map(|(_, column)| column),
        }
    }
}
