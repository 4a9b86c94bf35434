//! Unknown commands and options are found here without running anything.

use rustc_hash::FxHashSet;

use super::Registry;
use super::command::Form;
use super::lookup::{Lookup, MOST_NAME_ARGUMENTS, NotFound};
use crate::error::{Error, Result};
use crate::lang::{Command, Mention, Scope, Script, outline};

/// An extent tells whether more of the program may still come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    /// The `def`s of a line at the prompt, or of a sourced file, may call commands that come later.
    Part,
}

pub(super) fn commands_exist(
    script: &Script,
    registry: &'static Registry,
    scope: &Scope,
    extent: Extent,
) -> Result<()> {
    let first = lookups(script, registry, scope, extent).find_map(|(_, lookup)| lookup.err());
    first.map_or(Ok(()), |error| Err(error.in_source(&script.source, &[])))
}

/// Gives every unknown command and option, in the order of the text.
pub(crate) fn lint(script: &Script, registry: &'static Registry) -> Vec<Error> {
    let scope = Scope::default();
    let lookups = lookups(script, registry, &scope, Extent::Whole);
    let errors = lookups.flat_map(|(command, lookup)| match lookup {
        Ok(lookup) => unknown_options(command, &lookup),
        Err(error) => vec![error],
    });
    errors.map(|error| error.in_source(&script.source, &[])).collect()
}

/// Tells whether the script may write files, and has nothing that could make it pass as a test.
pub(crate) fn only_writes(script: &Script, registry: &'static Registry) -> bool {
    let mut writes = false;
    for mention in outline(script).flatten() {
        match mention {
            Mention::Check | Mention::Source => return false,
            Mention::Definition(_) => {}
            Mention::Command { command, .. } => writes |= writes_file(command, registry),
        }
    }
    writes
}

fn writes_file(call: &Command, registry: &'static Registry) -> bool {
    let Ok(lookup) = look_up(call, registry, std::iter::empty()) else { return false };
    lookup.candidates.iter().any(|entry| {
        let given = call.options.iter().filter_map(|option| entry.command.option(&option.key).ok());
        let declared = entry.command.arguments.iter().map(|argument| argument.form);
        let mut forms = declared.chain(given.map(|(option, _)| option.form));
        forms.any(|form| matches!(form, Form::OutputPath))
    })
}

/// Which game will be current is not known, so an option that any of the games has will do.
fn unknown_options(command: &Command, lookup: &Lookup) -> Vec<Error> {
    let unknown = command.options.iter().filter_map(|option| {
        let refusals =
            lookup.candidates.iter().map(|entry| entry.command.option(&option.key).err());
        let refusals: Vec<_> = refusals.collect::<Option<_>>()?;
        let most_helpful = refusals.into_iter().min_by_key(|refusal| !refusal.has_suggestion)?;
        Some(most_helpful.error.at(option.key_span))
    });
    unknown.collect()
}

fn look_up<'a>(
    command: &Command,
    registry: &'static Registry,
    others: impl Iterator<Item = &'a str>,
) -> Result<Lookup, NotFound> {
    let leading = command.arguments.iter().take(MOST_NAME_ARGUMENTS);
    let words: Vec<_> =
        leading.map(|argument| argument.constant_text().map(|text| &**text)).collect();
    registry.look_up(&command.name, &words, others)
}

/// Gives each command that can only be a built-in one, with what it was found to be. A command is
/// left out if only running it will tell what it is.
fn lookups<'a>(
    script: &'a Script,
    registry: &'static Registry,
    scope: &'a Scope,
    extent: Extent,
) -> impl Iterator<Item = (&'a Command, Result<Lookup>)> {
    let defining = registry.entries().filter(|entry| entry.command.defines_commands);
    let suppliers: Vec<_> = defining.map(|entry| entry.command.name).collect();
    let mut defined: FxHashSet<&str> = FxHashSet::default();
    // This statement is the first that may bring definitions from elsewhere.
    let mut first_supplier = None;
    let mut calls = Vec::new();
    for (statement, mentions) in outline(script).enumerate() {
        for mention in mentions {
            match mention {
                Mention::Definition(name) => _ = defined.insert(name),
                Mention::Command { command, in_def } => {
                    let supplies = suppliers.contains(&command.name.as_str());
                    first_supplier = first_supplier.or(supplies.then_some(statement));
                    calls.push((statement, command, in_def));
                }
                Mention::Source => first_supplier = first_supplier.or(Some(statement)),
                Mention::Check => {}
            }
        }
    }
    calls.into_iter().filter_map(move |(statement, command, in_def)| {
        let may_be_supplied = match in_def {
            true => extent == Extent::Part || first_supplier.is_some(),
            false => first_supplier.is_some_and(|first| first <= statement),
        };
        let is_defined = defined.contains(command.name.as_str()) || scope.defines(&command.name);
        if is_defined || may_be_supplied && !registry.is_command(&command.name) {
            return None;
        }
        let others = defined.iter().copied().chain(scope.defined_commands());
        let lookup = match look_up(command, registry, others) {
            Ok(lookup) => Ok(lookup),
            Err(NotFound { error, argument: None }) => Err(error.at(command.name_span)),
            Err(NotFound { error, argument: Some(at) }) => {
                // The rest of the name may be in a variable, or the whole of it be shadowed.
                let blamed = &command.arguments[at];
                let is_certain = blamed.constant_text().is_some() && !may_be_supplied;
                is_certain.then(|| Err(error.at(blamed.span)))?
            }
        };
        Some((command, lookup))
    })
}
