//! A word list in JSON is an array of words or of objects, such an array inside objects, or an
//! object whose keys are the words.

use std::mem::discriminant;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::entries::is_word;
use super::line::{are_labels, names_word_column};
use super::{Entries, ImportOptions, layout};
use crate::error::{Error, Result};
use crate::phrase::{quote, series};
use crate::text::{Column, TableFile, json_field};

/// An object with more fields is a dictionary, and not a wrapper around one.
const MOST_WRAPPER_FIELDS: usize = 40;

/// A list is an array, or an object whose keys are words. It is named by the key that it stands under.
type NamedList<'a> = (&'a str, &'a Value);

pub(super) fn read(name: &str, json: &Value, entries: &mut Entries) -> Result<String> {
    let mut options = ImportOptions { has_header: Some(true), ..entries.options.clone() };
    let is_asked = |(key, _): &NamedList| options.column.iter().any(|column| column.is_named(key));
    let mut lists = lists_in(("", json), &is_asked);
    if let Some(&asked) = lists.iter().find(|list| is_asked(list)) {
        (lists, options.column) = (vec![asked], None);
    } else if json.is_object() && options.column == Some(Column::At(0))
        || lists.is_empty() && options.is_for_stored_game
    {
        lists = vec![("", json)];
    }
    let names = series(lists.iter().map(|(key, _)| quote(key)), "and");
    let reading = match lists[..] {
        [] => {
            Err(Error::file("it has no array of words; `column=1` takes its keys")
                .in_file(name, None))?
        }
        [(_, Value::Object(_))] => "the keys of a JSON object".into(),
        [("", _)] => "a JSON array".into(),
        [_] => format!("the JSON array {names}"),
        _ => format!("the JSON arrays {names} (`column=NAME` takes one, and `column=1` the keys)"),
    };
    layout::read(&TableFile::of_text(name, as_csv(&lists)), &options, entries).map(|_| reading)
}

/// Each item is a row, and so is each key with its value. The first item's fields are the header.
fn as_csv(lists: &[NamedList]) -> String {
    let arrays = lists.iter().filter_map(|(_, list)| list.as_array()).flatten();
    let objects = lists.iter().filter_map(|(_, list)| list.as_object()).flatten();
    let fields = arrays
        .clone()
        .next()
        .and_then(Value::as_object)
        .map(|first| first.keys().cloned().collect());
    let header: Vec<String> = fields.unwrap_or(vec!["word".into(), "meaning".into()]);
    let text = |cell: &Value| match cell.get(0).unwrap_or(cell) {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let items = arrays.map(|item| match item {
        Value::Object(_) => header.iter().map(|name| text(&item[name])).collect(),
        Value::Array(cells) => cells.iter().map(text).collect(),
        word => vec![text(word)],
    });
    let rows = items.chain(objects.map(|(word, meaning)| vec![word.clone(), text(meaning)]));
    // The header ends in a comma too, so no other separator can part as many rows.
    let cell = |text: String| match text.contains([',', '"', '\n', '\r']) {
        true => format!("\"{}\",", text.replace('"', "\"\"")),
        false => text + ",",
    };
    [header.clone()]
        .into_iter()
        .chain(rows)
        .map(|row: Vec<_>| row.into_iter().map(cell).join(""))
        .join("\n")
}

/// Looks inside each object that is only a wrapper.
fn lists_in<'a>(list: NamedList<'a>, is_asked: &dyn Fn(&NamedList) -> bool) -> Vec<NamedList<'a>> {
    let small = list.1.as_object().filter(|fields| fields.len() <= MOST_WRAPPER_FIELDS);
    let Some(fields) = small else { return vec![list] };
    let all = fields.iter().map(|(key, value)| (key.as_str(), value));
    let inner = || all.clone().filter(|(_, value)| is_nested(value));
    let has_words =
        |json| json_field(json, &["words", "wordlist", "answers"]).is_some_and(is_nested);
    let wraps = is_wrapper(fields) || has_words(list.1) || inner().any(|(_, json)| has_words(json));
    let is_named = |(key, _): &NamedList| wraps && (*key == "today" || names_word_column(key));
    // An object beside the lists holds notes, and a list of numbers or links has no words.
    let is_wanted = |(key, list): &NamedList| match list {
        Value::Array(items) => items.iter().any(has_word),
        _ => fields.len() == 1 || names_word_column(key),
    };
    match inner().find(is_asked).or_else(|| inner().find(is_named)) {
        Some(chosen) => lists_in(chosen, is_asked),
        None if wraps => {
            inner().flat_map(|list| lists_in(list, is_asked)).filter(is_wanted).collect()
        }
        None => vec![list],
    }
}

/// A dictionary's keys are words and its values are all of one kind, which is not a long list of words.
fn is_wrapper(fields: &Map<String, Value>) -> bool {
    let is_long = |items: &Vec<Value>| {
        let texts = items.iter().filter_map(Value::as_str).collect_vec();
        items.len() > 2 && has_word(&items[0]) && (texts.is_empty() || !are_labels(&texts))
    };
    // A word may have one meaning, or an array of them.
    let kind = |value: &Value| {
        discriminant(value.get(0).filter(|one| one.is_string() && !has_word(one)).unwrap_or(value))
    };
    !fields.values().filter(|value| !value.is_null()).map(kind).all_equal()
        && !fields.values().map(discriminant).all_equal()
        || !fields.keys().any(|key| is_word(key))
        || fields.values().all(|value| value.as_array().is_some_and(is_long))
        || fields
            .iter()
            .exactly_one()
            .is_ok_and(|(key, value)| is_nested(value) || names_word_column(key))
}

fn has_word(item: &Value) -> bool {
    item.is_object() || item.get(0).unwrap_or(item).as_str().is_some_and(is_word)
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}
