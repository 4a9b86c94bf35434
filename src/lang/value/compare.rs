//! This module compares values. Unlike kinds are an error, so that a check cannot pass by accident.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashSet;

use super::{List, Range, Value};
use crate::error::{Error, Result};

impl Value {
    pub fn equals(&self, other: &Self) -> Result<bool> {
        use Value::{Bool, List, Null, Record, Text};
        Ok(match (self, other) {
            (Null, Null) => true,
            (Null, _) | (_, Null) => false,
            (Bool(a), Bool(b)) => a == b,
            (Text(a), Text(b)) => a == b,
            (List(a), List(b)) => all_equal(a.iter().zip(b.iter()))? && a.len() == b.len(),
            (Record(a), Record(b)) => {
                let shared = a.iter().filter_map(|(key, value)| Some((value, b.get(key)?)));
                a.len() == b.len() && shared.clone().count() == a.len() && all_equal(shared)?
            }
            (Self::Range(a), Self::Range(b)) => a == b || a.len() + b.len() == 0,
            (List(list), Self::Range(range)) | (Self::Range(range), List(list)) => {
                let numbers = (range.first..=range.last).take(list.len() + 1);
                Self::list(numbers).equals(&List(list.clone()))?
            }
            _ => self.order(other)?.is_eq(),
        })
    }

    /// Orders numbers by size, texts by character, and lists item by item.
    pub fn order(&self, other: &Self) -> Result<Ordering> {
        use Value::{Float, Int, List, Text};
        Ok(match (self, other) {
            (Int(a), Int(b)) => a.cmp(b),
            (Float(a), Float(b)) => a.partial_cmp(b).unwrap_or(Ordering::Equal),
            (Int(a), Float(b)) => order_exactly(*a, *b),
            (Float(a), Int(b)) => order_exactly(*b, *a).reverse(),
            (Text(a), Text(b)) => (**a).cmp(b),
            (List(a), List(b)) => {
                let mut orders = a.iter().zip(b.iter()).map(|(a, b)| a.order(b));
                let decided = orders.find(|order| !matches!(order, Ok(Ordering::Equal)));
                decided.unwrap_or(Ok(a.len().cmp(&b.len())))?
            }
            _ => return Err(self.incomparable(other)),
        })
    }

    /// Evaluates `needle in self`.
    pub fn contains(&self, needle: &Self) -> Result<bool> {
        match (self, needle) {
            (Self::List(list), _) => {
                check_comparable(std::iter::once(needle), list)?;
                Ok(list.iter().any(|item| Key(item) == Key(needle)))
            }
            (Self::Range(_), Self::Null) => Ok(false),
            (&Self::Range(Range { first, last }), _) => {
                Ok(needle.order(&first.into())?.is_ge() && needle.order(&last.into())?.is_le())
            }
            (Self::Record(record), _) => Ok(record.get(needle.to_str("`in` a record")?).is_some()),
            (Self::Text(text), _) => Ok(text.contains(needle.to_str("`in` a text")?)),
            _ => Err(self.unfit("`in`", "a list, a range, a record or text to look in")),
        }
    }

    fn incomparable(&self, other: &Self) -> Error {
        let error = Error::usage(match self.kind() == other.kind() {
            true => format!("{} has no order", self.kind()),
            false => format!("cannot compare {} with {}", self.describe(), other.describe()),
        });
        match (self, other) {
            (Self::Text(_), number) | (number, Self::Text(_)) if number.as_float().is_some() => {
                error.with_help("convert one of them with `number(…)` or `text(…)`")
            }
            _ => error,
        }
    }

    fn is_comparable_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, _) | (_, Self::Null) => true,
            (Self::List(_) | Self::Range(_), Self::List(_) | Self::Range(_)) => true,
            _ => self.kind() == other.kind(),
        }
    }
}

fn all_equal<'a>(mut pairs: impl Iterator<Item = (&'a Value, &'a Value)>) -> Result<bool> {
    let decided =
        pairs.find_map(|(a, b)| a.equals(b).map(|same| (!same).then_some(())).transpose());
    Ok(decided.transpose()?.is_none())
}

/// A float cannot hold every large integer, so a tie is settled among integers.
fn order_exactly(integer: i64, float: f64) -> Ordering {
    let rough = (integer as f64).partial_cmp(&float).unwrap_or(Ordering::Equal);
    rough.then_with(|| i128::from(integer).cmp(&(float as i128)))
}

/// Looking for texts among numbers is a mistake, though a list may mix the two.
fn check_comparable<'a>(
    mut needles: impl Iterator<Item = &'a Value> + Clone,
    haystack: &List,
) -> Result<()> {
    let Some((needle, first)) = needles.clone().next().zip(haystack.get(0)) else { return Ok(()) };
    let may_match = haystack.iter().any(|item| item.is_comparable_with(needle))
        || needles.any(|needle| needle.is_comparable_with(first));
    if may_match { Ok(()) } else { Err(needle.incomparable(first)) }
}

/// The set holds distinct values, and those of unlike kinds are simply different.
#[derive(Default)]
pub(crate) struct ValueSet<'a>(FxHashSet<Key<'a>>);

impl<'a> ValueSet<'a> {
    /// Tells whether the value was new.
    pub fn insert(&mut self, value: &'a Value) -> bool {
        self.0.insert(Key(value))
    }

    /// Gives the `items` that are not among `unwanted`, in their order.
    pub fn difference(items: &'a List, unwanted: &'a List) -> Result<Vec<Value>> {
        check_comparable(items.iter(), unwanted)?;
        let unwanted = Self(unwanted.iter().map(Key).collect());
        Ok(items.iter().filter(|item| !unwanted.0.contains(&Key(item))).cloned().collect())
    }
}

struct Key<'a>(&'a Value);

impl PartialEq for Key<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_comparable_with(other.0) && self.0.equals(other.0).unwrap_or(false)
    }
}

impl Eq for Key<'_> {}

/// Equal values hash alike: `2` and `2.0`, `1..2` and `[1, 2]`, records in any order.
impl Hash for Key<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.0 {
            Value::Null => state.write_u8(2),
            Value::Bool(truth) => truth.hash(state),
            Value::Int(number) => number.hash(state),
            Value::Float(number) => self.0.as_int().unwrap_or(number.to_bits() as i64).hash(state),
            Value::Text(text) => text.hash(state),
            Value::List(list) => match as_range(list) {
                Some(range) => Key(&Value::Range(range)).hash(state),
                None => list.iter().for_each(|item| Key(item).hash(state)),
            },
            Value::Range(range) => {
                (range.len() > 0).then_some((range.first, range.last)).hash(state)
            }
            Value::Record(record) => {
                let mut fields: Vec<_> = record.iter().collect();
                fields.sort_by_key(|(key, _)| -> &str { key });
                fields.into_iter().for_each(|(key, value)| (key, Key(value)).hash(state));
            }
        }
    }
}

/// Gives the range that equals the list, if one does. A range may be too long to hash item by item.
fn as_range(list: &List) -> Option<Range> {
    let Some(first) = list.get(0) else { return Some(Range { first: 1, last: 0 }) };
    let first = first.as_int()?;
    let last = first.checked_add(list.len() as i64 - 1)?;
    let is_run = list.iter().zip(first..=last).all(|(item, number)| item.as_int() == Some(number));
    is_run.then_some(Range { first, last })
}
