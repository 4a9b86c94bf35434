//! The games and commands that a session has.

use itertools::Itertools;

use super::command::{Command, Field, Role};
use super::{DailySpec, GameId, GameSpec, PLAY_WORDS};
use crate::error::Error;
use crate::phrase::{join, series};

pub(crate) struct Registry {
    games: &'static [&'static GameSpec],
    /// Each game's commands, then those of no game.
    entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub game: Option<GameId>,
    pub command: Command,
}

impl Entry {
    /// The game's name and a space, for a verb that other games have too.
    pub fn prefix(&self) -> String {
        let game = self.game.filter(|_| self.is_shared());
        game.map_or(String::new(), |game| format!("{} ", game.name))
    }

    pub(super) fn is_shared(&self) -> bool {
        matches!(self.command.role, Role::Shared | Role::SharedOrNamed)
    }
}

impl Registry {
    pub fn new(games: &'static [&'static GameSpec], general: Vec<Command>) -> Self {
        let mut entries = Vec::new();
        for &spec in games {
            let commands = spec.commands.iter().copied().flatten();
            entries.extend(commands.map(|&command| Entry { game: Some(GameId(spec)), command }));
        }
        entries.extend(general.into_iter().map(|command| Entry { game: None, command }));
        Self { games, entries }
    }

    pub fn games(&self) -> impl Iterator<Item = GameId> + Clone + use<> {
        self.games.iter().map(|&spec| GameId(spec))
    }

    pub fn game(&self, name: &str) -> Option<GameId> {
        self.games().find(|game| game.name.eq_ignore_ascii_case(name))
    }

    /// Those that have a puzzle for each day, in the order in which they are played.
    pub fn daily_games(&self) -> Vec<(GameId, &'static DailySpec)> {
        let games =
            self.games.iter().filter_map(|&spec| Some((GameId(spec), spec.play.daily.as_ref()?)));
        games.sorted_by_key(|(_, daily)| daily.place).collect()
    }

    pub fn game_names(&self) -> Vec<&'static str> {
        self.games().map(|game| game.name).collect()
    }

    pub(super) fn place_of(&self, game: GameId) -> usize {
        self.games().position(|known| known == game).expect("an id comes from its registry")
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter()
    }

    /// The first word of each command's name, some more than once.
    pub fn first_words(&self) -> impl Iterator<Item = &'static str> {
        self.entries().map(|entry| entry.command.first_word())
    }

    pub fn is_command(&self, word: &str) -> bool {
        self.first_words().any(|name| name == word)
    }

    /// Tells whether a `def` of this name would hide something, at the prompt or in `play`.
    pub fn is_built_in(&self, word: &str) -> bool {
        let mut aliases = self.games.iter().flat_map(|game| game.play.aliases);
        self.is_command(word) || PLAY_WORDS.contains(&word) || aliases.any(|alias| alias.0 == word)
    }

    /// The names of the fields that the command's result may have.
    pub fn field_names(&self, command: &Command) -> Vec<&'static str> {
        let names = |field| match field {
            Field::Named { name, .. } => vec![name],
            Field::EachGame => self.game_names(),
            Field::Shown => {
                self.games().flat_map(|game| self.field_names(game.record.show)).unique().collect()
            }
        };
        command.fields().into_iter().flat_map(names).collect()
    }

    /// Whether some result has a puzzle's answers as the keys of a field of this name.
    pub fn is_spoiler(&self, key: &str) -> bool {
        let mut fields = self.entries().flat_map(|entry| entry.command.fields());
        fields.any(
            |field| matches!(field, Field::Named { name, is_spoiler: true, .. } if name == key),
        )
    }

    /// The names of the commands that take guesses, some more than once.
    pub fn guessing_commands(&self) -> impl Iterator<Item = &'static str> {
        let guessing = self.entries().filter(|entry| entry.command.takes_guesses);
        guessing.map(|entry| entry.command.name)
    }

    /// For a command that needs a current game, when there is none.
    pub fn no_game(&self, command: &str) -> Error {
        let has_it = |game: &GameId| {
            self.entries().any(|entry| {
                entry.command.name == command && entry.game.is_none_or(|own| own == *game)
            })
        };
        let named = self.games().filter(has_it).map(|game| format!("`{} {command}`", game.name));
        let openers = self.games().map(|game| format!("`{}` for {}", game.opener, game.title));
        Error::usage(format!("`{command}` needs a game, and none has been started")).with_help(
            format!("write {}; or start one: {}", series(named, "or"), join(openers, ", ")),
        )
    }
}
