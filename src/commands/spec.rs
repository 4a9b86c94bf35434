//! How a command declares itself. Help, checks and the reference page all come from this.

use std::ops::RangeInclusive;

use super::{Args, Context};
use crate::error::{Error, Result};
use crate::lang::Record;
use crate::phrase::{quote, suggest, suggest_or_list};
use crate::session::Session;

pub(crate) struct Command {
    /// One word, or two as in `load dice`.
    pub name: &'static str,
    /// `[…]` is around what may be left out, and `…` after what may repeat.
    pub arguments: &'static str,
    pub options: &'static [Opt],
    pub role: Role,
    pub summary: &'static str,
    /// The fields of its result, parted by spaces.
    pub fields: &'static str,
    /// What Tab offers as an argument. Never an answer.
    pub suggests: fn(&Session) -> Vec<&'static str>,
    /// Whether `export FILE.wg` repeats it.
    pub is_replayed: bool,
    /// Each runs in a fresh session.
    pub examples: &'static [&'static str],
    pub run: fn(&mut Context, &Args) -> Result<Record>,
}

/// What a command has to do with the current game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Makes its game current, if it has one.
    Plain,
    /// Makes its game current only if none is.
    Setup,
    /// Without arguments it only shows, and leaves the current game as it is.
    Question,
    /// A verb that several games have. The current one's is meant.
    Shared,
    /// Shared, but the game may be named after it, as in `new bee`.
    SharedOrNamed,
    /// Moves through the history instead of adding to it.
    TimeTravel,
}

pub(crate) struct Opt {
    pub name: &'static str,
    pub kind: Kind,
    pub summary: &'static str,
}

/// What an option's value must be.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Bool,
    Number {
        least: u64,
        most: u64,
    },
    Range,
    /// Any text, which help calls this.
    Text(&'static str),
    Choice(&'static [&'static str]),
    /// A number under any of a family of names. The function gives a name's usual spelling.
    Family {
        placeholder: &'static str,
        name: fn(&str) -> Result<&'static str>,
    },
}

impl Command {
    /// The defaults for the parts that a command leaves out.
    pub(super) const BLANK: Self = Self {
        name: "",
        arguments: "",
        options: &[],
        role: Role::Plain,
        summary: "",
        fields: "",
        examples: &[],
        suggests: |_| Vec::new(),
        is_replayed: true,
        run: |_, _| Ok(Record::default()),
    };

    pub fn usage(&self) -> String {
        let options = self.options.iter().map(|option| format!(" [{}]", option.usage()));
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
            + &options.collect::<String>()
    }

    pub fn takes_file(&self) -> bool {
        self.arguments.contains("FILE")
    }

    pub(super) fn arity(&self) -> RangeInclusive<usize> {
        let parts = self.arguments.split_whitespace();
        let least = parts.clone().filter(|part| !part.starts_with('[')).count();
        least..=if self.arguments.contains('…') { usize::MAX } else { parts.count() }
    }

    /// The option that `key` means, and its usual spelling. `key` is in lower case, and an
    /// underscore does for a hyphen.
    pub fn option(&self, key: &str) -> Result<(&Opt, &'static str)> {
        let spelled = key.replace('_', "-");
        if let Some(option) = self.options.iter().find(|option| option.name == spelled) {
            return Ok((option, option.name));
        }
        let names: Vec<_> = self.options.iter().map(|option| option.name).collect();
        let mut help = suggest(key, &names);
        for option in self.options {
            if let Kind::Family { name, .. } = option.kind {
                match name(key) {
                    Ok(name) => return Ok((option, name)),
                    Err(error) => help = help.or(error.help().map(Into::into)),
                }
            }
        }
        Err(Error::usage(format!("`{}` has no option {}", self.name, quote(key)))
            .or_help(help)
            .or_help(suggest_or_list(key, &names, "its options are"))
            .with_help("it has no options; text with `=` in it needs quotes"))
    }
}

impl Opt {
    pub(super) const fn new(name: &'static str, kind: Kind, summary: &'static str) -> Self {
        Self { name, kind, summary }
    }

    pub fn takes_file(&self) -> bool {
        matches!(self.kind, Kind::Text(placeholder) if placeholder.contains("FILE"))
    }

    pub fn usage(&self) -> String {
        let value = match self.kind {
            Kind::Bool => "true|false".into(),
            Kind::Number { .. } => "N".into(),
            Kind::Range => "RANGE".into(),
            Kind::Text(placeholder) | Kind::Family { placeholder, .. } => placeholder.into(),
            Kind::Choice(choices) => choices.join("|"),
        };
        format!("{}={value}", self.name)
    }
}
