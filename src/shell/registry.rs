//! The registry lists the games and all the commands.

use itertools::Itertools;

use super::command::{Command, Field, OptionSpec, Role};
use super::{GameId, GameSpec, Games};
use crate::error::Error;
use crate::phrase::{join, series};

/// These words mean something only after a `/`, in `play`.
pub(crate) const PLAY_WORDS: [&str; 4] = ["stop", "pause", "giveup", "next"];

pub(crate) struct GameCommands {
    pub game: &'static GameSpec,
    /// These are examples of the command that is the game's name alone.
    pub examples: &'static [&'static str],
    /// Each file of handlers has one slice here.
    pub all: &'static [&'static [Command]],
    /// This shows a game that has been taken up again.
    pub show: &'static Command,
    pub play: PlaySpec,
}

/// A game adds this much to the command `play`.
pub(crate) struct PlaySpec {
    /// Each of these words stands for the command beside it.
    pub aliases: &'static [(&'static str, &'static str)],
    pub daily: Option<DailySpec>,
    pub options: &'static [OptionSpec],
    pub examples: &'static [&'static str],
}

pub(crate) struct DailySpec {
    /// This sets today's puzzle.
    pub command: &'static Command,
    /// The day's puzzles are played in the order of their places.
    pub place: u8,
    /// This is asked first, if the puzzle must not take a player by surprise.
    pub warning: Option<&'static str>,
}

pub(crate) struct Registry {
    pub games: Games,
    commands: Vec<&'static GameCommands>,
    /// Each game's commands come first, and then those of no game.
    entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub game: Option<GameId>,
    pub command: Command,
}

impl Entry {
    /// Gives the game's name and a space, for a verb that other games have too.
    pub fn prefix(&self) -> String {
        let game = self.game.filter(|_| self.is_shared());
        game.map_or(String::new(), |game| format!("{} ", game.name))
    }

    pub(super) fn is_shared(&self) -> bool {
        matches!(self.command.role, Role::Shared | Role::SharedOrNamed)
    }
}

impl Registry {
    /// A registry is made once, and lasts as long as the program.
    pub fn new(commands: Vec<&'static GameCommands>, of_no_game: Vec<Command>) -> Self {
        let games = Games(commands.iter().map(|own| GameId(own.game)).collect_vec().leak());
        let mut entries = Vec::new();
        for (game, own) in games.iter().zip(&commands) {
            let commands = own.all.concat().into_iter();
            entries.extend(commands.map(|command| Entry { game: Some(game), command }));
        }
        entries.extend(of_no_game.into_iter().map(|command| Entry { game: None, command }));
        Self { games, commands, entries }
    }

    pub fn commands_of(&self, game: GameId) -> &'static GameCommands {
        self.commands[self.games.place_of(game)]
    }

    /// Gives the games that have a puzzle for each day, in the order in which they are played.
    pub fn daily_games(&self) -> Vec<(GameId, &'static DailySpec)> {
        let with_daily = |game| Some((game, self.commands_of(game).play.daily.as_ref()?));
        self.games.iter().filter_map(with_daily).sorted_by_key(|(_, daily)| daily.place).collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter()
    }

    /// Gives the first word of each command's name, some more than once.
    pub fn first_words(&self) -> impl Iterator<Item = &'static str> {
        self.entries().map(|entry| entry.command.first_word())
    }

    pub fn is_command(&self, word: &str) -> bool {
        self.first_words().any(|name| name == word)
    }

    /// Tells whether a `def` of this name would hide something, at the prompt or in `play`.
    pub fn is_built_in(&self, word: &str) -> bool {
        let mut aliases = self.commands.iter().flat_map(|own| own.play.aliases);
        self.is_command(word) || PLAY_WORDS.contains(&word) || aliases.any(|alias| alias.0 == word)
    }

    /// Gives the names of the fields that the command's result may have.
    pub fn field_names(&self, command: &Command) -> Vec<&'static str> {
        let names = |field| match field {
            Field::Named { name, .. } => vec![name],
            Field::EachGame => self.games.names(),
            Field::Shown => {
                self.commands.iter().flat_map(|own| self.field_names(own.show)).unique().collect()
            }
        };
        command.fields().into_iter().flat_map(names).collect()
    }

    /// Tells whether some result has a puzzle's answers as the keys of a field of this name.
    pub fn is_spoiler(&self, key: &str) -> bool {
        let hides =
            |field| matches!(field, Field::Named { name, is_spoiler: true, .. } if name == key);
        self.entries().flat_map(|entry| entry.command.fields()).any(hides)
    }

    /// Gives the names of the commands that take guesses, some more than once.
    pub fn guessing_commands(&self) -> impl Iterator<Item = &'static str> {
        let guessing = self.entries().filter(|entry| entry.command.takes_guesses);
        guessing.map(|entry| entry.command.name)
    }

    /// Refuses a command that needs a current game, when there is none.
    pub fn no_game(&self, command: &str) -> Error {
        let entries = self.entries().filter(|entry| entry.command.name == command);
        let has_it =
            |game: &GameId| entries.clone().any(|entry| entry.game.is_none_or(|own| own == *game));
        let named =
            self.games.iter().filter(has_it).map(|game| format!("`{} {command}`", game.name));
        let openers = self.games.iter().map(|game| format!("`{}` for {}", game.opener, game.title));
        let help = format!("write {}; or start one: {}", series(named, "or"), join(openers, ", "));
        Error::usage(format!("`{command}` needs a game, and none has been started")).with_help(help)
    }
}
