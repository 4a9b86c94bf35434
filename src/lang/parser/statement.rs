use std::rc::Rc;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::value;

use super::token::{self, ends_statement, keyword};
use super::{Context, Grammar, Parsed, fail};
use crate::error::Error;
use crate::lang::ast::{
    Assignment, Block, Definition, Expr, Name, Operator, Statement, StatementKind,
};
use crate::phrase::quote;

/// These words begin a statement other than a command.
pub(crate) const KEYWORDS: [&str; 17] = [
    "break", "continue", "def", "else", "exit", "expect", "for", "if", "let", "print", "quiet",
    "quit", "repeat", "return", "source", "test", "while",
];

/// Gives the keywords, and the two words that start a statement but may also be names.
pub(crate) fn statement_words() -> impl Iterator<Item = &'static str> + Clone {
    KEYWORDS.into_iter().chain(["try", "catch"])
}

impl<'a> Grammar<'a> {
    pub(super) fn script(&self, input: &'a str) -> Parsed<'a, Block> {
        match self.statements(input)? {
            ("", body) => Ok(("", body)),
            (rest, _) => fail(Error::syntax("this `}` closes nothing").at(self.point(rest))),
        }
    }

    /// Stops at the end or before a `}`.
    fn statements(&self, mut input: &'a str) -> Parsed<'a, Block> {
        let mut statements = Vec::new();
        loop {
            input = token::skip_separators(input);
            if ends_statement(input) {
                return Ok((input, statements));
            }
            let (rest, statement) = self.statement(input)?;
            statements.push(statement);
            input = self.skip_space(rest);
            if !ends_statement(input) {
                return fail(self.expected("the end of the statement", input));
            }
        }
    }

    fn block(&self, input: &'a str, context: Context) -> Parsed<'a, Block> {
        let input = self.skip_space(input);
        if !input.starts_with('{') {
            return fail(self.expected("`{`", input));
        }
        self.enclosed(input, '}', context, |inside| self.statements(inside))
    }

    fn loop_body(&self, input: &'a str) -> Parsed<'a, Block> {
        self.block(input, Context { in_loop: true, ..self.context.get() })
    }

    fn statement(&self, input: &'a str) -> Parsed<'a, Statement> {
        let keyword = token::word(input).ok().and_then(|(rest, word)| {
            Some((rest, *KEYWORDS.iter().find(|keyword| keyword.eq_ignore_ascii_case(word))?))
        });
        let (rest, kind) = match keyword {
            Some((rest, keyword)) => {
                self.keyword_statement(keyword, input, self.skip_space(rest))?
            }
            None if let Some((rest, _)) = self.next(input, token::keyword("try"))
                && rest.starts_with('{') =>
            {
                self.try_and_catch(rest)?
            }
            None if self.starts_command(input) => {
                let (rest, command) = self.command(input)?;
                (rest, StatementKind::Command(command))
            }
            None => {
                let (rest, value) = self.expression(input)?;
                (rest, StatementKind::Print(vec![value]))
            }
        };
        Ok((rest, Statement { kind, span: self.span(input, rest) }))
    }

    /// The keyword is at `start`, and `input` is what follows it.
    fn keyword_statement(
        &self,
        keyword: &str,
        start: &'a str,
        input: &'a str,
    ) -> Parsed<'a, StatementKind> {
        let context = self.context.get();
        let misplaced =
            |cause: String| Error::syntax(cause).at(self.span(start, &start[keyword.len()..]));
        match keyword {
            "let" => self.assignment(input),
            "print" if ends_statement(input) => Ok((input, StatementKind::Print(Vec::new()))),
            "print" => self.expressions(input).map(|(rest, all)| (rest, StatementKind::Print(all))),
            "if" => self.conditional(input),
            "for" => {
                let (rest, (name, items)) = self.for_head(input)?;
                let (rest, body) = self.loop_body(rest)?;
                Ok((rest, StatementKind::For { name, items: Box::new(items), body }))
            }
            "while" | "repeat" => {
                let (rest, head) = self.head(input).map(|(rest, head)| (rest, Box::new(head)))?;
                let (rest, body) = self.loop_body(rest)?;
                Ok(match keyword {
                    "while" => (rest, StatementKind::While { condition: head, body }),
                    _ => (rest, StatementKind::Repeat { times: head, body }),
                })
            }
            "break" if context.in_loop => Ok((input, StatementKind::Break)),
            "continue" if context.in_loop => Ok((input, StatementKind::Continue)),
            "break" | "continue" => fail(misplaced(format!("`{keyword}` is outside a loop"))),
            "def" => self.definition(start, input),
            "return" if context.in_def => self
                .optional_expression(input)
                .map(|(rest, value)| (rest, StatementKind::Return(value))),
            "return" => fail(misplaced("`return` is outside a `def`".into())),
            "exit" | "quit" => self
                .optional_expression(input)
                .map(|(rest, code)| (rest, StatementKind::Exit(code))),
            "source" => {
                let (rest, path) = self.required_argument(input, "a file to run")?;
                Ok((rest, StatementKind::Source { path, nesting: self.nesting.get() }))
            }
            "expect" => self.expectation(input),
            "test" => {
                let (rest, name) = self.required_argument(input, "the test's name")?;
                let (rest, body) = self.block(rest, Context::default())?;
                Ok((rest, StatementKind::Test { name, body }))
            }
            "quiet" if ends_statement(input) => fail(self.expected("a command", input)),
            "quiet" => {
                let (rest, inner) = self.nested(start, context, || self.statement(input))?;
                Ok((rest, StatementKind::Quiet(Box::new(inner))))
            }
            _ => {
                let error = misplaced("this `else` follows no `if`".into());
                fail(error.with_help("put it on the same line as the `}` before it"))
            }
        }
    }

    /// Parses what comes before a block. A `{` that starts no record there is the block, come too
    /// soon.
    fn head(&self, input: &'a str) -> Parsed<'a, Expr> {
        let parsed = self.expression(input);
        let has_block =
            parsed.as_ref().is_ok_and(|(rest, _)| self.skip_space(rest).starts_with('{'));
        if input.starts_with('{') && !has_block && !self.is_unfinished.get() {
            return fail(self.expected("a value before the block", input));
        }
        parsed
    }

    fn boxed_expression(&self, input: &'a str) -> Parsed<'a, Box<Expr>> {
        self.expression(input).map(|(rest, expr)| (rest, Box::new(expr)))
    }

    fn optional_expression(&self, input: &'a str) -> Parsed<'a, Option<Box<Expr>>> {
        if ends_statement(input) {
            return Ok((input, None));
        }
        self.boxed_expression(input).map(|(rest, expr)| (rest, Some(expr)))
    }

    fn required_argument(&self, input: &'a str, what: &str) -> Parsed<'a, Box<Expr>> {
        if ends_statement(input) || input.starts_with('{') {
            return fail(self.expected(what, input));
        }
        self.argument(input).map(|(rest, argument)| (rest, Box::new(argument)))
    }

    fn new_variable(&self, input: &'a str) -> Parsed<'a, Name> {
        let Ok((rest, name)) = token::name(input) else {
            let help = input.starts_with('$').then(|| "write it without `$` here".into());
            return fail(self.expected("a variable's name", input).or_help(help));
        };
        Ok((rest, name.into()))
    }

    fn assignment(&self, input: &'a str) -> Parsed<'a, StatementKind> {
        let (rest, name) = self.new_variable(input)?;
        let name_span = self.span(input, rest);
        let (rest, steps) = self.path(rest)?;
        let sign = alt((
            value(None, tag("=")),
            value(Some(Operator::Add), tag("+=")),
            value(Some(Operator::Subtract), tag("-=")),
        ));
        let Some((rest, operator)) = self.next(rest, sign) else {
            return fail(self.expected("`=`, `+=` or `-=`", self.skip_space(rest)));
        };
        let (rest, value) = self.expression(rest)?;
        let assignment = Assignment { name, name_span, steps, operator, value };
        Ok((rest, StatementKind::Let(Box::new(assignment))))
    }

    /// `input` starts with the block after `try`.
    fn try_and_catch(&self, input: &'a str) -> Parsed<'a, StatementKind> {
        let (after_body, body) = self.block(input, self.context.get())?;
        let Some((rest, _)) = self.next(token::skip_lines(after_body), keyword("catch")) else {
            self.is_unfinished.set(token::skip_lines(after_body).is_empty());
            let error = Error::syntax("this `try` has no `catch`")
                .with_help("write `try { … } catch e { … }`");
            return fail(error.at(self.point(input)));
        };
        let (rest, error_name) = match rest.starts_with('{') {
            true => (rest, None),
            false => self.new_variable(rest).map(|(rest, name)| (rest, Some(name)))?,
        };
        let (rest, handler) = self.block(rest, self.context.get())?;
        Ok((rest, StatementKind::Try { body, error_name, handler }))
    }

    fn conditional(&self, mut input: &'a str) -> Parsed<'a, StatementKind> {
        let mut branches = Vec::new();
        let (rest, otherwise) = loop {
            let (rest, condition) = self.head(input)?;
            let (rest, body) = self.block(rest, self.context.get())?;
            branches.push((condition, body));
            let Some((rest, _)) = self.next(token::skip_lines(rest), keyword("else")) else {
                break (rest, Vec::new());
            };
            match self.next(rest, keyword("if")) {
                Some((rest, _)) => input = rest,
                None => break self.block(rest, self.context.get())?,
            }
        };
        Ok((rest, StatementKind::If { branches, otherwise }))
    }

    /// Parses `NAME in EXPR`.
    pub(super) fn for_head(&self, input: &'a str) -> Parsed<'a, (Name, Expr)> {
        let (rest, name) = self.new_variable(input)?;
        let Some((rest, _)) = self.next(rest, keyword("in")) else {
            return fail(self.expected("`in`", self.skip_space(rest)));
        };
        self.expression(rest).map(|(rest, items)| (rest, (name, items)))
    }

    fn definition(&self, keyword: &'a str, input: &'a str) -> Parsed<'a, StatementKind> {
        let (mut rest, name) = match token::word(input) {
            Ok((rest, name)) if self.starts_command(name) => (rest, name.to_lowercase()),
            _ => return fail(self.expected("a name for the command", input)),
        };
        if KEYWORDS.contains(&name.as_str()) {
            let cause = format!("`{name}` is a keyword, so it cannot name a command");
            return fail(Error::syntax(cause).at(self.span(input, rest)));
        }
        let mut parameters = indexmap::IndexSet::new();
        loop {
            let start = self.skip_space(rest);
            if ends_statement(start) || start.starts_with('{') {
                break;
            }
            let parameter;
            (rest, parameter) = self.new_variable(start)?;
            if let Some(twin) = parameters.replace(parameter) {
                let cause = format!("two parameters are named {}", quote(twin));
                return fail(Error::syntax(cause).at(self.span(start, rest)));
            }
        }
        let (rest, body) = self.block(rest, Context { in_def: true, ..Context::default() })?;
        let parameters = parameters.into_iter().collect();
        let (source, span) = (self.source.clone(), self.span(keyword, rest));
        let definition = Definition { name: name.into(), parameters, body, source, span };
        Ok((rest, StatementKind::Def(Rc::new(definition))))
    }

    fn expectation(&self, input: &'a str) -> Parsed<'a, StatementKind> {
        if let Ok((rest, _)) = keyword("error").parse(input) {
            let rest = self.skip_space(rest);
            let (rest, text) = match rest.starts_with('{') {
                true => (rest, None),
                false => {
                    self.required_argument(rest, "`{`").map(|(rest, text)| (rest, Some(text)))?
                }
            };
            let (rest, body) = self.block(rest, self.context.get())?;
            return Ok((rest, StatementKind::ExpectError { text, body }));
        }
        let (rest, condition) = self.boxed_expression(input)?;
        let Some((rest, _)) = self.next(rest, tag(",")) else {
            return Ok((rest, StatementKind::Expect { condition, message: None }));
        };
        let (rest, message) = self.boxed_expression(rest)?;
        Ok((rest, StatementKind::Expect { condition, message: Some(message) }))
    }
}
