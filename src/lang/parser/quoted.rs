use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till};
use nom::character::complete::{char, hex_digit1, one_of};
use nom::combinator::{map_opt, value};
use nom::sequence::delimited;

use super::{Context, Grammar, Parsed, fail, token};
use crate::error::Error;
use crate::lang::ast::{Expr, ExprKind};

/// Parses what follows a backslash.
fn escape(input: &str) -> Parsed<'_, char> {
    let code_point = delimited(tag("u{"), hex_digit1, char('}'));
    alt((
        value('\n', char('n')),
        value('\t', char('t')),
        value('\r', char('r')),
        one_of("\\\"'$"),
        map_opt(code_point, |hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?)),
    ))
    .parse(input)
}

impl<'a> Grammar<'a> {
    /// `input` starts with either kind of quote.
    pub(super) fn quoted(&self, input: &'a str) -> Parsed<'a, Expr> {
        let (quote, inside) = input.split_at(1);
        let (rest, kind) = if quote == "'" {
            let (rest, text) = take_till(|c| c == '\'' || c == '\n').parse(inside)?;
            (rest, ExprKind::Literal(text.into()))
        } else {
            self.interpolated(inside)?
        };
        let Some(rest) = rest.strip_prefix(quote) else {
            let error = Error::syntax("this quote is never closed").at(self.span(input, rest));
            return fail(error.with_help(format!("end it with {quote} on the same line")));
        };
        self.finish(input, rest, kind)
    }

    fn interpolated(&self, mut input: &'a str) -> Parsed<'a, ExprKind> {
        let (mut pieces, mut text) = (Vec::new(), String::new());
        let literal = |text: String, at| Expr {
            kind: ExprKind::Literal(text.into()),
            span: self.span(at, at),
        };
        loop {
            let (rest, plain) = take_till(|c| matches!(c, '"' | '\n' | '\\' | '$')).parse(input)?;
            text.push_str(plain);
            input = rest;
            if let Some(escaped) = input.strip_prefix('\\') {
                let (rest, c) = escape(escaped).or_else(|_| fail(self.unknown_escape(input)))?;
                text.push(c);
                input = rest;
            } else if let Some(after) = input.strip_prefix('$') {
                let (rest, piece) = match after.chars().next() {
                    Some('{') => self.braced(after)?,
                    Some(c) if token::starts_name(c) => self.variable(input)?,
                    _ => {
                        text.push('$');
                        input = after;
                        continue;
                    }
                };
                pieces.extend([literal(std::mem::take(&mut text), input), piece]);
                input = rest;
            } else if pieces.is_empty() {
                return Ok((input, ExprKind::Literal(text.into())));
            } else {
                pieces.push(literal(text, input));
                return Ok((input, ExprKind::Interpolation(pieces)));
            }
        }
    }

    /// Parses `{name.field}`, where the variable needs no `$` of its own, or any expression in
    /// braces.
    fn braced(&self, input: &'a str) -> Parsed<'a, Expr> {
        let (rest, piece) = self.nested(input, Context::default(), || {
            let inside = self.skip_space(&input[1..]);
            match token::name(inside) {
                Ok((rest, name)) if self.starts_command(inside) => self.steps(
                    rest,
                    Expr { kind: ExprKind::Variable(name.into()), span: self.span(inside, rest) },
                ),
                _ => self.expression(inside),
            }
        })?;
        let rest = rest.trim_start_matches(' ');
        let Some(rest) = rest.strip_prefix('}') else {
            let help = "`${…}` holds `name.field`, or an expression such as `$n + 1`";
            return fail(self.expected("`}`", rest).with_help(help));
        };
        Ok((rest, piece))
    }

    fn unknown_escape(&self, backslash: &'a str) -> Error {
        let escape: String = backslash.chars().take(2).filter(|&c| c != '\n').collect();
        let help =
            "write `\\\\` for a backslash, or use single quotes, in which nothing is escaped";
        let span = self.span(backslash, &backslash[escape.len()..]);
        Error::syntax(format!("unknown escape `{escape}`")).with_help(help).at(span)
    }
}
