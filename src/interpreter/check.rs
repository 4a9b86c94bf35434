//! Finds unknown commands and options without running anything.

use rustc_hash::FxHashSet;

use crate::commands::{Lookup, is_command, look_up};
use crate::error::{Error, Result};
use crate::lang::{Command, Mention, Scope, Script, outline};

/// Whether more of the program may still come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    /// A line at the prompt, or a sourced file: its `def`s may call commands that come later.
    Part,
}

pub(super) fn commands_exist(script: &Script, scope: &Scope, extent: Extent) -> Result<()> {
    let mut first = Ok(());
    inspect(script, scope, extent, |_, lookup| {
        if let (Ok(()), Err(error)) = (&first, lookup) {
            first = Err(error.in_source(&script.source, &[]));
        }
        first.is_ok()
    });
    first
}

/// Every unknown command and option, in the order of the text.
pub(crate) fn lint(script: &Script) -> Vec<Error> {
    let mut errors = Vec::new();
    inspect(script, &Scope::default(), Extent::Whole, |command, lookup| {
        match lookup {
            Ok(lookup) => errors.extend(unknown_options(command, &lookup)),
            Err(error) => errors.push(error),
        }
        true
    });
    errors.into_iter().map(|error| error.in_source(&script.source, &[])).collect()
}

/// Whether the script may write files, and has nothing that could make it pass as a test.
pub(crate) fn only_writes(script: &Script) -> bool {
    let mut writes = false;
    for mention in outline(script).flatten() {
        match mention {
            Mention::Check | Mention::Source => return false,
            Mention::Definition(_) => {}
            Mention::Command { command, .. } => {
                let names = command
                    .arguments
                    .first()
                    .and_then(|word| word.constant_text())
                    .map(|word| &**word);
                writes |= names
                    .into_iter()
                    .chain([&*command.name])
                    .any(|name| ["save", "export"].contains(&name))
                    || command.options.iter().any(|option| option.key == "out");
            }
        }
    }
    writes
}

/// Which game will be current is not known, so an option that any of the games has will do.
fn unknown_options(command: &Command, lookup: &Lookup) -> Vec<Error> {
    let unknown = command.options.iter().filter_map(|option| {
        let mut errors: Vec<_> = lookup
            .candidates
            .iter()
            .map(|entry| entry.command.option(&option.key).err())
            .collect::<Option<_>>()?;
        let with_suggestion =
            errors.iter().position(|error| error.help().is_some_and(|help| help.ends_with('?')));
        Some(errors.swap_remove(with_suggestion.unwrap_or(0)).at(option.key_span))
    });
    unknown.collect()
}

/// Looks up each command that can only be a built-in one, for as long as `visit` says to go on.
fn inspect(
    script: &Script,
    scope: &Scope,
    extent: Extent,
    mut visit: impl FnMut(&Command, Result<Lookup>) -> bool,
) {
    let mut defined = FxHashSet::default();
    let mut first_supplier = None;
    for (index, mentions) in outline(script).enumerate() {
        for mention in &mentions {
            match mention {
                Mention::Definition(name) => drop(defined.insert(*name)),
                Mention::Command { command, .. } if command.name != "restore" => {}
                Mention::Check => {}
                _ => first_supplier = first_supplier.or(Some(index)),
            }
        }
    }
    for (index, mentions) in outline(script).enumerate() {
        for mention in mentions {
            let Mention::Command { command, in_def } = mention else { continue };
            let may_be_supplied = match in_def {
                true => extent == Extent::Part || first_supplier.is_some(),
                false => first_supplier.is_some_and(|first| first <= index),
            };
            let is_defined =
                defined.contains(command.name.as_str()) || scope.defines(&command.name);
            if is_defined || may_be_supplied && !is_command(&command.name) {
                continue;
            }
            let words: Vec<_> = command
                .arguments
                .iter()
                .take(3)
                .map(|argument| argument.constant_text().map(|text| &**text))
                .collect();
            let lookup = match look_up(
                &command.name,
                &words,
                defined.iter().copied().chain(scope.defined_commands()),
            ) {
                Ok(lookup) => Ok(lookup),
                Err((error, 0)) => Err(error.at(command.name_span)),
                // The rest of the name is in a variable, or the whole of it may be shadowed.
                Err((_, word)) if words[word - 1].is_none() || may_be_supplied => continue,
                Err((error, word)) => Err(error.at(command.arguments[word - 1].span)),
            };
            if !visit(command, lookup) {
                return;
            }
        }
    }
}
