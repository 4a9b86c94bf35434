use super::{Evaluator, Flow, OnError, Unwind};
use crate::error::ErrorKind;
use crate::lang::ast::{Expr, Name, Statement, StatementKind};
use crate::lang::{Record, Value};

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
        self.step()?;
        match &statement.kind {
            Command(command) => self.command_statement(command),
            Quiet(inner) => self.quietly(|this| this.statement(inner)),
            Print(values) => {
                let line = self.concatenate(values, " ")?;
                if self.is_quiet { Ok(()) } else { Ok(self.host.print(&line)?) }
            }
            Let(assignment) => self.assignment(assignment),
            Try { body, error_name, handler } => {
                self.try_and_catch(body, error_name.as_ref(), handler)
            }
            If { branches, otherwise } => {
                for (condition, body) in branches {
                    if self.condition(condition, "`if`")? {
                        return self.block(body);
                    }
                }
                self.block(otherwise)
            }
            For { name, items, body } => {
                let values = self.evaluate(items)?;
                self.for_each(name, &values, items, |this| this.lap(body))
            }
            While { condition, body } => self.cautiously(OnError::PassExpectations, |this| {
                while this.condition(condition, "`while`")? && this.lap(body)? {}
                Ok(())
            }),
            Repeat { times, body } => {
                let mut left: u64 =
                    self.whole_number(times, "`repeat`", "a whole number, 0 or more")?;
                while left > 0 && self.lap(body)? {
                    left -= 1;
                }
                Ok(())
            }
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
            // A script with bounded steps is run for its `def`s, and may have tests of them.
            Test { .. } if self.scope.steps.are_bounded() => Ok(()),
            Test { name, body } => self.test(name, body),
        }
    }

    fn try_and_catch(
        &mut self,
        body: &[Statement],
        name: Option<&Name>,
        handler: &[Statement],
    ) -> Flow {
        match self.cautiously(OnError::PassExpectations, |this| this.block(body)) {
            Err(Unwind::Error(error)) if !error.ends_run() && error.kind() != ErrorKind::Expect => {
                name.into_iter().for_each(|name| self.scope.set(name, Record::from(&error).into()));
                self.block(handler)
            }
            flow => flow,
        }
    }

    /// Runs a loop's body once, and tells whether the loop goes on.
    #[inline]
    fn lap(&mut self, body: &[Statement]) -> Flow<bool> {
        self.step()?;
        match self.block(body) {
            Ok(()) | Err(Unwind::Continue) => Ok(true),
            Err(Unwind::Break) => Ok(false),
            Err(unwind) => Err(unwind),
        }
    }

    /// Sets `name` to each of the `values` of `written`, for as long as `visit` says to go on.
    pub(super) fn for_each(
        &mut self,
        name: &Name,
        values: &Value,
        written: &Expr,
        visit: impl FnMut(&mut Self) -> Flow<bool>,
    ) -> Flow {
        match values {
            Value::Range(range) => {
                self.each(name, (range.first..=range.last).map(Value::Int), visit)
            }
            Value::List(list) => self.each(name, list.iter().cloned(), visit),
            Value::Record(record) => {
                self.each(name, record.keys().cloned().map(Value::Text), visit)
            }
            other => {
                let help = matches!(other, Value::Text(_))
                    .then(|| "`split(text, \"\")` gives its characters".into());
                let error = other.unfit("`for`", "a list, a range or a record");
                Err(error.or_help(help).at(written.span).into())
            }
        }
    }

    fn each(
        &mut self,
        name: &Name,
        items: impl Iterator<Item = Value>,
        mut visit: impl FnMut(&mut Self) -> Flow<bool>,
    ) -> Flow {
        for item in items {
            self.scope.set(name, item);
            if !visit(self)? {
                break;
            }
        }
        Ok(())
    }
}
