//! Lists, comprehensions and records.

use super::{Evaluator, Flow};
use crate::lang::ast::{Clause, Expr};
use crate::lang::{List, Record, Value};

impl Evaluator<'_> {
    pub(super) fn list(&mut self, items: &[Expr]) -> Flow<Value> {
        let mut list = List::default();
        for item in items {
            list.push(self.evaluate(item)?)?;
        }
        Ok(list.into())
    }

    pub(super) fn record(&mut self, fields: &[[Expr; 2]]) -> Flow<Value> {
        let mut record = Record::default();
        for [key, value] in fields {
            let name = match self.evaluate(key)? {
                Value::Text(name) => name,
                other => {
                    return Err(other
                        .unfit("a record", "a field's name as text")
                        .at(key.span)
                        .into());
                }
            };
            record.insert(name, self.evaluate(value)?)?;
        }
        Ok(record.into())
    }

    pub(super) fn comprehension(&mut self, item: &Expr, clauses: &[Clause]) -> Flow<Value> {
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
