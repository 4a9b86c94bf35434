//! Steps bound a script's work in a way that is the same on every machine.

use super::Value;
use super::ast::{Comparison, Operator};
use crate::error::{Error, Result};
use crate::phrase::grouped;

/// A step is a statement, a lap of a loop, or this many bytes of a value that is gone through.
const BYTES_IN_A_STEP: u64 = 64;

/// The default has no bound.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Steps(Option<Budget>);

#[derive(Clone, Copy, Debug)]
struct Budget {
    left: u64,
    limit: u64,
}

impl Steps {
    pub fn at_most(limit: u64) -> Self {
        Self(Some(Budget { left: limit, limit }))
    }

    pub(super) fn are_bounded(self) -> bool {
        self.0.is_some()
    }

    #[inline]
    pub fn take(&mut self, steps: u64) -> Result<()> {
        let Some(budget) = &mut self.0 else { return Ok(()) };
        budget.left = budget.left.checked_sub(steps).ok_or_else(|| exhausted(budget.limit))?;
        Ok(())
    }

    /// Takes the steps for work that grows with the size of `value`.
    #[inline]
    pub fn take_for(&mut self, value: &Value) -> Result<()> {
        match value {
            _ if !self.are_bounded() => Ok(()),
            Value::Range(range) => self.take(range.len().min(i64::MAX.into()) as u64),
            _ => self.take(value.weight() as u64 / BYTES_IN_A_STEP),
        }
    }

    #[inline]
    pub(super) fn take_for_comparison(
        &mut self,
        comparison: Comparison,
        right: &Value,
    ) -> Result<()> {
        match (comparison, right) {
            (Comparison::In | Comparison::NotIn, Value::Range(_) | Value::Record(_)) => Ok(()),
            _ => self.take_for(right),
        }
    }

    /// `+` adds in place, so it does not go through a list or text on its left.
    #[inline]
    pub(super) fn take_for_operation(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &Value,
    ) -> Result<()> {
        if operator == Operator::Subtract || matches!(left, Value::Range(_)) {
            self.take_for(left)?;
        }
        self.take_for(right)
    }
}

/// Nothing may catch this error, or a loop could go on around the `try`.
#[cold]
fn exhausted(limit: u64) -> Error {
    Error::limit(format!("it takes more than the limit of {} steps", grouped(limit))).ending_run()
}
