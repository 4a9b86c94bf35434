use super::{Evaluator, Flow, Unwind};
use crate::error::Error;
use crate::lang::ast::{Clause, Connective, Expr, ExprKind, Operator};
use crate::lang::functions::{CallSite, Function};
use crate::lang::value::Range;
use crate::lang::{Argument, List, Record, Text, Value, operators};
use crate::text::paths;

impl Evaluator<'_> {
    pub(super) fn evaluate(&mut self, expr: &Expr) -> Flow<Value> {
        self.value_of(&expr.kind).map_err(|unwind| match unwind {
            Unwind::Error(error) => error.at(expr.span).into(),
            unwind => unwind,
        })
    }

    #[inline]
    fn value_of(&mut self, kind: &ExprKind) -> Flow<Value> {
        match kind {
            ExprKind::Literal(value) => Ok(value.clone()),
            ExprKind::BareWord(text) => Ok(text.clone().into()),
            ExprKind::Interpolation(pieces) => self.concatenate(pieces, "").map(Value::Text),
            ExprKind::List(items) => self.list(items),
            ExprKind::Comprehension(item, clauses) => self.comprehension(item, clauses),
            ExprKind::Record(fields) => self.record(fields),
            ExprKind::Variable(name) => Ok(self.variable(name)?),
            ExprKind::LastResult => self.last_result(),
            ExprKind::Command(command) => self.command_value(command),
            ExprKind::Function(function, arguments) => self.function(function, arguments),
            ExprKind::Access(base, steps) => self.access(base, steps),
            ExprKind::Negate(operand) => Ok(operators::negate(&self.evaluate(operand)?)?),
            ExprKind::Arithmetic(first, others) => self.arithmetic(first, others),
            ExprKind::Range(ends) => self.range(ends),
            ExprKind::Compare(comparison, sides) => {
                let (left, right) = (self.evaluate(&sides[0])?, self.evaluate(&sides[1])?);
                self.scope.steps.take_for_comparison(*comparison, &right)?;
                Ok(comparison.holds(&left, &right)?.into())
            }
            ExprKind::Not(operand) => Ok((!self.condition(operand, "`not`")?).into()),
            ExprKind::Logic(connective, operands) => self.logic(*connective, operands),
        }
    }

    pub(super) fn condition(&mut self, expr: &Expr, user: &str) -> Flow<bool> {
        match self.evaluate(expr)? {
            Value::Bool(truth) => Ok(truth),
            other => Err(other.unfit(user, "a boolean, true or false").at(expr.span).into()),
        }
    }

    pub(super) fn whole_number<N: TryFrom<i64>>(
        &mut self,
        expr: &Expr,
        user: &str,
        needed: &str,
    ) -> Flow<N> {
        let value = self.evaluate(expr)?;
        let number = value.as_int().and_then(|number| number.try_into().ok());
        Ok(number.ok_or_else(|| value.unfit(user, needed).at(expr.span))?)
    }

    pub(super) fn concatenate(&mut self, pieces: &[Expr], separator: &str) -> Flow<Text> {
        let mut whole = Text::default();
        for (index, piece) in pieces.iter().enumerate() {
            whole.push_str(if index == 0 { "" } else { separator })?;
            match self.evaluate(piece)? {
                Value::Text(text) => whole.append(&text)?,
                other => {
                    self.scope.steps.take_for(&other)?;
                    whole.push_str(&other.to_string())?
                }
            }
        }
        Ok(whole)
    }

    pub(super) fn arithmetic(&mut self, first: &Expr, others: &[(Operator, Expr)]) -> Flow<Value> {
        let mut result = self.evaluate(first)?;
        for (operator, operand) in others {
            let right = self.evaluate(operand)?;
            self.scope.steps.take_for_operation(*operator, &result, &right)?;
            operator
                .apply(&mut result, &right)
                .map_err(|error| error.at(first.span.to(operand.span)))?;
        }
        Ok(result)
    }

    pub(super) fn argument(&mut self, expr: &Expr) -> Flow<Argument> {
        let is_bare = matches!(expr.kind, ExprKind::BareWord(_));
        let is_literal = expr.constant_text().is_some();
        Ok(Argument { value: self.evaluate(expr)?, span: expr.span, is_bare, is_literal })
    }

    pub(super) fn variable(&self, name: &str) -> Result<Value, Error> {
        match self.scope.get(name) {
            Some(value) => Ok(value.clone()),
            None if name == "here" => Ok(paths::to_text(&self.source.folder).into()),
            None => Err(self.scope.unknown_variable(name)),
        }
    }

    fn last_result(&self) -> Flow<Value> {
        let none = || {
            Error::usage("there is no last result, since no command has run yet")
                .with_help("a file name that starts with a point needs quotes")
        };
        Ok(self.scope.last_result.clone().ok_or_else(none)?)
    }

    fn function(&mut self, function: &Function, arguments: &[Expr]) -> Flow<Value> {
        let arguments =
            arguments.iter().map(|argument| self.evaluate(argument)).collect::<Flow<Vec<_>>>()?;
        let site = CallSite { environment: self.host.environment(), here: &self.source.folder };
        let result = function.call(&arguments, &site)?;
        result.check_size()?;
        // These two take as long for a large value as for a small one.
        if !matches!(function.name, "len" | "get") {
            for value in arguments.iter().chain([&result]) {
                self.scope.steps.take_for(value)?;
            }
        }
        Ok(result)
    }

    fn access(&mut self, base: &Expr, steps: &[Expr]) -> Flow<Value> {
        let mut value = match base.kind {
            // It has no span of its own to blame.
            ExprKind::LastResult => self.last_result()?,
            _ => self.evaluate(base)?,
        };
        for step in steps {
            let key = self.evaluate(step)?;
            value = operators::access(&value, &key).map_err(|error| error.at(step.span))?;
        }
        Ok(value)
    }

    fn range(&mut self, [first, last]: &[Expr; 2]) -> Flow<Value> {
        let first = self.whole_number(first, "`..`", "a whole number")?;
        let last = self.whole_number(last, "`..`", "a whole number")?;
        Ok(Value::Range(Range { first, last }))
    }

    fn logic(&mut self, connective: Connective, operands: &[Expr]) -> Flow<Value> {
        let user = if connective == Connective::And { "`and`" } else { "`or`" };
        for operand in operands {
            if self.condition(operand, user)? == connective.decisive() {
                return Ok(connective.decisive().into());
            }
        }
        Ok((!connective.decisive()).into())
    }

    fn list(&mut self, items: &[Expr]) -> Flow<Value> {
        let mut list = List::default();
        for item in items {
            list.push(self.evaluate(item)?)?;
        }
        Ok(list.into())
    }

    fn record(&mut self, fields: &[[Expr; 2]]) -> Flow<Value> {
        let mut record = Record::default();
        for [key, value] in fields {
            let name = self.evaluate(key)?;
            let Value::Text(name) = name else {
                return Err(name.unfit("a record", "a field's name as text").at(key.span).into());
            };
            record.insert(name, self.evaluate(value)?)?;
        }
        Ok(record.into())
    }

    fn comprehension(&mut self, item: &Expr, clauses: &[Clause]) -> Flow<Value> {
        let mut list = List::default();
        self.gather(item, clauses, &mut list)?;
        Ok(list.into())
    }

    fn gather(&mut self, item: &Expr, clauses: &[Clause], list: &mut List) -> Flow {
        match clauses {
            [] => Ok(list.push(self.evaluate(item)?)?),
            [Clause::If(condition), rest @ ..] if self.condition(condition, "`if`")? => {
                self.gather(item, rest, list)
            }
            [Clause::If(_), ..] => Ok(()),
            [Clause::For(name, items), rest @ ..] => {
                let values = self.evaluate(items)?;
                let shadowed = self.scope.remove(name);
                let flow = self.for_each(name, &values, items, |this| {
                    this.step()?;
                    this.gather(item, rest, list).map(|()| true)
                });
                match shadowed {
                    Some(value) => self.scope.set(name, value),
                    None => drop(self.scope.remove(name)),
                }
                flow
            }
        }
    }
}
