//! This module lists the built-in functions, and calls them.

mod files;
mod lists;
mod numbers;
mod statistics;
mod texts;

use std::cmp::Ordering::{Greater, Less};

use super::Value;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::phrase::{count, quote, suggest_or_list};
use crate::text::TableFile;

/// A function may know this much of the script that calls it.
pub(super) struct CallSite<'a> {
    pub environment: &'a Environment,
    pub here: &'a std::path::Path,
}

#[derive(Debug)]
pub(crate) struct Function {
    pub name: &'static str,
    parameters: &'static [&'static str],
    /// This last parameter may be left out.
    optional: Option<&'static str>,
    body: Body,
}

#[derive(Debug)]
enum Body {
    Pure(fn(&[Value]) -> Result<Value>),
    /// The function needs to know what day it is.
    Dated(fn(&[Value], &Environment) -> Result<Value>),
    /// The function takes one text, which is a path or a pattern.
    OnFiles(fn(&str, &CallSite) -> Result<Value>),
    /// The function takes a file's name, and perhaps the options to read it with.
    Reading(fn(&TableFile) -> Result<Value>),
}

const fn pure(
    name: &'static str,
    parameters: &'static [&'static str],
    body: fn(&[Value]) -> Result<Value>,
) -> Function {
    Function::new(name, parameters, Body::Pure(body))
}

pub(crate) static FUNCTIONS: &[Function] = &[
    pure("len", &["value"], lists::len),
    pure("keys", &["record"], lists::keys),
    pure("values", &["record"], lists::values),
    pure("get", &["value", "key", "default"], lists::get),
    pure("sort", &["list"], lists::sort).and_perhaps("field"),
    pure("reverse", &["value"], lists::reverse),
    pure("unique", &["list"], lists::unique),
    pure("tally", &["list"], lists::tally),
    pure("sum", &["list"], lists::sum),
    pure("min", &["list"], |arguments| lists::extreme(&arguments[0], "`min`", Less)),
    pure("max", &["list"], |arguments| lists::extreme(&arguments[0], "`max`", Greater)),
    pure("mean", &["list"], statistics::mean),
    pure("median", &["list"], statistics::median),
    pure("sd", &["list"], statistics::sd),
    pure("abs", &["number"], numbers::abs),
    pure("sqrt", &["number"], numbers::sqrt),
    pure("floor", &["number"], |arguments| numbers::whole(&arguments[0], "`floor`", f64::floor)),
    pure("ceil", &["number"], |arguments| numbers::whole(&arguments[0], "`ceil`", f64::ceil)),
    pure("round", &["number"], numbers::round).and_perhaps("digits"),
    pure("fixed", &["number", "digits"], numbers::fixed),
    pure("number", &["text"], numbers::number),
    pure("text", &["value"], texts::text),
    pure("pad", &["value", "width"], texts::pad),
    pure("checksum", &["value"], |arguments| Ok(arguments[0].checksum().into())),
    pure("upper", &["text"], texts::upper),
    pure("lower", &["text"], texts::lower),
    pure("trim", &["text"], texts::trim),
    pure("split", &["text", "separator"], texts::split),
    pure("join", &["list", "separator"], texts::join),
    pure("replace", &["text", "old", "new"], texts::replace),
    pure("starts_with", &["text", "start"], texts::starts_with),
    pure("ends_with", &["text", "end"], texts::ends_with),
    pure("matches", &["text", "pattern"], texts::matches),
    pure("json", &["value"], |arguments| Ok(arguments[0].to_json(false)?.into())),
    pure("from_json", &["text"], |arguments| Value::from_json(arguments[0].to_str("`from_json`")?)),
    Function::new("date", &["day"], Body::Dated(texts::date)).and_perhaps("days_later"),
    Function::new("weekday", &["day"], Body::Dated(texts::weekday)),
    Function::new("files", &["pattern"], Body::OnFiles(files::matching)),
    Function::new("stem", &["file"], Body::OnFiles(files::stem)),
    Function::new("read", &["file"], Body::Reading(files::read)).and_perhaps("options"),
    Function::new("lines", &["file"], Body::Reading(files::lines)).and_perhaps("options"),
    Function::new("csv", &["file"], Body::Reading(files::csv)).and_perhaps("options"),
];

impl Function {
    const fn new(name: &'static str, parameters: &'static [&'static str], body: Body) -> Self {
        Self { name, parameters, optional: None, body }
    }

    const fn and_perhaps(self, parameter: &'static str) -> Self {
        Self { optional: Some(parameter), ..self }
    }

    /// Shows how the function is called, with a `?` after an argument that may be left out.
    pub fn usage(&self) -> String {
        let optional = self.optional.map_or(String::new(), |name| format!(", {name}?"));
        format!("{}({}{optional})", self.name, self.parameters.join(", "))
    }

    pub(super) fn named(name: &str) -> Result<&'static Self> {
        FUNCTIONS.iter().find(|function| function.name == name).ok_or_else(|| {
            let names: Vec<_> = FUNCTIONS.iter().map(|function| function.name).collect();
            Error::syntax(format!("there is no function {}", quote(name)))
                .with_note("a command takes its arguments after a space")
                .or_help(suggest_or_list(name, &names, "the functions are"))
        })
    }

    pub(super) fn check_arity(&self, given: usize) -> Result<()> {
        let least = self.parameters.len();
        let most = least + usize::from(self.optional.is_some());
        if (least..=most).contains(&given) {
            return Ok(());
        }
        let cause = format!("`{}` does not take {}", self.name, count(given, "argument"));
        Err(Error::syntax(cause).with_help(format!("write `{}`", self.usage())))
    }

    /// The parser has checked the number of arguments.
    pub(super) fn call(&self, arguments: &[Value], site: &CallSite) -> Result<Value> {
        match self.body {
            Body::Pure(body) => body(arguments),
            Body::Dated(body) => body(arguments, site.environment),
            Body::OnFiles(body) => body(arguments[0].to_str(&quote(self.name))?, site),
            Body::Reading(body) => {
                let options = arguments.get(1).map(files::read_options).transpose()?;
                let name = arguments[0].to_str(&quote(self.name))?;
                body(&site.environment.read_table(name, &options.unwrap_or_default())?)
            }
        }
    }
}
