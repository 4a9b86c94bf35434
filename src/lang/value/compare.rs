//! Equality and order. Unlike kinds are an error, so that a check cannot pass by accident.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashSet;

use super::{Range, Value};
use crate::error::{Error, Result};

impl Value {
    pub fn equals(&self, other: &Self) -> Result<bool> {
        use Value::{Bool, List, Null, Record};
        Ok(match (self, other) {
            (Null, Null) => true,
            (Null, _) | (_, Null) => false,
            (Bool(a), Bool(b)) => a == b,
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

    /// Numbers by size, texts by character, and lists item by item.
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

    /// `needle in self`.
    pub fn contains(&self, needle: &Self) -> Result<bool> {
        match (self, needle) {
            (Self::List(list), _) => {
                check_comparable(std::slice::from_ref(needle), list)?;
                Ok(list.iter().any(|item| Key(item) == Key(needle)))
            }
            (Self::Range(_), Self::Null) => Ok(false),
            (&Self::Range(Range { first, last }), _) => {
                Ok(needle.order(&first.into())?.is_ge() && needle.order(&last.into())?.is_le())
            }
            (Self::Record(record), _) => Ok(record.contains_key(needle.to_str("`in` a record")?)),
            (Self::Text(text), _) => Ok(text.contains(needle.to_str("`in` a text")?)),
            _ => Err(self.unfit("`in`", "a list, a range, a record or text to look in")),
        }
    }

    fn incomparable(&self, other: &Self) -> Error {
        let error = match self.kind() == other.kind() {
            true => Error::usage(format!("{} has no order", self.kind())),
            false => Error::usage(format!(
                "cannot compare {} with {}",
                self.describe(),
                other.describe()
            )),
        };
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
fn check_comparable(needles: &[Value], haystack: &[Value]) -> Result<()> {
    match (needles.first(), haystack.first()) {
        (Some(needle), Some(first))
            if !haystack.iter().any(|item| item.is_comparable_with(needle))
                && !needles.iter().any(|needle| needle.is_comparable_with(first)) =>
        {
            Err(needle.incomparable(first))
        }
        _ => Ok(()),
    }
}

/// Distinct values, where those of unlike kinds are simply different.
#[derive(Default)]
pub(crate) struct ValueSet<'a>(FxHashSet<Key<'a>>);

impl<'a> ValueSet<'a> {
    /// Whether it was new.
    pub fn insert(&mut self, value: &'a Value) -> bool {
        self.0.insert(Key(value))
    }

    /// The `items` that are not among `unwanted`, in their order.
    pub fn difference(items: &'a [Value], unwanted: &'a [Value]) -> Result<Vec<Value>> {
        check_comparable(items, unwanted)?;
        let unwanted: FxHashSet<_> = unwanted.iter().map(Key).collect();
        Ok(items.iter().filter(|item| !unwanted.contains(&Key(item))).cloned().collect())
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
        const ITEMS_HASHED: usize = 64;
        match self.0 {
            Value::Null => {}
            Value::Bool(truth) => truth.hash(state),
            Value::Int(number) => number.hash(state),
            Value::Float(number) => self.0.as_int().unwrap_or(number.to_bits() as i64).hash(state),
            Value::Text(text) => text.hash(state),
            Value::List(list) => {
                list.iter().take(ITEMS_HASHED).for_each(|item| Key(item).hash(state))
            }
            Value::Range(range) => {
                (range.first..=range.last).take(ITEMS_HASHED).for_each(|n| n.hash(state))
            }
            Value::Record(record) => {
                let mut fields: Vec<_> = record.iter().collect();
                fields.sort_by_key(|(key, _)| -> &str { key });
                fields.iter().for_each(|(_, value)| Key(value).hash(state));
            }
        }
    }
}
