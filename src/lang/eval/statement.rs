//! Statements, branches and loops.

use super::{Evaluator, Flow, OnError, Unwind};
use crate::error::Error;
use crate::lang::Value;
use crate::lang::ast::{Expr, ExprKind, Name, Operator, Statement, StatementKind};

impl Evaluator<'_> {
    pub(super) fn block(&mut self, block: &[Statement]) -> Flow {
        for statement in block {
            match self.statement(statement) {
                Ok(()) => {}
                Err(Unwind::Error(error)) => self.recover(error.at(statement.span))?,
                Err(unwind) => return Err(unwind),
            }
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Flow {
        use StatementKind::*;
        self.cancel.check().map_err(Error::from)?;
        match &statement.kind {
            Command(command) => self.command_statement(command),
            Quiet(inner) => self.quietly(|this| this.statement(inner)),
            Print(values) => self.print(values),
            Let { name, value } => self.assign(name, value),
            If { branches, otherwise } => {
                for (condition, body) in branches {
                    if self.condition(condition, "`if`")? {
                        return self.block(body);
                    }
                }
                self.block(otherwise)
            }
            For { name, items, body } => self.for_loop(name, items, body),
            While { condition, body } => self.cautiously(OnError::PassExpectations, |this| {
                while this.condition(condition, "`while`")? && this.lap(body)? {}
                Ok(())
            }),
            Repeat { times, body } => self.repeat(times, body),
            Break => Err(Unwind::Break),
            Continue => Err(Unwind::Continue),
            Return(None) => Err(Unwind::Return(Value::Null)),
            Return(Some(value)) => Err(Unwind::Return(self.evaluate(value)?)),
            Def(definition) => {
                self.scope.define(definition);
                Ok(())
            }
            Source { path, nesting } => self.source_file(path, *nesting, statement.span),
            Exit(None) => Err(Unwind::Exit(0)),
            Exit(Some(code)) => {
                Err(Unwind::Exit(self.whole_number(code, "`exit`", "a code from 0 to 255")?))
            }
            Expect { condition, message } => self.expect(condition, message.as_deref()),
            ExpectError { text, body } => self.expect_error(text.as_deref(), body),
            Test { name, body } => self.test(name, body),
        }
    }

    fn print(&mut self, values: &[Expr]) -> Flow {
        let line = self.concatenate(values, " ")?;
        if !self.is_quiet {
            self.host.print(&line)?;
        }
        Ok(())
    }

    fn assign(&mut self, name: &Name, value: &Expr) -> Flow {
        if let ExprKind::Arithmetic(first, others) = &value.kind
            && matches!(&first.kind, ExprKind::Variable(first) if first == name)
            && others.iter().all(|(operator, _)| *operator == Operator::Add)
            && matches!(self.scope.assignable(name), Some(Value::List(_) | Value::Text(_)))
        {
            // `let all = $all + [$one]` appends in place, or a loop of them would be quadratic.
            let addition = self.arithmetic(&others[0].1, &others[1..])?;
            let slot =
                self.scope.assignable(name).ok_or_else(|| Error::usage("the variable is gone"))?;
            return Ok(Operator::Add
                .apply(slot, &addition)
                .map_err(|error| error.at(value.span))?);
        }
        let value = self.evaluate(value)?;
        self.scope.set(name, value);
        Ok(())
    }

    /// Runs a loop's body once, and tells whether the loop goes on.
    #[inline]
    fn lap(&mut self, body: &[Statement]) -> Flow<bool> {
        self.cancel.check().map_err(Error::from)?;
        match self.block(body) {
            Ok(()) | Err(Unwind::Continue) => Ok(true),
            Err(Unwind::Break) => Ok(false),
            Err(unwind) => Err(unwind),
        }
    }

    fn for_loop(&mut self, name: &Name, items: &Expr, body: &[Statement]) -> Flow {
        match self.evaluate(items)? {
            Value::Range(range) => {
                self.each(name, (range.first..=range.last).map(Value::Int), body)
            }
            Value::List(list) => self.each(name, list.iter().cloned(), body),
            Value::Record(record) => self.each(name, record.keys().cloned().map(Value::Text), body),
            other => {
                let help = matches!(other, Value::Text(_))
                    .then(|| "`split(text, \"\")` gives its characters".into());
                Err(other
                    .unfit("`for`", "a list, a range or a record")
                    .or_help(help)
                    .at(items.span)
                    .into())
            }
        }
    }

    fn each(
        &mut self,
        name: &Name,
        items: impl Iterator<Item = Value>,
        body: &[Statement],
    ) -> Flow {
        for item in items {
            self.scope.set(name, item);
            if !self.lap(body)? {
                break;
            }
        }
        Ok(())
    }

    fn repeat(&mut self, times: &Expr, body: &[Statement]) -> Flow {
        for _ in 0..self.whole_number::<u64>(times, "`repeat`", "a whole number, 0 or more")? {
            if !self.lap(body)? {
                break;
            }
        }
        Ok(())
    }
}
