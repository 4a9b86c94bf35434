//! A word list in JSON is an array of words or of objects, such an array inside objects, or an
//! object whose keys are the words.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::entries::is_word;
use super::preamble::names_word_column;
use super::{Entries, Skip, mostly};
use crate::error::{Error, Result};
use crate::phrase::{join, quote};
use crate::text::{self, Column};

/// An object with more fields is a dictionary, and not a wrapper around one.
const MOST_WRAPPER_FIELDS: usize = 40;

/// An array is named by the key that it stands under.
type NamedArray<'a> = (&'a str, &'a [Value]);

pub(super) fn read(name: &str, text: &str, entries: &mut Entries) -> Result<Vec<String>> {
    let json = text::parse_json(name, text)?;
    let mut column = entries.options.column.clone();
    // A page has `today` beside `yesterday`, and a dictionary may stand beside its version.
    let inner = text::json_field(&json, &["today", "words"]).filter(|inner| {
        inner.is_object() && json.as_object().is_some_and(|outer| is_around(outer, inner))
    });
    let (arrays, reading) = match inner.unwrap_or(&json) {
        Value::Array(items) => (vec![("", &items[..])], "a JSON array".into()),
        Value::Object(fields) => match choose_arrays(fields, &mut column) {
            arrays if arrays.is_empty() && !matches!(column, Some(Column::Named(_))) => {
                fields.keys().for_each(|word| entries.add(word));
                let has_arrays = fields.values().any(Value::is_array);
                let other =
                    if has_arrays { " (`column=NAME` takes one of its arrays)" } else { "" };
                return Ok(vec![format!("the keys of a JSON object{other}")]);
            }
            arrays => (arrays.clone(), describe(&arrays)),
        },
        _ => return Ok(Vec::new()),
    };
    let items = arrays.iter().flat_map(|(_, items)| *items);
    if let Some(Column::Named(wanted)) = &column
        && !items.clone().any(|item| word_in(item, column.as_ref()).is_some())
    {
        return Err(Error::file(format!("it has no array or field named {}", quote(wanted)))
            .in_file(name, None));
    }
    for item in items {
        match word_in(item, column.as_ref()) {
            Some(word) => entries.add(word),
            None => entries.skip(Skip::NotLetters, &item.to_string()),
        }
    }
    Ok(vec![reading])
}

/// In a dictionary of many words, `today` and `words` are just two of them.
fn is_around(outer: &Map<String, Value>, inner: &Value) -> bool {
    let is_alone = outer.values().filter(|value| value.is_object()).count() == 1;
    outer.len() <= MOST_WRAPPER_FIELDS && (is_alone || inner.get("answers").is_some())
}

fn word_in<'a>(item: &'a Value, column: Option<&Column>) -> Option<&'a str> {
    let cell = match (item, column) {
        (Value::Array(cells), None) => cells.first(),
        (Value::Array(cells), Some(&Column::At(place))) => cells.get(place),
        (Value::Object(fields), Some(&Column::At(place))) => fields.values().nth(place),
        (Value::Object(fields), _) => {
            let is_wanted = |key: &str| column.map_or(names_word_column(key), |c| c.is_named(key));
            fields.iter().find(|(key, _)| is_wanted(key)).map(|(_, word)| word)
        }
        (_, Some(Column::Named(_))) => None,
        _ => Some(item),
    };
    cell?.as_str()
}

/// Chooses the array that `column` names, which is then used up; or else the one that is named for
/// words; or else all that hold words. With none, the keys are the words.
fn choose_arrays<'a>(
    fields: &'a Map<String, Value>,
    column: &mut Option<Column>,
) -> Vec<NamedArray<'a>> {
    let mut arrays = arrays_in(fields);
    let is_asked_for = |(key, _): &&NamedArray| column.as_ref().is_some_and(|c| c.is_named(key));
    if let Some(&array) = arrays.iter().find(is_asked_for) {
        *column = None;
        return vec![array];
    }
    let holds_words = |(_, items): &NamedArray| {
        mostly(*items, |item| word_in(item, column.as_ref()).is_some_and(is_word))
    };
    let is_named_for_words = |array: &&NamedArray| {
        names_word_column(array.0) && (fields.len() <= 8 || holds_words(array))
    };
    if let Some(&array) = arrays.iter().find(is_named_for_words) {
        return vec![array];
    }
    let wraps = is_wrapper(fields, &arrays, holds_words);
    // `column=1` of an object is its keys.
    arrays.retain(|array| wraps && holds_words(array) && *column != Some(Column::At(0)));
    arrays
}

/// Tells lists under a description or under headings from `{"run": ["noun", "verb"], …}`, whose
/// arrays are short and alike.
fn is_wrapper(
    fields: &Map<String, Value>,
    arrays: &[NamedArray],
    holds_words: impl Fn(&NamedArray) -> bool,
) -> bool {
    const NOTES: [&str; 9] = [
        "about",
        "count",
        "description",
        "language",
        "license",
        "name",
        "source",
        "title",
        "version",
    ];
    let is_note = |key: &str| NOTES.contains(&key.to_lowercase().as_str());
    let has_note = fields.iter().any(|(key, value)| !value.is_array() && is_note(key));
    let items = arrays.iter().flat_map(|(_, items)| *items);
    let are_lists = arrays.iter().all(holds_words)
        && items.unique().nth((3 * fields.len()).saturating_sub(1)).is_some();
    has_note || are_lists
}

fn arrays_in(fields: &Map<String, Value>) -> Vec<NamedArray<'_>> {
    let mut arrays = Vec::new();
    if fields.len() > MOST_WRAPPER_FIELDS {
        return arrays;
    }
    // In `{"cell": {"synonyms": […]}, "lynx": {…}}` the keys are the words.
    let is_dictionary = fields.len() > 1 && fields.values().all(Value::is_object);
    for (key, value) in fields {
        match value {
            Value::Array(items) => arrays.push((key.as_str(), &items[..])),
            Value::Object(inner) => {
                let is_wanted = |(key, _): &NamedArray| !is_dictionary || names_word_column(key);
                arrays.extend(arrays_in(inner).into_iter().filter(is_wanted))
            }
            _ => {}
        }
    }
    arrays
}

fn describe(arrays: &[NamedArray]) -> String {
    let names = join(arrays.iter().map(|(key, _)| quote(key)), ", ");
    match arrays {
        [_] => format!("the JSON array {names}"),
        _ => format!("the JSON arrays {names} (`column=NAME` takes one, and `column=1` the keys)"),
    }
}
