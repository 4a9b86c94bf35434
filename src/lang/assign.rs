//! `let` into a part of a list or record.

use super::ast::Operator;
use super::operators::{self, no_field, position};
use super::value::check_size;
use super::{Argument, Value};
use crate::error::{Error, Result};

/// Sets the part of `whole` that the `steps` lead to, or with an `operator` works it in there.
/// Changes nothing on failure.
pub(super) fn assign(
    whole: &mut Value,
    steps: &[Argument],
    operator: Option<Operator>,
    value: Value,
) -> Result<()> {
    value.check_depth(steps.len())?;
    Edit { operator, value, whole_weight: whole.weight() }.inside(whole, steps)
}

struct Edit {
    operator: Option<Operator>,
    value: Value,
    whole_weight: usize,
}

impl Edit {
    fn inside(self, target: &mut Value, steps: &[Argument]) -> Result<()> {
        let Some((Argument { value: key, span, .. }, rest)) = steps.split_first() else {
            return self.apply(target);
        };
        let blame = |error: Error| error.at(*span);
        match (&mut *target, key) {
            (Value::Record(record), Value::Text(name)) if record.get(name).is_some() => {
                record.update(name.clone(), |field| self.inside(field, rest))
            }
            (Value::Record(record), Value::Text(name)) => {
                if !rest.is_empty() || self.operator.is_some() {
                    let note = "a field has to be set before it is changed; `get(record, key, default)` reads one that may be missing";
                    return Err(blame(no_field(record, name).with_note(note)));
                }
                check_size(self.whole_weight + name.len() + self.value.weight())?;
                record.update(name.clone(), |field| *field = self.value);
                Ok(())
            }
            (Value::List(list), Value::Int(_) | Value::Float(_)) => {
                let at = position(key, list.len() as i128, "item").map_err(blame)?;
                list.update(at as usize, |item| self.inside(item, rest))
            }
            (Value::Range(_), Value::Int(_) | Value::Float(_)) => {
                let mut list = Value::List(target.to_list("`let`")?);
                self.inside(&mut list, steps)?;
                *target = list;
                Ok(())
            }
            _ => {
                operators::access(target, key).map_err(blame)?;
                let part = if matches!(key, Value::Range(_)) { "a slice" } else { "a character" };
                let error = Error::usage(format!("`let` cannot set {part}"));
                Err(blame(
                    error.with_help("join the pieces, as in `let x = $x[..1] + $new + $x[3..]`"),
                ))
            }
        }
    }

    fn apply(self, target: &mut Value) -> Result<()> {
        let grown = self.whole_weight + self.value.weight();
        match self.operator {
            Some(Operator::Add) => {
                check_size(grown).and_then(|()| Operator::Add.apply(target, &self.value))
            }
            Some(operator) => operator.apply(target, &self.value),
            None => check_size(grown - target.weight()).map(|()| *target = self.value),
        }
    }
}
