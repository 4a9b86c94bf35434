//! Writes results and errors as JSON Lines.

use crate::error::Error;
use crate::lang::{Record, Value, record};
use crate::text::escape::is_harmful;

pub(super) fn error(error: &Error) -> String {
    line(record! { error: Record::from(error) })
}

pub(super) fn line(record: Record) -> String {
    escaped(&Value::from(record)) + "\n"
}

/// Writes JSON on one line. JSON allows a few characters that a terminal obeys, or that some
/// readers take for a line end, so those are escaped too.
pub(super) fn escaped(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("a record's keys are text");
    let mut line = String::with_capacity(json.len() + 1);
    let escape = |unit: &u16| format!("\\u{unit:04x}");
    for c in json.chars() {
        match is_harmful(c) || matches!(c, '\u{2028}' | '\u{2029}') {
            true => line.extend(c.encode_utf16(&mut [0; 2]).iter().map(escape)),
            false => line.push(c),
        }
    }
    line
}
