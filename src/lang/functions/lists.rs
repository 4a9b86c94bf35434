//! These functions take lists and records. They avoid writing out a range where they can.

use std::cmp::{Ordering, Reverse};

use indexmap::IndexMap;

use crate::error::{Error, Result};
use crate::lang::ast::Operator;
use crate::lang::operators::{access, overflow};
use crate::lang::value::ValueSet;
use crate::lang::{List, Record, Value};

fn integer(number: Option<i128>) -> Result<Value> {
    number.and_then(|number| number.try_into().ok()).map(Value::Int).ok_or_else(overflow)
}

pub(super) fn len(arguments: &[Value]) -> Result<Value> {
    match &arguments[0] {
        Value::Text(text) => Ok(text.characters().into()),
        Value::List(list) => Ok(list.len().into()),
        Value::Record(record) => Ok(record.len().into()),
        Value::Range(range) => integer(Some(range.len())),
        other => Err(other.unfit("`len`", "text, a list or a record")),
    }
}

pub(super) fn keys(arguments: &[Value]) -> Result<Value> {
    match &arguments[0] {
        Value::Record(record) => Ok(Value::list(record.keys().cloned())),
        other => Err(other.unfit("`keys`", "a record")),
    }
}

pub(super) fn values(arguments: &[Value]) -> Result<Value> {
    match &arguments[0] {
        Value::Record(record) => Ok(Value::list(record.values().cloned())),
        other => Err(other.unfit("`values`", "a record")),
    }
}

/// The default stands in only for what is missing. A key of the wrong kind is still an error.
pub(super) fn get(arguments: &[Value]) -> Result<Value> {
    let (container, key, default) = (&arguments[0], &arguments[1], &arguments[2]);
    match container {
        Value::Record(record) => {
            Ok(record.get(key.to_str("`get` from a record")?).unwrap_or(default).clone())
        }
        Value::List(_) | Value::Range(_) | Value::Text(_) => {
            key.to_int("an index")?;
            Ok(access(container, key).unwrap_or_else(|_| default.clone()))
        }
        other => Err(other.unfit("`get`", "a record, a list or text")),
    }
}

/// Sorts stably. A `-` before the field's name puts the largest first.
pub(super) fn sort(arguments: &[Value]) -> Result<Value> {
    let list = arguments[0].to_list("`sort`")?;
    let Some(field) = arguments.get(1) else {
        return Ok(Value::list(sorted(&list)?.into_iter().cloned()));
    };
    let descending = field.to_str("").ok().and_then(|name| name.strip_prefix('-'));
    let key = descending.map_or(field.clone(), Value::from);
    let keys = list.iter().map(|item| access(item, &key)).collect::<Result<Vec<_>>>()?;
    let order = |a: usize, b: usize| match descending {
        Some(_) => keys[b].order(&keys[a]),
        None => keys[a].order(&keys[b]),
    };
    let places = merge_sort(&Vec::from_iter(0..keys.len()), &order)?;
    Ok(Value::list(places.into_iter().map(|at| list.get(at).cloned())))
}

pub(super) fn sorted(list: &List) -> Result<Vec<&Value>> {
    merge_sort(&Vec::from_iter(list.iter()), &|a, b| a.order(b))
}

/// The standard sort cannot stop at a comparison that fails, and may panic if one is made up.
fn merge_sort<T: Copy>(items: &[T], order: &impl Fn(T, T) -> Result<Ordering>) -> Result<Vec<T>> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut right = merge_sort(right, order)?.into_iter().peekable();
    let mut merged = Vec::with_capacity(items.len());
    for item in merge_sort(left, order)? {
        while right.peek().map(|&next| order(item, next)).transpose()? == Some(Ordering::Greater) {
            merged.extend(right.next());
        }
        merged.push(item);
    }
    merged.extend(right);
    Ok(merged)
}

pub(super) fn reverse(arguments: &[Value]) -> Result<Value> {
    match &arguments[0] {
        Value::Text(text) => Ok(String::from_iter(text.chars().rev()).into()),
        list @ (Value::List(_) | Value::Range(_)) => {
            Ok(List::from_iter(list.to_list("")?.iter().rev().cloned()).into())
        }
        other => Err(other.unfit("`reverse`", "a list or text")),
    }
}

/// Counts the items, and puts the most frequent first. Ties stay in the order in which they came.
pub(super) fn tally(arguments: &[Value]) -> Result<Value> {
    let mut counts = IndexMap::<_, usize>::new();
    for item in arguments[0].to_list("`tally`")?.iter() {
        let key = item.as_int().map_or_else(|| item.to_string(), |whole| whole.to_string());
        *counts.entry(key).or_default() += 1;
    }
    counts.sort_by_key(|_, &count| Reverse(count));
    Ok(Record::from_iter(counts).into())
}

pub(super) fn unique(arguments: &[Value]) -> Result<Value> {
    let list = arguments[0].to_list("`unique`")?;
    let mut seen = ValueSet::default();
    Ok(Value::list(list.iter().filter(|item| seen.insert(item)).cloned()))
}

pub(super) fn sum(arguments: &[Value]) -> Result<Value> {
    if let Value::Range(range) = arguments[0] {
        let ends = i128::from(range.first) + i128::from(range.last);
        return integer(ends.checked_mul(range.len()).map(|twice| twice / 2));
    }
    let mut total = Value::Int(0);
    for item in arguments[0].to_list("`sum`")?.iter() {
        item.as_float().ok_or_else(|| item.unfit("`sum`", "numbers"))?;
        Operator::Add.apply(&mut total, item)?;
    }
    Ok(total)
}

pub(super) fn extreme(items: &Value, name: &str, better: Ordering) -> Result<Value> {
    let list = match items {
        Value::Range(range) if range.len() > 0 => {
            Value::list([range.first, range.last]).to_list(name)?
        }
        _ => items.to_list(name)?,
    };
    let mut others = list.iter();
    let first =
        others.next().ok_or_else(|| Error::usage(format!("an empty list has no {name}")))?;
    let best = others.try_fold(first, |best, item| {
        item.order(best).map(|order| if order == better { item } else { best })
    });
    best.cloned()
}
