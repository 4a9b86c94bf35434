//! This module parses expressions, from the loosest operator to the tightest.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{char, space1};
use nom::combinator::{opt, value, verify};
use nom::sequence::preceded;

use super::token::{self, keyword};
use super::{Context, Fault, Grammar, KEYWORDS, Parsed, fail};
use crate::error::Error;
use crate::lang::Value;
use crate::lang::ast::{Comparison, Connective, Expr, ExprKind, Operator};
use crate::lang::functions::Function;
use crate::lang::limits::MAX_CHAIN;
use crate::phrase::quote;

fn comparison_operator(input: &str) -> Parsed<'_, Comparison> {
    alt((
        value(Comparison::Equal, tag("==")),
        value(Comparison::NotEqual, tag("!=")),
        value(Comparison::LessOrEqual, tag("<=")),
        value(Comparison::GreaterOrEqual, tag(">=")),
        value(Comparison::Less, tag("<")),
        value(Comparison::Greater, tag(">")),
        value(Comparison::In, keyword("in")),
        value(Comparison::NotIn, (keyword("not"), space1, keyword("in"))),
    ))
    .parse(input)
}

fn sum_operator(input: &str) -> Parsed<'_, Operator> {
    alt((value(Operator::Add, char('+')), value(Operator::Subtract, char('-')))).parse(input)
}

fn product_operator(input: &str) -> Parsed<'_, Operator> {
    alt((
        value(Operator::Multiply, char('*')),
        value(Operator::Divide, char('/')),
        value(Operator::Remainder, char('%')),
    ))
    .parse(input)
}

type OperandParser<'a> = fn(&Grammar<'a>, &'a str) -> Parsed<'a, Expr>;

