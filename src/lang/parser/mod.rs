//! The parser turns text into a syntax tree with nom, by this grammar:
//!
//! ```text
#![doc = include_str!("grammar.txt")]
//! ```

mod collection;
mod command;
mod expression;
mod quoted;
mod statement;
mod token;

use std::cell::Cell;
use std::sync::Arc;

use nom::IResult;

pub(crate) use statement::{KEYWORDS, statement_words};
pub(crate) use token::is_name;

use super::ast::{Expr, ExprKind, Script};
use super::limits::{MAX_NESTING, MAX_SCRIPT_BYTES, SCRIPT_PARTS};
use crate::error::Error;
use crate::phrase::quote;
use crate::source::{Source, Span};

#[derive(Debug)]
pub(crate) struct ParseError {
    pub error: Error,
    /// A bracket is still open, so more lines could mend it.
    pub is_unfinished: bool,
}

impl From<ParseError> for Error {
    fn from(failure: ParseError) -> Self {
        failure.error
    }
}

pub(crate) fn parse(source: Source) -> Result<Script, ParseError> {
    let source = Arc::new(source);
    let (nesting, context, is_unfinished, arguments) = Default::default();
    let grammar = Grammar { source: &source, nesting, context, is_unfinished, arguments };
    let error = if source.text.len() > MAX_SCRIPT_BYTES {
        let megabytes = MAX_SCRIPT_BYTES >> 20;
        Error::limit(format!("the script is longer than the limit of {megabytes} MB"))
            .in_file(&source.name, None)
    } else if let Err(error) = SCRIPT_PARTS.check(&source.text) {
        error.in_file(&source.name, None)
    } else {
        match grammar.script(&source.text) {
            Ok((_, body)) => return Ok(Script { source, body }),
            Err(nom::Err::Failure(Fault(Some(error)))) => error,
            Err(_) => Error::syntax("this does not parse").at(Span::default()),
        }
    };
    let is_unfinished = grammar.is_unfinished.get();
    Err(ParseError { error: error.in_source(&source, &[]), is_unfinished })
}

type Parsed<'a, T> = IResult<&'a str, T, Fault>;

/// A fault holds an error, or nothing if one alternative did not match and another still may.
#[derive(Debug)]
struct Fault(Option<Error>);

impl nom::error::ParseError<&str> for Fault {
    fn from_error_kind(_: &str, _: nom::error::ErrorKind) -> Self {
        Self(None)
    }

    fn append(_: &str, _: nom::error::ErrorKind, other: Self) -> Self {
        other
    }
}

fn fail<T>(error: Error) -> Result<T, nom::Err<Fault>> {
    Err(nom::Err::Failure(Fault(Some(error))))
}

/// The context says what surrounds the text that is being parsed.
#[derive(Clone, Copy, Default)]
struct Context {
    /// Inside `(…)`, `[…]` or a record, a newline is only a space.
    in_brackets: bool,
    /// Directly inside the `[…]` of an index, a range may be open.
    in_index: bool,
    in_loop: bool,
    in_def: bool,
}

struct Grammar<'a> {
    source: &'a Arc<Source>,
    nesting: Cell<usize>,
    context: Cell<Context>,
    is_unfinished: Cell<bool>,
    /// Only spaces part a command's arguments, so they are counted as they come.
    arguments: Cell<usize>,
}

impl<'a> Grammar<'a> {
    /// Gives the span of what was consumed in getting from `start` to `rest`.
    fn span(&self, start: &str, rest: &str) -> Span {
        let length = self.source.text.len();
        Span::new(length - start.len(), length - rest.len())
    }

    fn finish(&self, start: &'a str, rest: &'a str, kind: ExprKind) -> Parsed<'a, Expr> {
        Ok((rest, Expr { kind, span: self.span(start, rest) }))
    }

    /// Gives the span of the first character of `input`.
    fn point(&self, input: &str) -> Span {
        self.span(input, &input[input.chars().next().map_or(0, char::len_utf8)..])
    }

    /// Runs `parser` one level deeper. nom has no limit of its own and would overflow the stack.
    fn nested<T>(
        &self,
        at: &'a str,
        context: Context,
        parser: impl FnOnce() -> Parsed<'a, T>,
    ) -> Parsed<'a, T> {
        if self.nesting.get() >= MAX_NESTING {
            let cause = format!("this is nested deeper than the limit of {MAX_NESTING}");
            return fail(Error::limit(cause).at(self.point(at)));
        }
        let outer = self.context.replace(context);
        self.nesting.update(|depth| depth + 1);
        let parsed = parser();
        self.nesting.update(|depth| depth - 1);
        self.context.set(outer);
        parsed
    }

    /// Parses what is between the bracket that starts `input` and its `closer`.
    fn enclosed<T>(
        &self,
        input: &'a str,
        closer: char,
        context: Context,
        contents: impl FnOnce(&'a str) -> Parsed<'a, T>,
    ) -> Parsed<'a, T> {
        let parsed = self.nested(input, context, || {
            let (rest, parsed) = contents(self.skip_space(&input[1..]))?;
            let rest = self.skip_space(rest);
            match rest.strip_prefix(closer) {
                Some(rest) => Ok((rest, parsed)),
                None => fail(self.expected(&format!("`{closer}`"), rest)),
            }
        });
        let is_at_end = |span: Span| span.range().start == self.source.text.len();
        match parsed {
            Err(nom::Err::Failure(Fault(Some(error)))) if error.span().is_some_and(is_at_end) => {
                self.is_unfinished.set(true);
                let error = Error::syntax(format!("this `{}` is never closed", &input[..1]));
                fail(error.with_help(format!("end it with `{closer}`")).at(self.point(input)))
            }
            parsed => parsed,
        }
    }

    fn bracketed<T>(
        &self,
        input: &'a str,
        closer: char,
        contents: impl FnOnce(&'a str) -> Parsed<'a, T>,
    ) -> Parsed<'a, T> {
        let context = Context { in_brackets: true, in_index: false, ..self.context.get() };
        self.enclosed(input, closer, context, contents)
    }

    /// Makes an error such as "expected `{`, found `print`".
    fn expected(&self, what: &str, input: &'a str) -> Error {
        let (found, span) = match token::name(input) {
            Ok((rest, word)) => (quote(word), self.span(input, rest)),
            Err(_) => match input.chars().next() {
                None | Some('\n') => ("the end of the line".into(), self.span(input, input)),
                Some(c) => (format!("`{c}`"), self.point(input)),
            },
        };
        let help = match input.chars().next() {
            Some('=') => Some("`==` compares, and `let name = …` assigns"),
            Some('&' | '|' | '!') => Some("the logical operators are `and`, `or` and `not`"),
            Some('“' | '”' | '‘' | '’') => Some("use straight quotes, \" or '"),
            _ => None,
        };
        let cause = format!("expected {what}, found {found}");
        Error::syntax(cause).or_help(help.map(Into::into)).at(span)
    }
}
