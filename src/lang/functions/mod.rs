//! The built-in functions.

mod files;
mod lists;
mod numbers;
mod texts;

use super::Value;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::phrase::{count, quote, suggest_or_list};

/// What a function may know of the script that calls it.
pub(super) struct Surroundings<'a> {
    pub environment: &'a Environment,
    pub here: &'a std::path::Path,
}

#[derive(Debug)]
pub(crate) struct Function {
    /// How it is called, with a `?` after an argument that may be left out.
    pub usage: &'static str,
    body: Body,
}

#[derive(Debug)]
enum Body {
    Pure(fn(&[Value]) -> Result<Value>),
    /// Needs to know what day it is.
    Dated(fn(&[Value], &Environment) -> Result<Value>),
    /// Takes one text, a path or a pattern.
    OnFiles(fn(&str, &Surroundings) -> Result<Value>),
}

const fn pure(usage: &'static str, body: fn(&[Value]) -> Result<Value>) -> Function {
    Function { usage, body: Body::Pure(body) }
}

pub(crate) static FUNCTIONS: [Function; 21] = [
    pure("len(value)", lists::len),
    pure("keys(record)", lists::keys),
    pure("sort(list)", lists::sort),
    pure("unique(list)", lists::unique),
    pure("sum(list)", lists::sum),
    pure("min(list)", lists::min),
    pure("max(list)", lists::max),
    pure("abs(number)", numbers::abs),
    pure("round(number, digits?)", numbers::round),
    pure("number(text)", numbers::number),
    pure("text(value)", texts::text),
    pure("checksum(value)", |arguments| Ok(arguments[0].checksum().into())),
    pure("upper(text)", texts::upper),
    pure("lower(text)", texts::lower),
    pure("split(text, separator)", texts::split),
    pure("join(list, separator)", texts::join),
    pure("replace(text, old, new)", texts::replace),
    Function { usage: "date(day, days_later?)", body: Body::Dated(texts::date) },
    Function { usage: "files(pattern)", body: Body::OnFiles(files::matching) },
    Function { usage: "read(file)", body: Body::OnFiles(files::read) },
    Function { usage: "lines(file)", body: Body::OnFiles(files::lines) },
];

impl Function {
    pub fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }

    pub(super) fn named(name: &str) -> Result<&'static Self> {
        FUNCTIONS.iter().find(|function| function.name() == name).ok_or_else(|| {
            let names: Vec<_> = FUNCTIONS.iter().map(Self::name).collect();
            let error = Error::syntax(format!("there is no function {}", quote(name)));
            error.with_note("a command takes its arguments after a space").or_help(suggest_or_list(
                name,
                &names,
                "the functions are",
            ))
        })
    }

    pub(super) fn check_arity(&self, given: usize) -> Result<()> {
        let most = self.usage.matches(',').count() + 1;
        if (most - self.usage.matches('?').count()..=most).contains(&given) {
            return Ok(());
        }
        let cause = format!("`{}` does not take {}", self.name(), count(given, "argument"));
        Err(Error::syntax(cause).with_help(format!("write `{}`", self.usage)))
    }

    /// The parser has checked the number of arguments.
    pub(super) fn call(&self, arguments: &[Value], surroundings: &Surroundings) -> Result<Value> {
        match self.body {
            Body::Pure(body) => body(arguments),
            Body::Dated(body) => body(arguments, surroundings.environment),
            Body::OnFiles(body) => body(arguments[0].to_str(&quote(self.name()))?, surroundings),
        }
    }
}
