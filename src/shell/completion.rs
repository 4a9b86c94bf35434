//! The registry tells what may be typed next. That is never an answer to a puzzle.

use super::command::{Command, Role};
use super::{Registry, Session};
use crate::lang::{Scope, statement_words};

#[derive(Debug, Default)]
pub(crate) struct Completions {
    pub words: Vec<String>,
    /// This is set if a file's name would do too.
    pub takes_file: bool,
}

impl Completions {
    pub fn only(words: Vec<String>) -> Self {
        Self { words, takes_file: false }
    }

    fn add_values(&mut self, command: &Command, key: &str) {
        let Ok((option, _)) = command.option(&key.to_lowercase()) else { return };
        let values = option.form.choices().iter().chain(option.suggestions);
        self.words.extend(values.map(|value| format!("{key}={value}")));
        self.takes_file |= option.form.is_path();
    }

    fn add_arguments_and_keys(
        &mut self,
        command: &Command,
        registry: &Registry,
        session: &Session,
    ) {
        let options = command.options.iter().filter(|option| option.family.is_none());
        self.words.extend(options.map(|option| format!("{}=", option.name)));
        let mut names = Vec::new();
        for argument in command.arguments {
            names.extend(argument.form.choices());
            names.extend((argument.suggestions)(session));
            names.extend(registry.first_words().filter(|_| argument.names_commands));
        }
        if command.role == Role::SharedOrNamed {
            names.extend(registry.games.names());
        }
        self.words.extend(names.into_iter().map(String::from));
        self.takes_file |= command.takes_file();
    }
}

/// Gives the commands and keywords that a statement may start with.
pub(crate) fn statement_starts(registry: &Registry, scope: &Scope) -> Vec<String> {
    let built_in = registry.first_words().chain(statement_words()).map(String::from);
    built_in.chain(scope.defined_commands().map(String::from)).collect()
}

/// Tells what could stand where `partial` does, after the command's `earlier` words.
pub(crate) fn complete(
    earlier: &[&str],
    partial: &str,
    registry: &'static Registry,
    session: &Session,
    scope: &Scope,
) -> Completions {
    let lower: Vec<_> = earlier.iter().map(|word| word.to_lowercase()).collect();
    let words: Vec<_> =
        lower.iter().map(String::as_str).skip_while(|&word| word == "quiet").collect();
    let rest_of_name = next_words_of_names(&words, registry);
    match words[..] {
        [] => Completions::only(statement_starts(registry, scope)),
        ["source"] => Completions { words: Vec::new(), takes_file: true },
        _ if !rest_of_name.is_empty() => Completions::only(rest_of_name),
        _ => after_name(&words, partial, registry, session),
    }
}

/// Gives the words that would go on with a command's name.
fn next_words_of_names(words: &[&str], registry: &Registry) -> Vec<String> {
    let game = words.first().and_then(|word| registry.games.named(word));
    let typed = &words[usize::from(game.is_some())..];
    let mut next_words = Vec::new();
    for entry in registry.entries() {
        let may_follow = game.is_none() || entry.game == game || entry.command.follows_any_game;
        let name: Vec<_> = entry.command.name.split(' ').collect();
        if may_follow && let Some([next, ..]) = name.strip_prefix(typed) {
            next_words.push(next.to_string());
        }
    }
    next_words
}

fn after_name(
    words: &[&str],
    partial: &str,
    registry: &'static Registry,
    session: &Session,
) -> Completions {
    let mut completions = Completions::default();
    let arguments: Vec<_> = words[1..].iter().copied().map(Some).collect();
    let Ok(lookup) = registry.look_up(words[0], &arguments, std::iter::empty()) else {
        return completions;
    };
    let meant = match lookup.choose(session.current, false) {
        Ok(entry) => vec![entry],
        Err(_) => lookup.candidates,
    };
    for entry in meant {
        match partial.split_once('=') {
            Some((key, _)) => completions.add_values(&entry.command, key),
            None => completions.add_arguments_and_keys(&entry.command, registry, session),
        }
    }
    completions
}
