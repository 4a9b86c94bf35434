use serde_json::Value;

use super::{PartLimit, trim};
use crate::error::{Error, Result};

/// An aside is a comment, or the fence that comes with JSON pasted from Markdown.
fn is_aside(line: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| trim(line).starts_with(mark))
}

/// Tells whether the text opens as an array or object of text does, or is an array of numbers.
pub(crate) fn is_json(text: &str) -> bool {
    let content = text.split(['\n', '\r']).filter(|line| !is_aside(line));
    let mut start = content.flat_map(str::chars).filter(|c| !c.is_whitespace());
    match (start.next(), start.next()) {
        (Some('[' | '{'), Some('"' | '[' | '{' | ']' | '}')) => true,
        // `[1] cell` is a numbered word, and its bracket closes before any comma.
        (Some('['), Some('0'..='9' | '-')) => start.find(|c| matches!(c, ',' | ']')) == Some(','),
        _ => false,
    }
}

/// Messages call the file `name`.
pub(crate) fn parse_json(name: &str, text: &str) -> Result<Value> {
    PartLimit::JSON.check(text).map_err(|error| error.in_file(name, None))?;
    let lines: Vec<_> = text.lines().map(|line| if is_aside(line) { "" } else { line }).collect();
    serde_json::from_str(&lines.join("\n")).map_err(|error| {
        Error::json(&error).within("it starts as JSON, but").in_file(name, Some(error.line()))
    })
}

/// Gives the first of these fields that `json` has. Case, `_` and `-` in its keys make no
/// difference.
pub(crate) fn json_field<'a>(json: &'a Value, names: &[&str]) -> Option<&'a Value> {
    let plain = |key: &str| key.replace(['_', '-', ' '], "").to_lowercase();
    let fields = json.as_object()?;
    names.iter().find_map(|name| Some(fields.iter().find(|(key, _)| plain(key) == *name)?.1))
}
