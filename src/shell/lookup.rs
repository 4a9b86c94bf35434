//! A lookup finds which command the first words of a line mean.

use super::command::Role;
use super::{Entry, GameId, Registry};
use crate::error::{Error, Result};
use crate::game_basics::result_code::ResultCode;
use crate::lang::{FUNCTIONS, statement_words};
use crate::phrase::{quote, series, suggest};
use crate::words::Builtin;

/// A name is at most a game's name and a command's two words.
pub(super) const MOST_NAME_ARGUMENTS: usize = 3;

pub(super) struct Lookup {
    registry: &'static Registry,
    /// The line names this game.
    pub game: Option<GameId>,
    /// There is always a candidate, and all have one name.
    pub candidates: Vec<&'static Entry>,
    /// So many of the arguments were part of the name.
    pub arguments_used: usize,
}

pub(super) struct NotFound {
    pub error: Error,
    /// This argument is to blame, or without one the line's first word.
    pub argument: Option<usize>,
}

impl NotFound {
    /// Blames the last of the arguments that were used.
    fn after(arguments_used: usize, error: Error) -> Self {
        Self { error, argument: arguments_used.checked_sub(1) }
    }
}

impl Registry {
    /// `arguments` are those after `first`; the ones that are not text are `None`. `others` are
    /// further names to suggest.
    pub(super) fn look_up<'a>(
        &'static self,
        first: &str,
        arguments: &[Option<&str>],
        others: impl Iterator<Item = &'a str>,
    ) -> Result<Lookup, NotFound> {
        let word =
            |index: usize| arguments.get(index).map(|word| word.unwrap_or("…").to_lowercase());
        let (mut game, name, mut used) = match (self.games.named(first), word(0)) {
            (Some(game), Some(next)) => (Some(game), next, 1),
            _ => (None, first.to_owned(), 0),
        };
        // A game's name is also the command that turns to it.
        game = self.games.named(&name).or(game);

        let mut candidates: Vec<_> =
            self.entries().filter(|entry| entry.command.first_word() == name).collect();
        if candidates.is_empty() {
            return Err(NotFound::after(used, self.unknown_command(&name, others)));
        }
        if candidates[0].command.name != name {
            let narrowed = with_second_word(&candidates, &name, &word(used).unwrap_or_default());
            used += 1;
            candidates =
                narrowed.map_err(|error| NotFound::after(used.min(arguments.len()), error))?;
        }

        let used_by_name = used;
        if candidates[0].command.role == Role::SharedOrNamed
            && let Some(named) = word(used).and_then(|word| self.games.named(&word))
        {
            game = Some(named);
            used += 1;
        }
        let lookup = Lookup { registry: self, game, candidates, arguments_used: used };
        lookup.narrowed_to_named_game().map_err(|error| NotFound::after(used_by_name, error))
    }

    fn unknown_command<'a>(&self, name: &str, others: impl Iterator<Item = &'a str>) -> Error {
        const LIST: &str = "`help commands` lists them all";
        let mut names: Vec<&str> = self.first_words().chain(statement_words()).collect();
        names.extend(others);
        let error = Error::syntax(format!("there is no command {}", quote(name)));
        let as_guess = self.guessing_commands().next();
        let as_guess = as_guess
            .map(|verb| format!("to play it as a word, type {}", quote(format!("{verb} {name}"))));
        let with_guess_note = |error| as_guess.iter().fold(error, Error::with_note);
        if ["try", "catch"].contains(&name) {
            let help = "write `try { … } catch e { … }`, with each `{` on the line of its word";
            return error.with_help(help);
        }
        if ResultCode::is_one(name) {
            return error.with_help("take a result code with `guess code=CODE as=NAME`");
        }
        if FUNCTIONS.iter().any(|function| function.name == name) {
            return with_guess_note(error)
                .with_help(format!("the function takes no space: `{name}(…)`"));
        }
        match (suggest(name, names), &as_guess) {
            (Some(near), _) if Builtin::Standard.list().contains(name) => {
                with_guess_note(error).with_help(near)
            }
            (Some(near), _) => error.with_help(near),
            (None, Some(as_guess)) if name.chars().all(char::is_alphabetic) => {
                error.with_note(LIST).with_help(as_guess)
            }
            (None, _) => error.with_help(LIST),
        }
    }
}

/// Keeps the commands whose names have this second word.
fn with_second_word(
    candidates: &[&'static Entry],
    first: &str,
    second: &str,
) -> Result<Vec<&'static Entry>> {
    let name = format!("{first} {second}");
    let named: Vec<_> =
        candidates.iter().copied().filter(|entry| entry.command.name == name).collect();
    if named.is_empty() {
        let known = series(candidates.iter().map(|entry| quote(entry.command.name)), "and");
        let error = Error::syntax(format!("there is no command {}", quote(name.trim_end())));
        return Err(error.with_help(format!("there are {known}")));
    }
    Ok(named)
}

impl Lookup {
    /// Gives the command that is meant while `current` is the current game.
    pub fn choose(&self, current: Option<GameId>, is_bare: bool) -> Result<&'static Entry> {
        let current = self.game.or(current);
        let of_current = current.and_then(|game| self.of(game));
        let unshared = self.candidates.iter().copied().find(|entry| !entry.is_shared());
        // One game may have as its own a verb that the others share. With arguments, it is meant.
        let chosen = if is_bare { of_current.or(unshared) } else { unshared.or(of_current) };
        chosen.ok_or_else(|| match current {
            Some(game) => self.not_in(game, Error::usage),
            None => self.registry.no_game(self.name()),
        })
    }

    /// Tells whether an argument here could only have been the name of a game.
    pub fn expects_game(&self) -> bool {
        self.game.is_none() && self.candidates[0].command.role == Role::SharedOrNamed
    }

    fn narrowed_to_named_game(self) -> Result<Self> {
        let Some(game) = self.game.filter(|_| self.candidates[0].game.is_some()) else {
            return Ok(self);
        };
        let entry = self.of(game).ok_or_else(|| self.not_in(game, Error::syntax))?;
        Ok(Self { candidates: vec![entry], ..self })
    }

    fn name(&self) -> &'static str {
        self.candidates[0].command.name
    }

    fn of(&self, game: GameId) -> Option<&'static Entry> {
        self.candidates.iter().copied().find(|entry| entry.game == Some(game))
    }

    fn not_in(&self, game: GameId, error: fn(String) -> Error) -> Error {
        let games = self.candidates.iter().filter_map(|entry| entry.game);
        let lines = games.map(|game| format!("`{} {}`", game.name, self.name()));
        error(format!("{} has no `{}`", game.title, self.name()))
            .with_help(format!("did you mean {}?", series(lines, "or")))
    }
}
