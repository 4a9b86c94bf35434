//! A call becomes a request once its command is known and its arguments have been checked.

use super::command::{Args, Command, Named, Role};
use super::interpreter::Machine;
use super::lookup::{MOST_NAME_ARGUMENTS, NotFound};
use super::{Entry, GameId, Registry};
use crate::error::{Error, Result};
use crate::lang::{Argument, Call, Scope, Value};
use crate::phrase::{clip, quote, series};

pub(super) struct Request<'a> {
    pub call: &'a Call<'a>,
    pub entry: &'static Entry,
    /// The call names this game.
    game: Option<GameId>,
    /// So many of the call's arguments are part of the command's name.
    pub name_length: usize,
    pub args: Args,
}

impl Machine {
    /// `values` are arguments that need no reading.
    pub fn resolve<'a>(
        &self,
        call: &'a Call,
        values: Vec<Named>,
        scope: &Scope,
    ) -> Result<Request<'a>> {
        let leading = call.arguments.iter().take(MOST_NAME_ARGUMENTS);
        let words: Vec<_> = leading.map(|argument| argument.value.to_str("").ok()).collect();
        let lookup = self.registry.look_up(call.name, &words, scope.defined_commands());
        let lookup = lookup.map_err(|NotFound { error, argument }| {
            error.at(argument.map_or(call.name_span, |at| call.arguments[at].span))
        })?;
        let arguments = &call.arguments[lookup.arguments_used..];
        if let Some(stranger) = arguments.first().filter(|_| lookup.expects_game()) {
            return Err(unknown_game(stranger, self.registry));
        }
        let is_bare = arguments.is_empty() && call.options.is_empty();
        let first = lookup.candidates[0];
        let names_game = |key| first.command.option(key).is_ok_and(|(option, _)| option.names_game);
        let stand_in =
            || first.game.filter(|_| call.options.iter().any(|given| names_game(&given.key)));
        let entry = lookup.choose(self.session.current.or_else(stand_in), is_bare)?;
        let args = Args::new(&entry.command, arguments, &call.options, values)
            .map_err(|error| entry.command.with_usage(error))?;
        Ok(Request { call, entry, game: lookup.game, name_length: lookup.arguments_used, args })
    }
}

impl Request<'_> {
    pub fn command(&self) -> &'static Command {
        &self.entry.command
    }

    /// Gives the game that is current while the command runs, and after it.
    pub fn game_after(&self, current: Option<GameId>) -> Option<GameId> {
        let current = self.game.or(current);
        match self.command().role {
            Role::Question if self.args.is_bare() => current,
            Role::Setup => current.or(self.entry.game),
            _ => self.entry.game.or(current),
        }
    }

    /// Gives enough of the call to know it again.
    pub fn brief(&self) -> String {
        const SHOWN: usize = 60;
        let shown = |value: &Value| match value {
            Value::Text(text) => clip(text, SHOWN),
            _ => value.brief(SHOWN),
        };
        let mut line = self.call.name.to_owned();
        for argument in self.call.arguments.iter().take(SHOWN) {
            line += &format!(" {}", shown(&argument.value));
        }
        for option in &self.call.options {
            line += &format!(" {}={}", option.key, shown(&option.value.value));
        }
        line
    }
}

fn unknown_game(name: &Argument, registry: &Registry) -> Error {
    let known = series(registry.games.names().into_iter().map(quote), "and");
    Error::usage(format!("there is no game {}", quote(name.value.to_string())))
        .with_help(format!("there are {known}"))
        .at(name.span)
}
