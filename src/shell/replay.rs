//! A command becomes a line of a replay here.

use super::command::{Form, Role, Word};
use super::request::Request;
use crate::environment::Environment;
use crate::error::{ErrorKind, Result};
use crate::lang::{Record, Value};
use crate::source::Span;
use crate::text::paths;

/// Tells whether the command, which came out so, would do the same in a replay.
pub(super) fn repeats(request: &Request, result: &Result<Record>) -> bool {
    let command = request.command();
    let reads_stdin = request.args.shares().any(|(declared, words)| {
        matches!(declared.form, Form::InputPath { reads_stdin: true, .. })
            && words.iter().any(|word| word.text == "-")
    });
    let is_path = |key| {
        command.option(key).is_ok_and(|(option, _)| matches!(option.form, Form::InputPath { .. }))
    };
    let names_file = request.call.options.iter().any(|setting| is_path(&setting.key));
    let failed_by_surroundings = result.as_ref().is_err_and(|error| {
        !matches!(error.kind(), ErrorKind::Rule | ErrorKind::Usage)
            || command.takes_file()
            || names_file
            || command.role == Role::TimeTravel
    });
    command.is_replayed && !reads_stdin && !failed_by_surroundings
}

pub(super) fn line(request: &Request, environment: &Environment) -> String {
    let (name, arguments) = request.call.arguments.split_at(request.name_length);
    let mut words = vec![request.call.name.to_owned()];
    words.extend(name.iter().map(|word| word.value.to_string()));
    for (place, argument) in arguments.iter().enumerate() {
        let form = request.args.declaration_at(place).map_or(Form::Text, |declared| declared.form);
        words.push(match form {
            Form::Pattern => argument.value.literal(),
            _ => written(&anchored(&argument.value, &form, environment)),
        });
    }
    for setting in &request.call.options {
        if let Ok((option, _)) = request.command().option(&setting.key)
            && option.is_replayed
        {
            let value = anchored(&setting.value.value, &option.form, environment);
            words.push(format!("{}={}", setting.key, written(&value)));
        }
    }
    words.join(" ")
}

/// What is declared as a file gets its whole path, since a replay may run in another folder, and
/// a built-in list gets its edition.
fn anchored(value: &Value, form: &Form, environment: &Environment) -> Value {
    let Form::InputPath { builtin, .. } = form else { return value.clone() };
    if let Value::List(items) = value {
        return Value::list(items.iter().map(|item| anchored(item, form, environment)));
    }
    let Ok(Word { text, .. }) = Word::of(value, Span::default()) else { return value.clone() };
    builtin(&text).map_or_else(|| paths::to_text(environment.locate(&text)).into(), Value::from)
}

/// Text goes bare only if nothing in it could be taken for syntax.
fn written(value: &Value) -> String {
    let is_harmless = |c: char| c.is_alphanumeric() || "-./:,".contains(c);
    let is_bare =
        |text: &str| text.starts_with(char::is_alphanumeric) && text.chars().all(is_harmless);
    match value {
        Value::Text(text) if is_bare(text) => text.to_string(),
        Value::Text(_) | Value::List(_) => value.literal(),
        _ => format!("({})", value.literal()),
    }
}
