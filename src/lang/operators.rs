use rustc_hash::FxHashSet;

use super::ast::{Comparison, Operator};
use super::value::{Range, ValueSet};
use super::{List, Record, Value};
use crate::error::{Error, Result};
use crate::phrase::{count, quote, suggest_or_list};

pub(super) fn overflow() -> Error {
    Error::limit("integer overflow: the result does not fit in 64 bits")
}

impl Operator {
    /// Leaves the result in `left`, or `left` as it was on failure.
    pub(super) fn apply(self, left: &mut Value, right: &Value) -> Result<()> {
        use Value::{Int, List, Range, Record, Text};
        *left = match (self, &mut *left, right) {
            (_, Int(a), Int(b)) if self != Self::Divide => Int(self.on_integers(*a, *b)?),
            (Self::Add, Text(a), Text(b)) => return a.append(b),
            (Self::Add, List(a), List(_) | Range(_)) => return a.append(&*right.to_list("`+`")?),
            (Self::Add, Record(a), Record(b)) => return a.merge(b),
            (Self::Subtract, Record(record), List(keys)) => {
                let keys = keys.iter().map(|key| key.to_str("`-` on a record"));
                let keys = keys.collect::<Result<FxHashSet<_>>>()?;
                record.filtered(|key| !keys.contains(key)).into()
            }
            (Self::Add, Range(_), List(_) | Range(_)) => {
                let mut joined = left.to_list("`+`")?;
                joined.append(&*right.to_list("`+`")?)?;
                List(joined)
            }
            (Self::Subtract, List(_) | Range(_), List(_) | Range(_)) => {
                let kept = ValueSet::difference(&*left.to_list("`-`")?, &*right.to_list("`-`")?)?;
                self::List::checked(kept)?.into()
            }
            _ => match (left.as_float(), right.as_float()) {
                (Some(a), Some(b)) => self.on_floats(a, b)?,
                _ => return Err(self.mismatch(left, right)),
            },
        };
        Ok(())
    }

    fn on_integers(self, a: i64, b: i64) -> Result<i64> {
        let result = match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide | Self::Remainder if b == 0 => return Err(division_by_zero()),
            Self::Divide => a.checked_div(b),
            // The sign is the divisor's, so `-1 % 7` is 6.
            Self::Remainder => Some(match a.wrapping_rem(b) {
                rest if rest != 0 && (rest < 0) != (b < 0) => rest + b,
                rest => rest,
            }),
        };
        result.ok_or_else(overflow)
    }

    fn on_floats(self, a: f64, b: f64) -> Result<Value> {
        Value::finite(match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide | Self::Remainder if b == 0.0 => return Err(division_by_zero()),
            Self::Divide => a / b,
            Self::Remainder => match a % b {
                rest if rest != 0.0 && (rest < 0.0) != (b < 0.0) => rest + b,
                rest => rest,
            },
        })
    }

    fn mismatch(self, left: &Value, right: &Value) -> Error {
        let (a, b) = (left.describe(), right.describe());
        let error = Error::usage(match self {
            Self::Add => format!("cannot add {a} and {b}"),
            Self::Subtract => format!("cannot subtract {b} from {a}"),
            Self::Multiply => format!("cannot multiply {a} by {b}"),
            Self::Divide | Self::Remainder => format!("cannot divide {a} by {b}"),
        });
        match (left, right) {
            (Value::List(_), _) => {
                error.with_help("put a single item in brackets, as in `$list + [$item]`")
            }
            (Value::Text(_), _) | (_, Value::Text(_)) => {
                error.with_help("convert with `number(…)` or `text(…)`")
            }
            _ => error,
        }
    }
}

fn division_by_zero() -> Error {
    Error::usage("division by zero")
}

impl Comparison {
    pub(super) fn holds(self, left: &Value, right: &Value) -> Result<bool> {
        Ok(match self {
            Self::Equal => left.equals(right)?,
            Self::NotEqual => !left.equals(right)?,
            Self::Less => left.order(right)?.is_lt(),
            Self::LessOrEqual => left.order(right)?.is_le(),
            Self::Greater => left.order(right)?.is_gt(),
            Self::GreaterOrEqual => left.order(right)?.is_ge(),
            Self::In => right.contains(left)?,
            Self::NotIn => !right.contains(left)?,
        })
    }
}

