use nom::character::complete::char;
use rustc_hash::FxHashSet;

use super::token::{self, keyword};
use super::{Grammar, Parsed, fail};
use crate::error::Error;
use crate::lang::ast::{Clause, Expr, ExprKind};
use crate::phrase::quote;

impl<'a> Grammar<'a> {
    /// `input` starts with `[`.
    pub(super) fn list(&self, input: &'a str) -> Parsed<'a, ExprKind> {
        self.bracketed(input, ']', |inside| {
            if inside.starts_with(']') {
                return Ok((inside, ExprKind::List(Vec::new())));
            }
            let (rest, mut items) = self.expressions(inside)?;
            if items.len() > 1 || self.next(rest, keyword("for")).is_none() {
                return Ok((rest, ExprKind::List(items)));
            }
            let (rest, clauses) = self.clauses(rest)?;
            Ok((rest, ExprKind::Comprehension(Box::new(items.remove(0)), clauses)))
        })
    }

    /// Each clause runs inside the one before it, and so counts as nested.
    fn clauses(&self, input: &'a str) -> Parsed<'a, Vec<Clause>> {
        let (rest, clause) = if let Some((rest, _)) = self.next(input, keyword("for")) {
            let (rest, (name, items)) = self.for_head(rest)?;
            (rest, Clause::For(name, items))
        } else if let Some((rest, _)) = self.next(input, keyword("if")) {
            let (rest, condition) = self.expression(rest)?;
            (rest, Clause::If(condition))
        } else {
            return Ok((input, Vec::new()));
        };
        let (rest, mut clauses) = self.nested(input, self.context.get(), || self.clauses(rest))?;
        clauses.insert(0, clause);
        Ok((rest, clauses))
    }

    /// `input` starts with `{`.
    pub(super) fn record(&self, input: &'a str) -> Parsed<'a, ExprKind> {
        self.bracketed(input, '}', |mut rest| {
            let (mut fields, mut keys) = (Vec::new(), FxHashSet::default());
            while !rest.starts_with('}') {
                let (after, [key, value]) = self.field(rest)?;
                let twin = key.constant_text().filter(|name| !keys.insert(name.to_string()));
                if let Some(name) = twin {
                    let cause = format!("two fields are named {}", quote(&**name));
                    return fail(Error::syntax(cause).at(key.span));
                }
                fields.push([key, value]);
                rest = match self.next(after, char(',')) {
                    Some((after, _)) => after,
                    None if self.skip_space(after).starts_with('}') => self.skip_space(after),
                    None => return fail(self.expected("`,` or `}`", self.skip_space(after))),
                };
            }
            Ok((rest, ExprKind::Record(fields)))
        })
    }

    fn field(&self, input: &'a str) -> Parsed<'a, [Expr; 2]> {
        const FORM: &str = "a record is written `{name: \"Ann\", \"best word\": \"cell\"}`";
        let (rest, key) = match token::word(input) {
            Ok((rest, word)) => self.finish(input, rest, ExprKind::Literal(word.into()))?,
            Err(_) if input.starts_with(['"', '\'', '$', '(']) => self.operand(input)?,
            Err(_) => return fail(self.expected("a field's name", input).with_help(FORM)),
        };
        let Some((rest, _)) = self.next(rest, char(':')) else {
            return fail(self.expected("`:`", self.skip_space(rest)).with_note(FORM));
        };
        let (rest, value) = self.expression(rest)?;
        Ok((rest, [key, value]))
    }
}
