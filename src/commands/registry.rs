//! All the commands, by game and name, and which of them a line means.

use super::prelude::*;
use super::{Part, define, export, general, help, house_words, playing, saving, word_lists};
use crate::phrase::suggest;
use crate::session::{Game, Session};
use crate::words::Builtin;

const GENERAL: &[&[Command]] = &[
    playing::COMMANDS,
    word_lists::COMMANDS,
    house_words::COMMANDS,
    define::COMMANDS,
    general::COMMANDS,
    saving::COMMANDS,
    export::COMMANDS,
    help::COMMANDS,
];

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub game: Option<Game>,
    pub command: &'static Command,
}

impl Entry {
    /// The game's name and a space, for a verb that other games have too.
    pub(super) fn prefix(self) -> String {
        self.game
            .filter(|_| self.is_shared())
            .map_or(String::new(), |game| format!("{} ", game.name()))
    }

    fn is_shared(self) -> bool {
        matches!(self.command.role, Role::Shared | Role::SharedOrNamed)
    }
}

pub(super) fn entries() -> impl Iterator<Item = Entry> {
    let of_games = Game::ALL.map(|game| (Some(game), Part::of(game).commands));
    of_games.into_iter().chain([(None, GENERAL)]).flat_map(|(game, files)| {
        files.iter().copied().flatten().map(move |command| Entry { game, command })
    })
}

fn first_word(name: &str) -> &str {
    name.split_once(' ').map_or(name, |(first, _)| first)
}

/// The first word of each command's name, some more than once.
pub(super) fn names() -> impl Iterator<Item = &'static str> {
    entries().map(|entry| first_word(entry.command.name))
}

pub(crate) fn is_command(word: &str) -> bool {
    names().any(|name| name == word)
}

/// Whether `load` takes this for a list or dice of its own, and not for a file.
pub(crate) fn is_builtin_name(name: &str) -> bool {
    Builtin::named(name).is_some()
        || crate::boggle::EDITIONS.iter().any(|edition| edition.name.eq_ignore_ascii_case(name))
}

pub(super) fn game_names(_: &Session) -> Vec<&'static str> {
    Game::ALL.map(Game::name).into()
}

pub(super) fn no_game(command: &str) -> Error {
    let openers = Game::ALL.map(|game| format!("`{}` for {}", Part::of(game).opener, game.title()));
    Error::usage(format!("`{command}` needs a game, and none has been started"))
        .with_help(format!("start one: {}", join(openers, ", ")))
}

/// The commands that the first words of a line can mean.
pub(crate) struct Lookup {
    /// The game that the line names.
    pub prefix: Option<Game>,
    /// Never empty, and all of one name.
    pub candidates: Vec<Entry>,
    /// How many of the arguments were part of the name.
    pub arguments_used: usize,
}

/// `words` are the arguments after `name`; those that are not text are `None`. `others` are
/// further names to suggest. Fails with the number of the word to blame, counting `name` as 0.
pub(crate) fn look_up<'a>(
    name: &str,
    words: &[Option<&str>],
    others: impl Iterator<Item = &'a str>,
) -> Result<Lookup, (Error, usize)> {
    let word = |index: usize| words.get(index).map(|word| word.unwrap_or("…").to_lowercase());
    let (mut prefix, mut name, mut used) = (None, name.to_owned(), 0);
    if let (Some(game), Some(next)) = (Game::named(&name), word(0)) {
        (prefix, name, used) = (Some(game), next, 1);
    }
    let mut candidates: Vec<_> =
        entries().filter(|entry| first_word(entry.command.name) == name).collect();
    if candidates.is_empty() {
        return Err((unknown_command(&name, others), used));
    }
    if candidates[0].command.name != name {
        let names: Vec<_> = candidates.iter().map(|entry| entry.command.name).collect();
        let full_name = format!("{name} {}", word(used).unwrap_or_default());
        candidates.retain(|entry| entry.command.name == full_name);
        used += 1;
        if candidates.is_empty() {
            let error =
                Error::syntax(format!("there is no command {}", quote(full_name.trim_end())));
            let help = format!("there are {}", series(names.iter().map(quote), "and"));
            return Err((error.with_help(help), used.min(words.len())));
        }
    }
    let name_ends_at = used;
    if let (Role::SharedOrNamed, Some(game)) =
        (candidates[0].command.role, word(used).and_then(|word| Game::named(&word)))
    {
        (prefix, used) = (Some(game), used + 1);
    }
    let lookup = Lookup { prefix, candidates, arguments_used: used };
    match prefix {
        Some(game) if lookup.candidates[0].game.is_some() => match lookup.of(game) {
            Some(entry) => Ok(Lookup { candidates: vec![entry], ..lookup }),
            None => Err((lookup.not_in(game, Error::syntax), name_ends_at)),
        },
        _ => Ok(lookup),
    }
}

impl Lookup {
    /// The command that is meant while `current` is the current game.
    pub fn choose(&self, current: Option<Game>, is_bare: bool) -> Result<Entry> {
        let current = self.prefix.or(current);
        let of_current = current.and_then(|game| self.of(game));
        let unshared = self.candidates.iter().copied().find(|entry| !entry.is_shared());
        // `score` is the current game's, but `score chance` is always Yahtzee's.
        let chosen = if is_bare { of_current.or(unshared) } else { unshared.or(of_current) };
        chosen.ok_or_else(|| match current {
            Some(game) => self.not_in(game, Error::usage),
            None => no_game(self.name()),
        })
    }

    fn name(&self) -> &'static str {
        self.candidates[0].command.name
    }

    fn of(&self, game: Game) -> Option<Entry> {
        self.candidates.iter().copied().find(|entry| entry.game == Some(game))
    }

    fn not_in(&self, game: Game, error: fn(String) -> Error) -> Error {
        let games = self.candidates.iter().filter_map(|entry| entry.game);
        let lines = games.map(|game| format!("`{} {}`", game.name(), self.name()));
        error(format!("{} has no `{}`", game.title(), self.name()))
            .with_help(format!("did you mean {}?", series(lines, "or")))
    }
}

fn unknown_command<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> Error {
    let mut names: Vec<&str> = Vec::new();
    self::names().for_each(|name| names.push(name));
    names.extend(crate::lang::KEYWORDS);
    names.extend(others);
    let error = Error::syntax(format!("there is no command {}", quote(name)));
    let near = suggest(name, names);
    let as_guess = format!("to play it as a word, type {}", quote(format!("guess {name}")));
    let is_function = crate::lang::FUNCTIONS.iter().any(|function| function.name() == name);
    match near {
        _ if is_function => {
            error.with_note(as_guess).with_help(format!("the function takes no space: `{name}(…)`"))
        }
        Some(near) if Builtin::Standard.list().contains(name) => {
            error.with_note(as_guess).with_help(near)
        }
        Some(near) => error.with_help(near),
        None if name.chars().all(char::is_alphabetic) => {
            error.with_note("`help` lists the commands").with_help(as_guess)
        }
        None => error.with_help("`help` lists the commands"),
    }
}

/// Each command's name, examples and declared fields, for the test that runs them.
#[cfg(test)]
pub(crate) fn all_commands() -> impl Iterator<Item = &'static Command> {
    entries().map(|entry| entry.command)
}
