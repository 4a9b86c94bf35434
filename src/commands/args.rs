//! A command's arguments and options as text, checked against what it declares.

use super::prelude::*;
use crate::bounds::Bounds;
use crate::lang::{Argument, Setting};
use crate::phrase::suggest;
use crate::source::Span;

#[derive(Clone, Debug)]
pub(crate) struct Arg {
    pub text: String,
    span: Span,
}

impl Arg {
    /// Reads the text with `parse`, and points at this argument if that fails.
    pub fn parse<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(&self.text).map_err(|error| error.at(self.span))
    }

    /// `what` names the argument in the message.
    pub fn number(&self, what: &str, least: u64, most: u64) -> Result<u64> {
        self.parse(|text| {
            let number = text.parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| {
                Error::usage(format!(
                    "{what} is a whole number from {least} to {most}, not {}",
                    quote(text)
                ))
            })
        })
    }

    /// The one of `choices` that this is, in any case.
    pub fn choice(&self, what: &str, choices: &[&'static str]) -> Result<&'static str> {
        self.parse(|text| {
            choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(text)).ok_or_else(
                || {
                    let cause = format!(
                        "{what} is {}, not {}",
                        series(choices.iter().map(quote), "or"),
                        quote(text)
                    );
                    Error::usage(cause).or_help(suggest(text, choices))
                },
            )
        })
    }
}

#[derive(Debug)]
pub(crate) struct Args {
    positional: Vec<Arg>,
    options: Vec<(&'static str, OptionValue)>,
    has_no_arguments: bool,
}

#[derive(Debug)]
enum OptionValue {
    Number(u64),
    Range(Bounds),
    Choice(&'static str),
    Text(Arg),
}

impl Args {
    pub fn new(
        command: &'static Command,
        arguments: &[Argument],
        settings: &[Setting<Argument>],
    ) -> Result<Self> {
        let mut options = Vec::new();
        for setting in settings {
            let (option, name) =
                command.option(&setting.key).map_err(|error| error.at(setting.key_span))?;
            if options.iter().any(|(given, _)| *given == name) {
                return Err(Error::usage(format!("`{name}=` is given twice")).at(setting.key_span));
            }
            options.push((name, option_value(option.kind, name, &setting.value)?));
        }
        let mut positional = Vec::new();
        for argument in arguments {
            positional.extend(spread(argument)?);
        }

        let arity = command.arity();
        let misuse =
            |cause: String| Error::usage(cause).with_help(format!("write `{}`", command.usage()));
        if let Some(extra) = positional.get(*arity.end()) {
            return Err(misuse(format!("`{}` does not take {}", command.name, quote(&extra.text)))
                .at(extra.span));
        }
        // `guess .pangrams` is fine when there are none.
        let is_empty_list = !arguments.is_empty() && *arity.end() == usize::MAX;
        if positional.len() < *arity.start() && !is_empty_list {
            return Err(misuse(format!("`{}` needs {}", command.name, command.arguments)));
        }
        Ok(Self { positional, options, has_no_arguments: arguments.is_empty() })
    }

    /// Whether the command was written alone.
    pub fn is_bare(&self) -> bool {
        self.has_no_arguments && self.options.is_empty()
    }

    /// An empty list is an argument, though it gives no items.
    pub fn has_no_arguments(&self) -> bool {
        self.has_no_arguments
    }

    pub fn all(&self) -> &[Arg] {
        &self.positional
    }

    pub fn first(&self) -> Option<&Arg> {
        self.positional.first()
    }

    /// All the arguments as one.
    pub fn joined(&self, separator: &str) -> Arg {
        join_args(&self.positional, separator)
    }

    fn option(&self, name: &str) -> Option<&OptionValue> {
        self.options.iter().find(|(given, _)| *given == name).map(|(_, value)| value)
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        if let OptionValue::Number(number) = self.option(name)? { Some(*number) } else { None }
    }

    pub fn choice(&self, name: &str) -> Option<&'static str> {
        if let OptionValue::Choice(choice) = self.option(name)? { Some(choice) } else { None }
    }

    pub fn range(&self, name: &str) -> Option<Bounds> {
        if let OptionValue::Range(range) = self.option(name)? { Some(*range) } else { None }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.choice(name).map(|choice| choice == "true")
    }

    pub fn text(&self, name: &str) -> Option<&Arg> {
        if let OptionValue::Text(text) = self.option(name)? { Some(text) } else { None }
    }
}

pub(super) fn join_args(args: &[Arg], separator: &str) -> Arg {
    let span = args.first().zip(args.last()).map(|(first, last)| first.span.to(last.span));
    Arg { text: join(args.iter().map(|arg| &arg.text), separator), span: span.unwrap_or_default() }
}

fn option_value(kind: Kind, name: &str, argument: &Argument) -> Result<OptionValue> {
    let arg = Arg {
        text: as_text(&argument.value).map_err(|error| error.at(argument.span))?,
        span: argument.span,
    };
    let what = format!("`{name}=`");
    Ok(match kind {
        Kind::Family { .. } => OptionValue::Number(arg.number(&what, 0, u16::MAX.into())?),
        Kind::Bool => OptionValue::Choice(arg.choice(&what, &["true", "false"])?),
        Kind::Choice(choices) => OptionValue::Choice(arg.choice(&what, choices)?),
        Kind::Number { least, most } => OptionValue::Number(arg.number(&what, least, most)?),
        Kind::Range => OptionValue::Range(arg.parse(Bounds::parse)?),
        Kind::Text(_) => OptionValue::Text(arg),
    })
}

/// A list gives one argument for each item.
fn spread(argument: &Argument) -> Result<Vec<Arg>> {
    let arg = |value| as_text(value).map(|text| Arg { text, span: argument.span });
    let args = match &argument.value {
        list @ (Value::List(_) | Value::Range(_)) => list.to_list("a command").and_then(|items| {
            items
                .iter()
                .map(|item| as_text(item).map(|text| Arg { text, span: argument.span }))
                .collect()
        }),
        single => arg(single).map(|arg| vec![arg]),
    };
    args.map_err(|error| error.at(argument.span))
}

fn as_text(value: &Value) -> Result<String> {
    match value {
        Value::Null | Value::Record(_) => Err(value.unfit("a command", "text, a number or a list")),
        Value::List(items) => Ok(items.iter().map(as_text).collect::<Result<Vec<_>>>()?.join(" ")),
        _ => Ok(value.as_int().map_or_else(|| value.to_string(), |whole| whole.to_string())),
    }
}
