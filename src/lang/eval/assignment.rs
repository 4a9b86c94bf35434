//! `let`.

use super::{Evaluator, Flow};
use crate::error::Error;
use crate::lang::assign::assign;
use crate::lang::ast::{Assignment, Expr, ExprKind, Operator};
use crate::lang::{Value, operators};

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
        Ok(assign(self.own_variable(assignment)?, &steps, *operator, value)
            .map_err(|error| error.at(span))?)
    }

    /// What `let all = $all + …` adds to a list or text. In place, that is several times as quick.
    fn as_addition<'a>(
        &mut self,
        assignment: &'a Assignment,
    ) -> Option<(&'a Expr, &'a [(Operator, Expr)])> {
        let ExprKind::Arithmetic(first, others) = &assignment.value.kind else { return None };
        let adds_to_itself = matches!(&first.kind, ExprKind::Variable(name) if *name == assignment.name)
            && others.iter().all(|(operator, _)| *operator == Operator::Add)
            && matches!(
                self.scope.assignable(&assignment.name),
                Some(Value::List(_) | Value::Text(_))
            );
        adds_to_itself.then(|| (&others[0].1, &others[1..]))
    }

    /// A `def` changes its own copy of one of the script's variables.
    fn own_variable(
        &mut self,
        Assignment { name, name_span, .. }: &Assignment,
    ) -> Result<&mut Value, Error> {
        if self.scope.assignable(name).is_none() {
            let copy = self.variable(name).map_err(|error| error.at(*name_span))?;
            self.scope.set(name, copy);
        }
        Ok(self.scope.assignable(name).expect("it was just set"))
    }
}
