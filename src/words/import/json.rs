//! A word list in JSON is an array of words or of objects, such an array inside objects, or an
//! object whose keys are the words.

use std::mem::discriminant;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::entries::is_word;
use super::line::{are_labels, names_word_column};
use super::{Entries, Skip};
use crate::error::{Error, Result};
use crate::phrase::{quote, series};
use crate::text::{Column, json_field};

/// An object with more fields is a dictionary, and not a wrapper around one.
const MOST_WRAPPER_FIELDS: usize = 40;

/// A list is an array, or an object whose keys are words. It is named by the key that it stands under.
type NamedList<'a> = (&'a str, &'a Value);

pub(super) fn read(json: &Value, entries: &mut Entries) -> Result<Vec<String>> {
    let options = entries.options;
    let mut column = options.column.as_ref();
    let mut lists = match column {
        Some(Column::At(0)) if json.is_object() => vec![("", json)],
        _ => lists_in(("", json), column),
    };
    if let Some(&asked) =
        lists.iter().find(|(key, _)| column.is_some_and(|column| column.is_named(key)))
    {
        (lists, column) = (vec![asked], None);
    }
    if let Err(error) = check(&lists, column) {
        lists = if options.is_for_stored_game { vec![("", json)] } else { return Err(error) };
    }
    let mut add = |word: Option<&str>, item: &Value| {
        let Some(word) = word else { return entries.skip(Skip::NotLetters, &item.to_string()) };
        entries.add(word);
        // The second column of an object whose keys are the words is its values.
        let meaning =
            options.definitions.as_ref().and_then(|column| field(item, column).or(Some(item)));
        let meaning = meaning.and_then(|meaning| meaning.get(0).unwrap_or(meaning).as_str());
        meaning.filter(|&meaning| meaning != word).inspect(|meaning| entries.define(word, meaning));
    };
    for (_, list) in &lists {
        list.as_object().into_iter().flatten().for_each(|(word, item)| add(Some(word), item));
        list.as_array().into_iter().flatten().for_each(|item| add(word_in(item, column), item));
    }
    let names = series(lists.iter().map(|(key, _)| quote(key)), "and");
    Ok(vec![match lists[..] {
        [(_, Value::Object(_))] => "the keys of a JSON object".into(),
        [("", _)] => "a JSON array".into(),
        [_] => format!("the JSON array {names}"),
        _ => format!("the JSON arrays {names} (`column=NAME` takes one, and `column=1` the keys)"),
    }])
}

/// Looks inside each object that is only a wrapper.
fn lists_in<'a>(list @ (_, json): NamedList<'a>, column: Option<&Column>) -> Vec<NamedList<'a>> {
    let Some(fields) = json.as_object().filter(|fields| fields.len() <= MOST_WRAPPER_FIELDS) else {
        return vec![list];
    };
    let all = fields.iter().map(|(key, value)| (key.as_str(), value));
    let inner = || all.clone().filter(|(_, value)| is_nested(value));
    let has_words =
        |value| json_field(value, &["words", "wordlist", "answers"]).is_some_and(is_nested);
    let asked = inner().find(|(key, _)| column.is_some_and(|column| column.is_named(key)));
    let todays = || inner().find(|&(key, value)| key == "today" && has_words(value));
    let named = || {
        inner().find(|(key, _)| names_word_column(key) && (has_words(json) || is_wrapper(fields)))
    };
    match asked.or_else(todays).or_else(named) {
        Some(chosen) => lists_in(chosen, column),
        None if is_wrapper(fields) || inner().any(|(_, value)| has_words(value)) => {
            // An object beside the lists holds notes, and a list of numbers or links has no words.
            let has_text =
                |item: &Value| item.is_object() || word_in(item, None).is_some_and(is_word);
            let lists = inner().flat_map(|list| lists_in(list, column));
            let is_wanted = |(key, list): &NamedList| match list {
                Value::Array(items) => items.iter().any(has_text),
                _ => fields.len() == 1 || names_word_column(key),
            };
            lists.filter(is_wanted).collect()
        }
        None => vec![list],
    }
}

/// A wrapper has fields of several kinds, or arrays of three words and more, or only one field. In a
/// dictionary the fields are all of one kind.
fn is_wrapper(fields: &Map<String, Value>) -> bool {
    let is_long = |items: &Vec<Value>| {
        items.len() > 2
            && !are_labels(items.iter().filter_map(Value::as_str))
            && word_in(&items[0], None).is_some_and(is_word)
    };
    !fields.values().filter(|value| !value.is_null()).map(discriminant).all_equal()
        || fields.values().all(|value| value.as_array().is_some_and(is_long))
        || fields.values().exactly_one().is_ok_and(is_nested)
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// Refuses lists in which it cannot be told where the words are.
fn check(lists: &[NamedList], column: Option<&Column>) -> Result<()> {
    let mut items = lists.iter().filter_map(|(_, list)| list.as_array()).flatten().peekable();
    let fields = items.peek().and_then(|item| item.as_object()).into_iter().flatten();
    let choices = fields
        .filter(|(_, value)| value.is_string())
        .map(|(key, _)| format!("`column={key}`"))
        .take(10)
        .collect_vec();
    let cause = match column {
        _ if items.any(|item| word_in(item, column).is_some()) => return Ok(()),
        Some(Column::Named(name)) => format!("it has no array or field named {}", quote(name)),
        _ if lists.is_empty() => "it has no array of words; `column=1` takes its keys".into(),
        _ if choices.len() > 1 => {
            format!("the words could be in several fields, so it needs {}", series(choices, "or"))
        }
        _ => return Ok(()),
    };
    Err(Error::file(cause))
}

fn field<'a>(item: &'a Value, column: &Column) -> Option<&'a Value> {
    match (item, column) {
        (Value::Array(cells), &Column::At(place)) => cells.get(place),
        (Value::Object(fields), &Column::At(place)) => fields.values().nth(place),
        (Value::Object(fields), _) => {
            fields.iter().find(|(key, _)| column.is_named(key)).map(|(_, value)| value)
        }
        _ => None,
    }
}

/// Without a column, an object's word is in the field that is named for it, or in its only text.
fn word_in<'a>(item: &'a Value, column: Option<&Column>) -> Option<&'a str> {
    match (item, column) {
        (Value::String(word), None | Some(Column::At(_))) => Some(word),
        (_, Some(column)) => field(item, column)?.as_str(),
        (Value::Object(fields), None) => {
            match fields.iter().find(|(key, _)| names_word_column(key)) {
                Some((_, word)) => word.as_str(),
                None => fields.values().filter_map(Value::as_str).exactly_one().ok(),
            }
        }
        _ => item.get(0)?.as_str(),
    }
}
