//! What may be typed next, from the registry. It is never an answer to a puzzle.

use super::registry::{entries, look_up, names};
use super::spec::Kind;
use crate::lang::{KEYWORDS, Scope};
use crate::session::{Game, Session};

#[derive(Debug, Default)]
pub(crate) struct Completions {
    pub words: Vec<String>,
    /// Whether a file's name would do too.
    pub takes_file: bool,
}

/// The commands and keywords that a statement may start with.
pub(crate) fn statement_starts(scope: &Scope) -> Vec<String> {
    names()
        .chain(KEYWORDS)
        .map(String::from)
        .chain(scope.defined_commands().map(String::from))
        .collect()
}

/// What could stand where `partial` does, after the command's `earlier` words.
pub(crate) fn complete(
    earlier: &[&str],
    partial: &str,
    session: &Session,
    scope: &Scope,
) -> Completions {
    let only = |words: Vec<String>| Completions { words, takes_file: false };
    let lower: Vec<_> = earlier.iter().map(|word| word.to_lowercase()).collect();
    let words: Vec<_> =
        lower.iter().map(String::as_str).skip_while(|&word| word == "quiet").collect();
    let prefix = words.first().and_then(|word| Game::named(word));
    let own_words = &words[usize::from(prefix.is_some())..];
    // The next word of a command's name.
    let of_game = entries()
        .filter(|entry| prefix.is_none() || entry.game == prefix || entry.command.name == "play");
    let continuing = of_game.filter_map(|entry| {
        let name: Vec<_> = entry.command.name.split(' ').collect();
        name.strip_prefix(own_words)?.first().map(|&word| word.to_owned())
    });
    let continuing: Vec<_> = continuing.collect();
    match words[..] {
        [] => return only(statement_starts(scope)),
        ["source"] => return Completions { words: Vec::new(), takes_file: true },
        _ if !continuing.is_empty() => return only(continuing),
        _ => {}
    }

    let arguments: Vec<_> = words[1..].iter().copied().map(Some).collect();
    let Ok(lookup) = look_up(words[0], &arguments, std::iter::empty()) else {
        return Completions::default();
    };
    let meant = lookup
        .choose(session.current, false)
        .map_or_else(|_| lookup.candidates.clone(), |entry| vec![entry]);
    let mut completions = Completions::default();
    for command in meant.iter().map(|entry| entry.command) {
        if let Some((key, _)) = partial.split_once('=') {
            let Ok((option, _)) = command.option(&key.to_lowercase()) else { continue };
            let values = match option.kind {
                Kind::Bool => &["true", "false"][..],
                Kind::Choice(choices) => choices,
                _ => &[],
            };
            completions.takes_file |= option.takes_file();
            completions.words.extend(values.iter().map(|value| format!("{key}={value}")));
            continue;
        }
        let options =
            command.options.iter().filter(|option| !matches!(option.kind, Kind::Family { .. }));
        completions.words.extend(options.map(|option| format!("{}=", option.name)));
        completions.words.extend((command.suggests)(session).into_iter().map(String::from));
        completions.takes_file |= command.takes_file();
    }
    completions
}
