use nom::Parser;
use nom::bytes::complete::take_till;
use nom::character::complete::char;
use nom::combinator::opt;
use nom::sequence::terminated;

use super::token::{self, ends_statement, starts_name};
use super::{Fault, Grammar, Parsed, fail};
use crate::error::Error;
use crate::lang::ast::{Command, Expr, ExprKind, Setting};
use crate::lang::brackets::open_brackets;
use crate::lang::limits::SCRIPT_PARTS;
use crate::phrase::quote;
use crate::text::is_space;

fn ends_argument(c: char) -> bool {
    is_space(c) || matches!(c, ';' | ')' | '{' | '}')
}

/// What starts with a bracket and does not parse may be a pattern, such as `[aeiou]+`.
fn perhaps_text(failure: nom::Err<Fault>, argument: &str) -> nom::Err<Fault> {
    let word = argument.split(|c| is_space(c) || c == ';').next().unwrap_or_default();
    let looks_like_text = open_brackets(word) == 0 && !word.contains(['"', '\'', ',']);
    let note = || {
        format!("if it is text, such as a pattern, it needs quotes: {}", quote(format!("'{word}'")))
    };
    failure.map(|Fault(error)| {
        Fault(error.map(|error| if looks_like_text { error.with_note(note()) } else { error }))
    })
}

impl<'a> Grammar<'a> {
    /// A name starts a command unless it is a value, `not`, or a function being called.
    pub(super) fn starts_command(&self, input: &'a str) -> bool {
        token::name(input).is_ok_and(|(rest, name)| {
            let is_reserved =
                ["not", "true", "false", "null"].iter().any(|word| name.eq_ignore_ascii_case(word));
            !is_reserved && !rest.starts_with('(')
        })
    }

    pub(super) fn command(&self, input: &'a str) -> Parsed<'a, Box<Command>> {
        let (mut rest, name) = token::word(input)?;
        let (name, name_span) = (name.to_lowercase(), self.span(input, rest));
        let next = self.skip_space(rest);
        if rest.starts_with(|c| !ends_argument(c)) || next.starts_with("= ") {
            return fail(self.expected("a space and the command's arguments", next));
        }
        let (mut arguments, mut options) = (Vec::new(), Vec::new());
        loop {
            let start = self.skip_space(rest);
            if ends_statement(start) || start.starts_with(')') {
                break;
            }
            if start.starts_with('{') {
                let help = match name.as_str() {
                    "catch" => "`catch` comes right after the `}` of a `try`",
                    _ => {
                        "as an argument, a record needs parentheses, `({…})`, and text such as a pattern needs quotes"
                    }
                };
                return fail(self.expected("the end of the command", start).with_help(help));
            }
            let (after_key, key) = opt(terminated(token::word, char('='))).parse(start)?;
            let (after, value) = self.argument(after_key)?;
            if self.arguments.replace(self.arguments.get() + 1) >= SCRIPT_PARTS.most {
                return fail(SCRIPT_PARTS.refusal().at(self.span(start, after)));
            }
            if let Some(key) = key {
                let key_span = self.span(start, &start[key.len()..]);
                options.push(Setting { key: key.to_lowercase(), key_span, value });
            } else {
                arguments.push(value);
            }
            rest = after;
        }
        arguments.shrink_to_fit();
        options.shrink_to_fit();
        let (span, nesting) = (self.span(input, rest), self.nesting.get());
        Ok((rest, Box::new(Command { name, name_span, arguments, options, span, nesting })))
    }

    pub(super) fn argument(&self, input: &'a str) -> Parsed<'a, Expr> {
        let mut characters = input.chars();
        let (rest, argument) = match (characters.next(), characters.next()) {
            (Some('"' | '\''), _) => self.quoted(input)?,
            (Some('(' | '['), _) => {
                self.operand(input).map_err(|failure| perhaps_text(failure, input))?
            }
            (Some('$' | '.'), Some(next)) if starts_name(next) => self.operand(input)?,
            (Some('.'), Some('[')) => self.operand(input)?,
            _ => return self.bare_word(input),
        };
        if rest.starts_with(|c| !ends_argument(c)) {
            return fail(self.needs_quotes(input, rest));
        }
        Ok((rest, argument))
    }

    fn bare_word(&self, input: &'a str) -> Parsed<'a, Expr> {
        let (rest, word) = take_till(ends_argument).parse(input)?;
        let is_variable = |at: usize| input[at + 1..].starts_with(|c| starts_name(c) || c == '{');
        let stuck = word
            .char_indices()
            .find(|&(at, c)| c == '"' || c == '(' || c == '$' && is_variable(at));
        if let Some((at, _)) = stuck {
            return fail(self.needs_quotes(input, &input[at..]));
        }
        let kind = match word {
            "." => ExprKind::LastResult,
            _ => ExprKind::BareWord(word.to_owned().into()),
        };
        self.finish(input, rest, kind)
    }

    /// The argument at `start` goes on at `joint` with something of another sort.
    fn needs_quotes(&self, start: &'a str, joint: &'a str) -> Error {
        // A function's arguments may have spaces between them.
        let line = joint.split('\n').next().unwrap_or_default();
        let mut closers = line.match_indices(')').take(20).map(|(at, _)| at);
        let call_end =
            closers.find(|&at| open_brackets(&line[..=at]) == 0).filter(|_| joint.starts_with('('));
        let rest = joint[call_end.unwrap_or(0)..].trim_start_matches(|c| !is_space(c) && c != ';');
        let whole = &start[..start.len() - rest.len()];
        let help = if joint.starts_with('(') {
            let call = quote(format!("({whole})"));
            format!("put a function in parentheses, {call}, or text in quotes")
        } else if whole.contains(['"', '\'']) {
            "put the whole argument in one pair of quotes, or a space between two arguments".into()
        } else {
            format!("put it in quotes: {}", quote(format!("\"{whole}\"")))
        };
        let cause = format!("{} is not one argument: text is stuck to a value", quote(whole));
        Error::syntax(cause).with_help(help).at(self.span(start, rest))
    }
}