pub(super) fn negate(value: &Value) -> Result<Value> {
    match *value {
        Value::Int(number) => number.checked_neg().map(Value::Int).ok_or_else(overflow),
        Value::Float(number) => Ok(Value::Float(-number)),
        _ => Err(value.unfit("`-`", "a number")),
    }
}

/// Evaluates `base.key` and `base[key]`.
pub(super) fn access(base: &Value, key: &Value) -> Result<Value> {
    match (base, key) {
        (Value::Record(record), Value::Text(name)) => {
            let field = record.get(name).or_else(|| in_other_capitals(record, name));
            field.cloned().ok_or_else(|| no_field(record, name))
        }
        (Value::Record(_), _) => Err(key
            .unfit("a record", "a field's name as text")
            .with_help("convert it with `text(…)`")),
        (_, Value::Text(name)) => {
            let cause = format!("{} has no field {}", base.describe(), quote(&**name));
            let help = "use `len(…)` or an index such as `[0]`";
            Err(Error::usage(cause).or_help(matches!(base, Value::List(_)).then(|| help.into())))
        }
        (Value::List(list), Value::Range(range)) => {
            Ok(list.slice(places(*range, list.len())).into())
        }
        (Value::Text(text), Value::Range(range)) => {
            Ok(text.slice(places(*range, text.characters())).into())
        }
        (Value::Range(whole), Value::Range(range)) => Ok(match slice(*range, whole.len()) {
            (_, 0) => Value::list::<Value>([]),
            (skipped, taken) => {
                let first = i128::from(whole.first) + skipped;
                Value::Range(Range { first: first as i64, last: (first + taken - 1) as i64 })
            }
        }),
        (Value::List(list), _) => {
            Ok(list.get(position(key, list.len() as i128, "item")? as usize).cloned().into())
        }
        (Value::Text(text), _) => {
            let at = position(key, text.characters() as i128, "character")? as usize;
            Ok(text.slice(at..at + 1).into())
        }
        (Value::Range(range), _) => {
            Ok(Value::Int((i128::from(range.first) + position(key, range.len(), "item")?) as i64))
        }
        _ => Err(base.unfit("an index", "a list or text to look in")),
    }
}

/// A script may miss a field again and again, so a large record is not searched to its end.
const SEARCHED: usize = 200;

/// A table's header may be `Score` or `SCORE`, and the script should not have to know which.
fn in_other_capitals<'a>(record: &'a Record, name: &str) -> Option<&'a Value> {
    let name = name.to_lowercase();
    let mut alike = record.iter().take(SEARCHED).filter(|(key, _)| key.to_lowercase() == name);
    alike.next().filter(|_| alike.next().is_none()).map(|(_, value)| value)
}

pub(super) fn no_field(record: &Record, name: &str) -> Error {
    let names: Vec<&str> = record.keys().take(SEARCHED).map(|key| &**key).collect();
    Error::usage(format!("there is no field {}", quote(name)))
        .or_help(suggest_or_list(name, &names, "the fields are"))
        .with_help("the record is empty")
}

fn from_start(index: i64, length: i128) -> i128 {
    i128::from(index) + if index < 0 { length } else { 0 }
}

pub(super) fn position(key: &Value, length: i128, noun: &str) -> Result<i128> {
    let index = key.to_int("an index")?;
    let at = from_start(index, length);
    let cause = || format!("index {index} is out of range for {}", count(length, noun));
    if (0..length).contains(&at) { Ok(at) } else { Err(Error::usage(cause())) }
}

/// Tells how many items a slice skips and takes. It may overhang: `[0..9]` is "the first ten at
/// most".
fn slice(range: Range, length: i128) -> (i128, i128) {
    let start = from_start(range.first, length).clamp(0, length);
    let end = (from_start(range.last, length) + 1).clamp(start, length);
    (start, end - start)
}

fn places(range: Range, length: usize) -> std::ops::Range<usize> {
    let (skipped, taken) = slice(range, length as i128);
    skipped as usize..(skipped + taken) as usize
}
