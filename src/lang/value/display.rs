//! Values as text and as JSON.

use std::fmt::{self, Display, Formatter, Write};

use serde::{Serialize, Serializer};

use super::{Range, Value};
use crate::escape::is_harmful;
use crate::phrase::clip;

/// What `print` shows: text as it is, and anything else as a script would write it.
impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            _ => Literal(self).fmt(f),
        }
    }
}

impl Value {
    /// The value as a script would write it. Only a record cannot be read back.
    pub fn literal(&self) -> String {
        Literal(self).to_string()
    }

    /// The value as a script would write it, cut to about `limit` characters.
    pub fn brief(&self, limit: usize) -> String {
        clip(&self.start_of_literal(limit), limit)
    }

    /// The value as a script would write it, if that takes at most `limit` characters.
    pub fn literal_within(&self, limit: usize) -> Option<String> {
        Some(self.start_of_literal(limit)).filter(|start| start.chars().count() <= limit)
    }

    /// All of it, or more than `limit` characters.
    fn start_of_literal(&self, limit: usize) -> String {
        let mut start = Prefix { text: String::new(), room: 4 * (limit + 1) };
        // An error only means that the prefix is full.
        let _ = write!(start, "{}", Literal(self));
        start.text
    }

    /// `text ("abc")`, for messages.
    pub fn describe(&self) -> String {
        match self {
            Self::Null => "null".into(),
            _ => format!("{} ({})", self.kind(), self.brief(40)),
        }
    }
}

struct Literal<'a>(&'a Value);

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { ", " };
        match self.0 {
            Value::Null => f.write_str("null"),
            Value::Bool(truth) => write!(f, "{truth}"),
            Value::Int(number) => write!(f, "{number}"),
            Value::Float(number) => write!(f, "{number:?}"),
            Value::Range(Range { first, last }) => write!(f, "{first}..{last}"),
            Value::Text(text) => write_quoted(f, text),
            Value::List(list) => {
                f.write_char('[')?;
                for (index, item) in list.iter().enumerate() {
                    write!(f, "{}{}", comma(index), Literal(item))?;
                }
                f.write_char(']')
            }
            Value::Record(record) => {
                f.write_char('{')?;
                for (index, (key, value)) in record.iter().enumerate() {
                    write!(f, "{}{}: {}", comma(index), &**key, Literal(value))?;
                }
                f.write_char('}')
            }
        }
    }
}

fn write_quoted(f: &mut Formatter, text: &str) -> fmt::Result {
    f.write_char('"')?;
    for c in text.chars() {
        match c {
            '"' | '\\' | '$' => write!(f, "\\{c}")?,
            _ if c.is_control() || is_harmful(c) => write!(f, "{}", c.escape_default())?,
            _ => f.write_char(c)?,
        }
    }
    f.write_char('"')
}

/// Keeps the start of what is written, and then fails so that the writing stops.
struct Prefix {
    text: String,
    room: usize,
}

impl Write for Prefix {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.text.push_str(more);
        if self.text.len() > self.room { Err(fmt::Error) } else { Ok(()) }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(truth) => serializer.serialize_bool(*truth),
            Self::Int(number) => serializer.serialize_i64(*number),
            Self::Float(number) => serializer.serialize_f64(*number),
            Self::Text(_) | Self::Range(_) => serializer.collect_str(self),
            Self::List(list) => serializer.collect_seq(list.iter()),
            Self::Record(record) => {
                serializer.collect_map(record.iter().map(|(key, value)| (&**key, value)))
            }
        }
    }
}
