//! Functions of lists. Those that can answer for a range without writing it out do so.

use std::cmp::Ordering;

use crate::error::{Error, Result};
use crate::lang::Value;
use crate::lang::ast::Operator;
use crate::lang::operators::overflow;
use crate::lang::value::ValueSet;

fn integer(number: Option<i128>) -> Result<Value> {
    number.and_then(|number| number.try_into().ok()).map(Value::Int).ok_or_else(overflow)
}

pub(super) fn len(arguments: &[Value]) -> Result<Value> {
    match &arguments[0] {
        Value::Text(text) => Ok(text.chars().count().into()),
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

pub(super) fn sort(arguments: &[Value]) -> Result<Value> {
    Ok(Value::list(merge_sort(&arguments[0].to_list("`sort`")?)?))
}

/// The standard sort cannot stop at a comparison that fails, and may panic if one is made up.
fn merge_sort(items: &[Value]) -> Result<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut right = merge_sort(right)?.into_iter().peekable();
    let mut merged = Vec::with_capacity(items.len());
    for item in merge_sort(left)? {
        while right.peek().map(|next| item.order(next)).transpose()? == Some(Ordering::Greater) {
            merged.extend(right.next());
        }
        merged.push(item);
    }
    merged.extend(right);
    Ok(merged)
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

pub(super) fn min(arguments: &[Value]) -> Result<Value> {
    extreme(&arguments[0], "`min`", Ordering::Less)
}

pub(super) fn max(arguments: &[Value]) -> Result<Value> {
    extreme(&arguments[0], "`max`", Ordering::Greater)
}

fn extreme(items: &Value, name: &str, better: Ordering) -> Result<Value> {
    let list = match items {
        Value::Range(range) if range.len() > 0 => {
            Value::list([range.first, range.last]).to_list(name)?
        }
        _ => items.to_list(name)?,
    };
    let (first, others) =
        list.split_first().ok_or_else(|| Error::usage(format!("an empty list has no {name}")))?;
    let best = others.iter().try_fold(first, |best, item| {
        item.order(best).map(|order| if order == better { item } else { best })
    });
    best.cloned()
}
