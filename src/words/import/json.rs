//! Word lists in JSON: an array of words or of objects, or an object whose keys are the words.

use serde_json::Value;

use super::Entries;
use super::preamble::names_word_column;
use crate::error::{Error, Result};
use crate::text;

/// Comments, and the fence that comes with JSON pasted from Markdown.
fn is_aside(line: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| text::trim(line).starts_with(mark))
}

pub(super) fn is_json(text: &str) -> bool {
    let mut start = text
        .lines()
        .filter(|line| !is_aside(line))
        .flat_map(str::chars)
        .filter(|c| !c.is_whitespace());
    matches!((start.next(), start.next()), (Some('[' | '{'), Some('"' | '[' | '{' | ']' | '}')))
}

pub(super) fn read(name: &str, text: &str, entries: &mut Entries) -> Result<Vec<String>> {
    text::PartLimit::JSON.check(text).map_err(|error| error.in_file(name, None))?;
    let lines: Vec<_> = text.lines().map(|line| if is_aside(line) { "" } else { line }).collect();
    let json = serde_json::from_str(&lines.join("\n")).map_err(|error| {
        Error::json(&error).within("it starts as JSON, but").in_file(name, Some(error.line()))
    })?;
    let (items, reading) = match &json {
        Value::Array(items) => (items, "a JSON array".into()),
        Value::Object(fields) => {
            match fields.iter().find(|(key, _)| fields.len() <= 8 && names_word_column(key)) {
                Some((key, Value::Array(items))) => (items, format!("the JSON array `{key}`")),
                _ => {
                    fields.keys().for_each(|word| entries.add(word));
                    return Ok(vec!["the keys of a JSON object".into()]);
                }
            }
        }
        _ => return Ok(Vec::new()),
    };
    let column = entries.options().column;
    for item in items {
        let cell = match (item, column) {
            (Value::Array(cells), _) => cells.get(column.unwrap_or(0)),
            (Value::Object(fields), Some(column)) => fields.values().nth(column),
            (Value::Object(fields), None) => {
                fields.iter().find(|(key, _)| names_word_column(key)).map(|(_, word)| word)
            }
            _ => Some(item),
        };
        match cell {
            Some(Value::String(word)) => entries.add(word),
            // In brackets, so that `true` and `null` are skipped and counted like the rest.
            _ => entries.add(&format!("[{item}]").replace(' ', "")),
        }
    }
    Ok(vec![reading])
}
