//! A word is an argument, or an option's value, before it is read as its type.

use std::fmt;

use super::Form;
use crate::error::{Error, Result};
use crate::lang::{Argument, Value};
use crate::phrase::{join, quote, series, suggest};
use crate::source::Span;

/// A word knows where in the script it stands.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    pub text: String,
    /// A literal is spelled out in the script, and so cannot be a stranger's text.
    pub is_literal: bool,
    span: Span,
    /// This stands in place of the text, for a type that takes its value whole.
    pub(super) whole: Option<Value>,
}

impl Word {
    /// A list becomes its items with spaces between them.
    pub(in crate::shell) fn of(value: &Value, span: Span) -> Result<Self> {
        Ok(Self { text: as_text(value).map_err(|error| error.at(span))?, span, ..Self::default() })
    }

    /// Makes one word, as a type of this `form` takes it.
    pub(super) fn for_form(argument: &Argument, form: Form) -> Result<Self> {
        let Argument { value, span, is_bare, is_literal } = argument;
        match form {
            Form::Whole => {
                let (text, whole) = (value.brief(60), Some(value.clone()));
                Ok(Self { text, span: *span, whole, ..Self::default() })
            }
            // Bare, some patterns would parse and others would not, or would mean something else.
            Form::Pattern if *is_bare || !matches!(value, Value::Text(_)) => {
                let example = if *is_bare { format!("'{value}'") } else { "'^[a-c].*ing$'".into() };
                let error = Error::usage("a pattern is text, and needs quotes");
                Err(error.with_help(format!("write it as {}", quote(example))).at(*span))
            }
            _ => Ok(Self { is_literal: *is_literal, ..Self::of(value, *span)? }),
        }
    }

    /// A list gives one word for each item.
    pub(super) fn spread(argument @ Argument { value, span, .. }: &Argument) -> Result<Vec<Self>> {
        if !matches!(value, Value::List(_) | Value::Range(_)) {
            return Ok(vec![Self::for_form(argument, Form::Text)?]);
        }
        let items = value.to_list("a command").map_err(|error| error.at(*span))?;
        items.iter().map(|item| Self::of(item, *span)).collect()
    }

    pub fn join(words: &[impl AsRef<Self>], separator: &str) -> Self {
        if let [only] = words {
            return only.as_ref().clone();
        }
        let ends = words.first().zip(words.last());
        let span = ends.map(|(first, last)| first.as_ref().span.to(last.as_ref().span));
        let text = join(words.iter().map(|word| &word.as_ref().text), separator);
        Self { text, span: span.unwrap_or_default(), ..Self::default() }
    }

    /// Reads the text with `parse`, and points at this word if that fails.
    pub fn parse<T, E: Into<Error>>(&self, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T> {
        parse(&self.text).map_err(|error| self.blame(error.into()))
    }

    pub fn blame(&self, error: Error) -> Error {
        error.at(self.span)
    }

    /// Tells which of `choices` this is, in any case. `label` names the word in the message.
    pub fn choice(&self, label: &str, choices: &[&str]) -> Result<usize> {
        let chosen = choices.iter().position(|choice| choice.eq_ignore_ascii_case(&self.text));
        chosen.ok_or_else(|| {
            let listed = series(choices.iter().map(quote), "or");
            let cause = format!("{label} is {listed}, not {}", quote(&self.text));
            self.blame(Error::usage(cause).or_help(suggest(&self.text, choices)))
        })
    }

    /// Gives its words, which spaces or commas may part.
    pub fn pieces(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.split(|c: char| c.is_whitespace() || c == ',').filter(|piece| !piece.is_empty())
    }
}

fn as_text(value: &Value) -> Result<String> {
    match value {
        Value::Null | Value::Record(_) => Err(value.unfit("a command", "text, a number or a list")),
        Value::List(items) => Ok(items.iter().map(as_text).collect::<Result<Vec<_>>>()?.join(" ")),
        _ => Ok(value.as_int().map_or_else(|| value.to_string(), |whole| whole.to_string())),
    }
}

impl From<&str> for Word {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl AsRef<Self> for Word {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
