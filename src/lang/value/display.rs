//! Values as text.

use std::fmt::{self, Display, Formatter, Write};

use super::{Range, Value};
use crate::lang::is_name;
use crate::phrase::clip;
use crate::text::escape::is_harmful;

/// What `print` shows: text as it is, and anything else as a script would write it.
impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            _ => Literal(self, Keys::Bare).fmt(f),
        }
    }
}

impl Value {
    /// The value as a script would write it.
    pub fn literal(&self) -> String {
        Literal(self, Keys::Readable).to_string()
    }

    /// The value as a script would write it, cut to about `limit` characters.
    pub fn brief(&self, limit: usize) -> String {
        clip(&self.start_of_literal(limit, Keys::Bare), limit)
    }

    /// The value as a script would write it, if that takes at most `limit` characters.
    pub fn literal_within(&self, limit: usize) -> Option<String> {
        Some(self.start_of_literal(limit, Keys::Readable))
            .filter(|start| start.chars().count() <= limit)
    }

    /// All of it, or more than `limit` characters.
    fn start_of_literal(&self, limit: usize, keys: Keys) -> String {
        let mut start = Prefix { text: String::new(), room: 4 * (limit + 1) };
        // An error only means that the prefix is full.
        let _ = write!(start, "{}", Literal(self, keys));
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

struct Literal<'a>(&'a Value, Keys);

/// How a record's keys are written.
#[derive(Clone, Copy, PartialEq)]
enum Keys {
    /// `print` and `text` give them without quotes.
    Bare,
    /// In quotes, unless they are names.
    Readable,
}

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
                    write!(f, "{}{}", comma(index), Literal(item, self.1))?;
                }
                f.write_char(']')
            }
            Value::Record(record) => {
                f.write_char('{')?;
                for (index, (key, value)) in record.iter().enumerate() {
                    f.write_str(comma(index))?;
                    if self.1 == Keys::Bare || is_name(key) {
                        f.write_str(key)?
                    } else {
                        write_quoted(f, key)?
                    }
                    write!(f, ": {}", Literal(value, self.1))?;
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
