//! A command as a line of a replay.

use crate::base::environment::Environment;
use crate::commands::Command;
use crate::lang::{Call, Record, Value};

/// None for a command that a replay is better without. The first `named` arguments are part of
/// the command's name.
pub(super) fn line(
    call: &Call,
    command: &Command,
    named: usize,
    result: &Record,
    environment: &Environment,
) -> Option<String> {
    let (name, arguments) = call.arguments.split_at(named);
    let reads_stdin = command.arguments.contains("FILE")
        && arguments.iter().any(|argument| matches!(argument.value.to_str(""), Ok("-")));
    if !command.is_replayed || reads_stdin || environment.is_time_up {
        return None;
    }
    let mut words: Vec<_> = std::iter::once(call.name.into())
        .chain(name.iter().map(|word| word.value.to_string()))
        .collect();
    // "Today" and "the autosave" would mean others later, so the result says which they were.
    match result.get("date").or(result.get("file")) {
        Some(which) => words.push(written(which)),
        None => {
            words.extend(arguments.iter().map(
                |argument| match command.arguments.contains("FILE") {
                    true => written(&anchored(&argument.value, environment)),
                    false => written(&argument.value),
                },
            ))
        }
    }
    let options =
        call.options.iter().filter(|option| !["out", "force"].contains(&option.key.as_str()));
    words.extend(options.map(|option| format!("{}={}", option.key, written(&option.value.value))));
    Some(words.join(" "))
}

/// A file's whole path, since a replay may run in another folder.
fn anchored(value: &Value, environment: &Environment) -> Value {
    match value {
        Value::List(items) => Value::list(items.iter().map(|item| anchored(item, environment))),
        // A bare name such as `large` is a built-in one, even if a file has it too.
        Value::Text(name)
            if environment.locate(name).is_file() && !crate::commands::is_builtin_name(name) =>
        {
            environment.locate(name).to_string_lossy().into_owned().into()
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
