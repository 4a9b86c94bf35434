//! A replay expects of each result only what later releases keep.

use itertools::Itertools;

use super::Field;
use crate::lang::Value;

/// Gives conditions that hold while `expression` has this value. A struct with the `declared` fields
/// may gain more, so it is compared one field at a time.
pub(super) fn conditions(expression: &str, value: &Value, declared: &[Field]) -> Vec<String> {
    match value {
        Value::Record(record) if !declared.is_empty() => {
            let of_field = |(key, value): (&crate::lang::Text, _)| {
                Some(conditions(&format!("{expression}.{}", &**key), value, inner(declared, key)?))
            };
            record.iter().filter_map(of_field).concat()
        }
        Value::List(items) if !declared.is_empty() => {
            let length = format!("len({expression}) == {}", items.len());
            [vec![length], of_items(expression, &items.iter().collect_vec(), declared)].concat()
        }
        _ => vec![equality(expression, value)],
    }
}

/// Records are compared a column at a time, which takes far fewer lines.
fn of_items(list: &str, items: &[&Value], declared: &[Field]) -> Vec<String> {
    let as_record = |item: &&Value| match item {
        Value::Record(record) => Some(record.clone()),
        _ => None,
    };
    let Some(records) = items.iter().map(as_record).collect::<Option<Vec<_>>>() else {
        let of_item = |(at, item)| conditions(&format!("{list}[{at}]"), item, declared);
        return items.iter().copied().enumerate().flat_map(of_item).collect();
    };
    let of_column = |key: &str| {
        let cells = records.iter().filter_map(|record| record.get(key)).cloned().collect_vec();
        let filter =
            if cells.len() < records.len() { format!(" if \"{key}\" in $item") } else { "".into() };
        let column = format!("[$item.{key} for item in {list}{filter}]");
        Some(conditions(&column, &Value::list(cells), inner(declared, key)?))
    };
    let keys = records.iter().flat_map(|record| record.keys()).map(|key| &**key).unique();
    keys.filter_map(of_column).concat()
}

/// Gives the fields inside a field, or nothing if a replay leaves that field out.
fn inner<'a>(declared: &'a [Field], key: &str) -> Option<&'a [Field]> {
    let named = declared.iter().find_map(|field| match field {
        Field::Named { name, is_replayed, inner, .. } if *name == key => {
            Some(is_replayed.then_some(&inner[..]))
        }
        _ => None,
    });
    // The field under a game's name is a sentence about that game.
    named.unwrap_or((!declared.contains(&Field::EachGame)).then_some(&[]))
}

/// Gives the most readable test that the expression still has this value.
fn equality(expression: &str, value: &Value) -> String {
    const LONGEST: usize = 400;
    fn has_float(value: &Value) -> bool {
        match value {
            Value::List(items) => items.iter().any(has_float),
            Value::Record(fields) => fields.values().any(has_float),
            _ => matches!(value, Value::Float(_)),
        }
    }
    if let Value::Float(number) = value {
        return format!("abs({expression} - {number:.6}) < 0.0001");
    }
    match value.literal_within(LONGEST).filter(|_| !has_float(value)) {
        None => format!("checksum({expression}) == \"{}\"", value.checksum()),
        Some(written) => format!("{expression} == {written}"),
    }
}