impl<'a> Grammar<'a> {
    pub(super) fn expression(&self, input: &'a str) -> Parsed<'a, Expr> {
        self.logic(input, Connective::Or, Self::conjunction)
    }

    /// Parses one or more expressions, parted by commas. In brackets the last may have a comma too.
    pub(super) fn expressions(&self, mut input: &'a str) -> Parsed<'a, Vec<Expr>> {
        let mut all = Vec::new();
        loop {
            let (rest, expr) = self.expression(input)?;
            all.push(expr);
            match self.next(rest, char(',')) {
                Some((rest, _)) if rest.starts_with([']', ')']) => return Ok((rest, all)),
                Some((rest, _)) => input = rest,
                None => return Ok((rest, all)),
            }
        }
    }

    fn conjunction(&self, input: &'a str) -> Parsed<'a, Expr> {
        self.logic(input, Connective::And, Self::negation)
    }

    fn logic(
        &self,
        input: &'a str,
        connective: Connective,
        operand: OperandParser<'a>,
    ) -> Parsed<'a, Expr> {
        let (rest, first) = operand(self, input)?;
        let operator = |input| keyword(connective.into()).parse(input);
        let (rest, others) = self.chain(rest, operator, operand)?;
        if others.is_empty() {
            return Ok((rest, first));
        }
        let operands = std::iter::once(first).chain(others.into_iter().map(|(_, expr)| expr));
        self.finish(input, rest, ExprKind::Logic(connective, operands.collect()))
    }

    /// Parses the operators and operands that follow a first operand.
    fn chain<O>(
        &self,
        mut input: &'a str,
        operator: impl Fn(&'a str) -> Parsed<'a, O>,
        operand: OperandParser<'a>,
    ) -> Parsed<'a, Vec<(O, Expr)>> {
        let mut links = Vec::new();
        while let Some((rest, operator)) = self.next(input, &operator) {
            self.check_chain(links.len() + 1, rest)?;
            let (rest, expr) = operand(self, rest)?;
            links.push((operator, expr));
            input = rest;
        }
        Ok((input, links))
    }

    fn check_chain(&self, length: usize, at: &'a str) -> Result<(), nom::Err<Fault>> {
        if length >= MAX_CHAIN {
            let cause = format!("this chain is longer than the limit of {MAX_CHAIN} terms");
            return fail(Error::limit(cause).at(self.point(at)));
        }
        Ok(())
    }

    fn negation(&self, input: &'a str) -> Parsed<'a, Expr> {
        let Some((rest, _)) = self.next(input, keyword("not")) else {
            return self.comparison(input);
        };
        let (rest, operand) = self.nested(input, self.context.get(), || self.negation(rest))?;
        self.finish(input, rest, ExprKind::Not(Box::new(operand)))
    }

    fn comparison(&self, input: &'a str) -> Parsed<'a, Expr> {
        let (rest, left) = self.range(input)?;
        let Some((rest, comparison)) = self.next(rest, comparison_operator) else {
            return Ok((rest, left));
        };
        let (rest, right) = self.range(rest)?;
        if self.next(rest, comparison_operator).is_some() {
            let error = Error::syntax("comparisons do not chain")
                .with_help("join two with `and`, or use `in 1..5`");
            return fail(error.at(self.point(self.skip_space(rest))));
        }
        self.finish(input, rest, ExprKind::Compare(comparison, Box::new([left, right])))
    }

    fn range(&self, input: &'a str) -> Parsed<'a, Expr> {
        let may_be_open = self.context.get().in_index;
        let end = |at: &'a str, is_left_out: bool, index: i64| match may_be_open && is_left_out {
            true => self.finish(at, at, ExprKind::Literal(index.into())),
            false => self.sum(at),
        };
        let (rest, first) = end(input, input.starts_with(".."), 0)?;
        let Some((rest, _)) = self.next(rest, tag("..")) else { return Ok((rest, first)) };
        let (rest, last) = end(rest, rest.starts_with(']'), -1)?;
        self.finish(input, rest, ExprKind::Range(Box::new([first, last])))
    }

    fn sum(&self, input: &'a str) -> Parsed<'a, Expr> {
        self.arithmetic(input, sum_operator, Self::product)
    }

    fn product(&self, input: &'a str) -> Parsed<'a, Expr> {
        self.arithmetic(input, product_operator, Self::unary)
    }

    fn arithmetic(
        &self,
        input: &'a str,
        operator: fn(&str) -> Parsed<Operator>,
        operand: OperandParser<'a>,
    ) -> Parsed<'a, Expr> {
        let (rest, first) = operand(self, input)?;
        let (rest, others) = self.chain(rest, operator, operand)?;
        if others.is_empty() {
            return Ok((rest, first));
        }
        self.finish(input, rest, ExprKind::Arithmetic(Box::new(first), others))
    }

    fn unary(&self, input: &'a str) -> Parsed<'a, Expr> {
        let Some((rest, _)) = self.next(input, char('-')) else { return self.operand(input) };
        let (rest, operand) = self.nested(input, self.context.get(), || self.unary(rest))?;
        self.finish(input, rest, ExprKind::Negate(Box::new(operand)))
    }

    /// Parses a value with its `.field` and `[index]` steps.
    pub(super) fn operand(&self, input: &'a str) -> Parsed<'a, Expr> {
        let (rest, atom) = self.atom(input)?;
        self.steps(rest, atom)
    }

    pub(super) fn steps(&self, input: &'a str, base: Expr) -> Parsed<'a, Expr> {
        let (rest, steps) = self.path(input)?;
        if steps.is_empty() {
            return Ok((rest, base));
        }
        let span = base.span.to(self.span(rest, rest));
        Ok((rest, Expr { kind: ExprKind::Access(Box::new(base), steps), span }))
    }

    /// Parses any number of `.field` and `[index]` steps.
    pub(super) fn path(&self, mut input: &'a str) -> Parsed<'a, Vec<Expr>> {
        let mut steps = Vec::new();
        loop {
            let field =
                opt(preceded(char('.'), take_while1(token::continues_name))).parse(input)?;
            let (rest, step) = match field {
                (rest, Some(field)) => self.finish(input, rest, ExprKind::Literal(field.into()))?,
                _ if input.starts_with('[') => {
                    let context =
                        Context { in_brackets: true, in_index: true, ..self.context.get() };
                    self.enclosed(input, ']', context, |inside| self.expression(inside))?
                }
                _ => return Ok((input, steps)),
            };
            self.check_chain(steps.len(), input)?;
            steps.push(step);
            input = rest;
        }
    }

    fn atom(&self, input: &'a str) -> Parsed<'a, Expr> {
        match input.chars().next() {
            Some('"' | '\'') => self.quoted(input),
            Some('$') => self.variable(input),
            Some('(') => self.group(input),
            Some('[') => self.list(input).and_then(|(rest, kind)| self.finish(input, rest, kind)),
            Some('{') => self.record(input).and_then(|(rest, kind)| self.finish(input, rest, kind)),
            // In `.score` the point is left in place, to be read as the first step.
            Some('.') if input[1..].starts_with(token::starts_name) => {
                self.finish(input, input, ExprKind::LastResult)
            }
            Some('.') if !input[1..].starts_with(|c: char| c == '.' || c.is_ascii_digit()) => {
                self.finish(input, &input[1..], ExprKind::LastResult)
            }
            Some('0'..='9') => self.number(input),
            Some(c) if token::starts_name(c) => self.named(input),
            _ => fail(self.expected("a value", input)),
        }
    }

    pub(super) fn variable(&self, input: &'a str) -> Parsed<'a, Expr> {
        match token::name(&input[1..]) {
            Ok((rest, name)) => self.finish(input, rest, ExprKind::Variable(name.into())),
            Err(_) => fail(self.expected("a variable's name after `$`", &input[1..])),
        }
    }

    fn number(&self, input: &'a str) -> Parsed<'a, Expr> {
        let (rest, digits) = token::number(input)?;
        let Some(number) = Value::parse_number(digits) else {
            let cause = format!("the number {} is too large: it would overflow", quote(digits));
            return fail(Error::syntax(cause).at(self.span(input, rest)));
        };
        self.finish(input, rest, ExprKind::Literal(number))
    }

    fn group(&self, input: &'a str) -> Parsed<'a, Expr> {
        let (rest, inner) = self.bracketed(input, ')', |inside| {
            let quiet = verify(token::word, |word: &str| word.eq_ignore_ascii_case("quiet"));
            let inside = self.next(inside, quiet).map_or(inside, |(rest, _)| rest);
            if !self.starts_command(inside) {
                return self.expression(inside).map(|(rest, expr)| (rest, expr.kind));
            }
            let (rest, command) = self.command(inside)?;
            if KEYWORDS.contains(&command.name.as_str()) {
                let cause =
                    format!("`{}` has no result, so it cannot stand in parentheses", command.name);
                return fail(Error::syntax(cause).at(command.name_span));
            }
            Ok((rest, ExprKind::Command(command)))
        })?;
        self.finish(input, rest, inner)
    }

    /// Parses `true`, `false`, `null`, or a call of a function.
    fn named(&self, input: &'a str) -> Parsed<'a, Expr> {
        let (rest, name) = token::name(input)?;
        let span = self.span(input, rest);
        let constant = match name.to_lowercase().as_str() {
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            "null" => Value::Null,
            lower if rest.starts_with('(') => {
                let function = Function::named(lower).or_else(|error| fail(error.at(span)))?;
                let (rest, arguments) = self.bracketed(rest, ')', |inside| {
                    if inside.starts_with(')') {
                        Ok((inside, Vec::new()))
                    } else {
                        self.expressions(inside)
                    }
                })?;
                function
                    .check_arity(arguments.len())
                    .or_else(|error| fail(error.at(self.span(input, rest))))?;
                return self.finish(input, rest, ExprKind::Function(function, arguments));
            }
            _ => {
                let name = crate::phrase::clip(name, 30);
                let help = format!(
                    "write `${name}` for a variable, `\"{name}\"` for text, or `({name})` for a command's result"
                );
                return fail(self.expected("a value", input).with_help(help));
            }
        };
        self.finish(input, rest, ExprKind::Literal(constant))
    }
}
