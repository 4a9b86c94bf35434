//! A command declares itself once. Help, checks, completion, replays and the reference follow from
//! it.

mod args;
mod argument;
mod form;
mod option;
mod result;
mod types;
mod word;

#[cfg(test)]
pub(crate) use args::ASKED_FOR;
pub(crate) use args::Args;
pub(super) use args::Named;
pub(crate) use argument::{Arg, ArgSpec, Arity};
pub(crate) use form::Form;
pub(crate) use option::{Need, Opt, OptionSpec};
pub(crate) use result::{
    AsShown, ByGame, CommandResult, Either, Field, ResultPart, modes, results,
};
pub(crate) use types::{ArgType, Choice, InputPath, OutputPath, Whole};
pub(crate) use word::Word;

use super::context::Context;
use crate::error::{Error, ErrorKind, Result};
use crate::lang::Record;
use crate::phrase::join;

#[derive(Clone, Copy)]
pub(crate) struct Command {
    /// A name is one word, or two.
    pub name: &'static str,
    /// A summary is one sentence.
    pub summary: &'static str,
    /// The details follow the summary where there is room.
    pub details: &'static str,
    pub arguments: &'static [ArgSpec],
    pub options: &'static [OptionSpec],
    /// Each example runs in a fresh session.
    pub examples: &'static [&'static str],
    pub role: Role,
    pub is_replayed: bool,
    pub defines_commands: bool,
    pub takes_guesses: bool,
    pub follows_any_game: bool,
    handler: &'static dyn Handler,
}

/// A role tells what a command has to do with the current game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The command makes its game current, if it has one.
    Plain,
    /// The command makes its game current only if none is.
    Setup,
    /// Without arguments it only shows, and leaves the current game as it is.
    Question,
    /// Several games have this verb, and the current one's is meant.
    Shared,
    /// The verb is shared, but the game may also be named after it.
    SharedOrNamed,
    /// The command moves through the undo stack instead of adding to it.
    TimeTravel,
}

/// A handler is a function from arguments to a result, whatever that result's type is.
trait Handler: Sync {
    fn run(&self, cx: &mut Context, args: &Args) -> Result<Record>;

    fn fields(&self) -> Vec<Field>;
}

impl<R: CommandResult, F: Fn(&mut Context, &Args) -> Result<R> + Sync> Handler for F {
    fn run(&self, cx: &mut Context, args: &Args) -> Result<Record> {
        Ok(self(cx, args)?.add_to(Record::default()))
    }

    fn fields(&self) -> Vec<Field> {
        R::fields()
    }
}

impl Command {
    pub const fn new<R: CommandResult>(
        name: &'static str,
        handler: &'static (impl Fn(&mut Context, &Args) -> Result<R> + Sync),
    ) -> Self {
        Self {
            name,
            summary: "",
            details: "",
            arguments: &[],
            options: &[],
            examples: &[],
            role: Role::Plain,
            is_replayed: true,
            defines_commands: false,
            takes_guesses: false,
            follows_any_game: false,
            handler,
        }
    }

    pub const fn summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    pub const fn details(self, details: &'static str) -> Self {
        Self { details, ..self }
    }

    /// At most one of them repeats, and at most one comes after that.
    pub const fn arguments(self, arguments: &'static [ArgSpec]) -> Self {
        Self { arguments, ..self }
    }

    pub const fn options(self, options: &'static [OptionSpec]) -> Self {
        Self { options, ..self }
    }

    pub const fn examples(self, examples: &'static [&'static str]) -> Self {
        Self { examples, ..self }
    }

    pub const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// A replay leaves it out.
    pub const fn not_replayed(self) -> Self {
        Self { is_replayed: false, ..self }
    }

    /// It may bring `def`s, so a name that is unknown before it may be known after it.
    pub const fn defines_commands(self) -> Self {
        Self { defines_commands: true, ..self }
    }

    /// Its arguments may be a puzzle's answers. So the history gives no hint of them, and a word
    /// that is typed alone is pointed to this command.
    pub const fn takes_guesses(self) -> Self {
        Self { takes_guesses: true, ..self }
    }

    /// It belongs to no game, but Tab offers it after the name of any.
    pub const fn follows_any_game(self) -> Self {
        Self { follows_any_game: true, ..self }
    }

    pub(super) fn run(&self, cx: &mut Context, args: &Args) -> Result<Record> {
        args.check_needs(cx.session)?;
        // A handler that has advice of its own knows better.
        self.handler
            .run(cx, args)
            .map_err(|error| if error.help().is_none() { self.with_usage(error) } else { error })
    }

    pub fn fields(&self) -> Vec<Field> {
        self.handler.fields()
    }

    pub fn first_word(&self) -> &'static str {
        self.name.split_once(' ').map_or(self.name, |(first, _)| first)
    }

    pub fn description(&self) -> String {
        join([self.summary, self.details].into_iter().filter(|part| !part.is_empty()), " ")
    }

    /// Gives the name and the arguments.
    pub fn heading(&self) -> String {
        let arguments = self.arguments.iter().map(ArgSpec::usage);
        join(std::iter::once(self.name.into()).chain(arguments), " ")
    }

    pub fn usage(&self) -> String {
        let options = self.options.iter().map(|option| format!(" [{}]", option.usage()));
        self.heading() + &options.collect::<String>()
    }

    /// Shows the line of usage under an error in how the command was written.
    pub(super) fn with_usage(&self, error: Error) -> Error {
        let usage = self.usage();
        match error.help() {
            _ if error.kind() != ErrorKind::Usage => error,
            None => error.with_help(format!("write `{usage}`")),
            Some(help) if help.contains(&usage) => error,
            Some(_) => error.with_note(format!("it is written `{usage}`")),
        }
    }

    pub fn takes_file(&self) -> bool {
        self.arguments.iter().any(|argument| argument.form.is_path())
    }
}
