//! A command as a line of a replay.

use crate::base::environment::Environment;
use crate::base::error::{ErrorKind, Result};
use crate::base::paths;
use crate::commands::{Command, Role};
use crate::lang::{Argument, Call, Record, Value};

/// Whether the command, which came out so, would do the same in a replay.
pub(super) fn repeats(
    call: &Call,
    command: &Command,
    outcome: &Result<Record>,
    environment: &Environment,
) -> bool {
    let is_stdin = |argument: &Argument| matches!(argument.value.to_str(""), Ok("-"));
    let reads_stdin = command.takes_file() && call.arguments.iter().any(is_stdin);
    let depends_on_surroundings = outcome.as_ref().is_err_and(|error| {
        !matches!(error.kind(), ErrorKind::Rule | ErrorKind::Usage)
            || command.takes_file()
            || command.role == Role::TimeTravel
    });
    command.is_replayed && !reads_stdin && !depends_on_surroundings && !environment.is_time_up
}

/// The first `named` arguments are part of the command's name.
pub(super) fn line(
    call: &Call,
    command: &Command,
    named: usize,
    environment: &Environment,
) -> String {
    let (name, arguments) = call.arguments.split_at(named);
    let mut words = vec![call.name.to_owned()];
    words.extend(name.iter().map(|word| word.value.to_string()));
    words.extend(arguments.iter().map(|argument| match command.takes_file() {
        true => written(&anchored(&argument.value, environment)),
        false => written(&argument.value),
    }));
    let options =
        call.options.iter().filter(|option| !["out", "force"].contains(&option.key.as_str()));
    words.extend(options.map(|option| format!("{}={}", option.key, written(&option.value.value))));
    words.join(" ")
}

/// A file's whole path, since a replay may run in another folder.
fn anchored(value: &Value, environment: &Environment) -> Value {
    match value {
        Value::List(items) => Value::list(items.iter().map(|item| anchored(item, environment))),
        // A bare name such as `large` is a built-in one, even if a file has it too.
        Value::Text(name)
            if environment.locate(name).is_file() && !crate::commands::is_builtin_name(name) =>
        {
            paths::to_text(environment.locate(name)).into()
        }
        _ => value.clone(),
    }
}

/// Text goes bare only if nothing in it could be taken for syntax.
fn written(value: &Value) -> String {
    match value {
        Value::Text(text)
            if text.starts_with(char::is_alphanumeric)
                && text.chars().all(|c| c.is_alphanumeric() || "-./:,".contains(c)) =>
        {
            text.to_string()
        }
        Value::Text(_) | Value::List(_) => value.literal(),
        _ => format!("({})", value.literal()),
    }
}
