//! A command as a line of a replay.

use crate::commands::{Command, Role};
use crate::environment::Environment;
use crate::error::{ErrorKind, Result};
use crate::lang::{Argument, Call, Record, Value};
use crate::paths;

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
    let is_late = environment.is_time_up && command.name == "guess";
    command.is_replayed && !reads_stdin && !depends_on_surroundings && !is_late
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
    let files_in = command.takes_file().then_some(environment);
    words.extend(arguments.iter().map(|argument| written(&argument.value, files_in)));
    let options =
        call.options.iter().filter(|option| !["out", "force"].contains(&option.key.as_str()));
    words.extend(options.map(|option| {
        let takes_file = command.option(&option.key).is_ok_and(|(option, _)| option.takes_file());
        format!(
            "{}={}",
            option.key,
            written(&option.value.value, takes_file.then_some(environment))
        )
    }));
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

/// Text goes bare only if nothing in it could be taken for syntax. With `files_in`, it may name files.
fn written(value: &Value, files_in: Option<&Environment>) -> String {
    let value = &files_in.map_or_else(|| value.clone(), |environment| anchored(value, environment));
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
