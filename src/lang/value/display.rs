use std::fmt::{self, Display, Formatter, Write};

use super::{Range, Value};
use crate::lang::is_name;
use crate::phrase::clip;
use crate::text::escape::is_harmful;

/// `print` shows text as it is, and anything else as a script would write it.
impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            _ => Literal(self, KeyStyle::Bare).fmt(f),
        }
    }
}

impl Value {
    /// Writes the value as a script would.
    pub fn literal(&self) -> String {
        Literal(self, KeyStyle::Readable).to_string()
    }

    /// Writes the value as a script would, cut to about `limit` characters.
    pub fn brief(&self, limit: usize) -> String {
        clip(&self.start_of_literal(limit, KeyStyle::Bare), limit)
    }

    /// Writes the value as a script would, if that takes at most `limit` characters.
    pub fn literal_within(&self, limit: usize) -> Option<String> {
        Some(self.start_of_literal(limit, KeyStyle::Readable))
            .filter(|start| start.chars().count() <= limit)
    }

    /// Gives the whole literal, or more than `limit` characters of it.
    fn start_of_literal(&self, limit: usize, keys: KeyStyle) -> String {
        let mut start = Prefix { text: String::new(), room: 4 * (limit + 1) };
        // An error only means that the prefix is full.
        let _ = write!(start, "{}", Literal(self, keys));
        start.text
    }

    /// Describes the value for a message, as in `text ("abc")`.
    pub fn describe(&self) -> String {
        match self {
            Self::Null => "null".into(),
            _ => format!("{} ({})", self.kind(), self.brief(40)),
        }
    }
}

struct Literal<'a>(&'a Value, KeyStyle);

#[derive(Clone, Copy, PartialEq)]
enum KeyStyle {
    /// `print` and `text` write a record's keys without quotes.
    Bare,
    /// A record's keys are in quotes, unless they are names.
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
                    if self.1 == KeyStyle::Bare || is_name(key) {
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

/// A prefix keeps the start of what is written, and then fails so that the writing stops.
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
