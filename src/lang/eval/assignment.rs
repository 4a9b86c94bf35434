//! `let` sets a variable, or a part of a list or record.

use super::{Evaluator, Flow};
use crate::error::{Error, Result};
use crate::lang::ast::{Assignment, Expr, ExprKind, Operator};
use crate::lang::operators::{self, no_field, position};
use crate::lang::value::check_size;
use crate::lang::{Argument, Value};

impl Evaluator<'_> {
    pub(super) fn assignment(&mut self, assignment: &Assignment) -> Flow {
        let Assignment { name, steps, operator, value, .. } = assignment;
        if steps.is_empty() && operator.is_none() {
            if let Some((first, others)) = self.as_addition(assignment) {
                let addition = self.arithmetic(first, others)?;
                self.scope.steps.take_for(&addition)?;
                let outcome = Operator::Add.apply(self.own_variable(assignment)?, &addition);
                return Ok(outcome.map_err(|error| error.at(value.span))?);
            }
            let value = self.evaluate(value)?;
            self.scope.set(name, value);
            return Ok(());
        }
        let steps = steps.iter().map(|step| self.argument(step)).collect::<Flow<Vec<_>>>()?;
        let (span, value) = (assignment.name_span.to(value.span), self.evaluate(value)?);
        if let Some(operator) = operator.filter(|_| self.scope.steps.are_bounded()) {
            let whole = self.own_variable(assignment)?.clone();
            let part =
                steps.iter().try_fold(whole, |base, step| operators::access(&base, &step.value));
            self.scope.steps.take_for_operation(operator, &part.unwrap_or_default(), &value)?;
        }
        let whole = self.own_variable(assignment)?;
        value.check_depth(steps.len()).map_err(|error| error.at(span))?;
        let edit = Edit { operator: *operator, value, whole_weight: whole.weight() };
        Ok(edit.inside(whole, &steps).map_err(|error| error.at(span))?)
    }

    /// Finds what `let all = $all + …` adds to a list or text. Adding in place is several times as
    /// quick.
    fn as_addition<'a>(
        &mut self,
        Assignment { name, value, .. }: &'a Assignment,
    ) -> Option<(&'a Expr, &'a [(Operator, Expr)])> {
        let ExprKind::Arithmetic(first, others) = &value.kind else { return None };
        let adds_to_itself = matches!(&first.kind, ExprKind::Variable(first) if first == name)
            && others.iter().all(|(operator, _)| *operator == Operator::Add)
            && matches!(self.scope.assignable(name), Some(Value::List(_) | Value::Text(_)));
        adds_to_itself.then(|| (&others[0].1, &others[1..]))
    }

    /// A `def` changes its own copy of one of the script's variables.
    fn own_variable(&mut self, assignment: &Assignment) -> Result<&mut Value> {
        let Assignment { name, name_span, .. } = assignment;
        if self.scope.assignable(name).is_none() {
            let copy = self.variable(name).map_err(|error| error.at(*name_span))?;
            self.scope.set(name, copy);
        }
        Ok(self.scope.assignable(name).expect("it was just set"))
    }
}

struct Edit {
    operator: Option<Operator>,
    value: Value,
    whole_weight: usize,
}

impl Edit {
    /// Sets the part of `target` that the `steps` lead to, or applies the operator there. A failure
    /// changes nothing.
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
                let help = "join the pieces, as in `let x = $x[..1] + $new + $x[3..]`";
                Err(blame(Error::usage(format!("`let` cannot set {part}")).with_help(help)))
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
