//! Tokens are the smallest pieces: spaces, names, keywords and numbers.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_till, take_while, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{not, opt, recognize};
use nom::multi::many0_count;
use nom::sequence::terminated;

use super::{Fault, Grammar, Parsed};
use crate::text::is_space;

pub(super) fn starts_name(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

pub(super) fn continues_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || unicode_normalization::char::is_combining_mark(c)
}

/// Parses the name of a variable, field or function.
pub(super) fn name(input: &str) -> Parsed<'_, &str> {
    recognize((satisfy(starts_name), take_while(continues_name))).parse(input)
}

pub(crate) fn is_name(text: &str) -> bool {
    matches!(name(text), Ok(("", _)))
}

/// Parses the name of a command or option, which may have hyphens.
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    recognize((satisfy(continues_name), take_while(|c| continues_name(c) || c == '-'))).parse(input)
}

pub(super) fn keyword<'a>(
    keyword: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = Fault> {
    terminated(tag_no_case(keyword), not(satisfy(continues_name)))
}

/// The point needs a digit after it, so that `1..5` is a range.
pub(super) fn number(input: &str) -> Parsed<'_, &str> {
    let exponent = (one_of("eE"), opt(one_of("+-")), digit1);
    recognize((digit1, opt((char('.'), digit1)), opt(exponent))).parse(input)
}

fn skip(input: &str, is_skipped: impl Fn(char) -> bool) -> &str {
    let comment = recognize((char('#'), take_till(|c| c == '\n')));
    let skipped: Parsed<_> = many0_count(alt((take_while1(is_skipped), comment))).parse(input);
    skipped.map_or(input, |(rest, _)| rest)
}

pub(super) fn skip_lines(input: &str) -> &str {
    skip(input, is_space)
}

pub(super) fn skip_separators(input: &str) -> &str {
    skip(input, |c| is_space(c) || c == ';')
}

impl<'a> Grammar<'a> {
    /// Skips spaces and a comment, and in brackets newlines too.
    pub(super) fn skip_space(&self, input: &'a str) -> &'a str {
        if input.starts_with(|c: char| c.is_ascii_graphic() && c != '#') {
            return input;
        }
        let in_brackets = self.context.get().in_brackets;
        skip(input, |c| is_space(c) && (in_brackets || c != '\n'))
    }

    /// If `token` comes next, gives its value and what follows it, without the spaces around it.
    pub(super) fn next<T>(
        &self,
        input: &'a str,
        mut token: impl Parser<&'a str, Output = T, Error = Fault>,
    ) -> Option<(&'a str, T)> {
        let (rest, value) = token.parse(self.skip_space(input)).ok()?;
        Some((self.skip_space(rest), value))
    }
}

pub(super) fn ends_statement(input: &str) -> bool {
    input.is_empty() || input.starts_with(['\n', ';', '}'])
}
