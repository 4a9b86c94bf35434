//! The built-in commands: one registry, and the handlers with their views.

mod args;
mod batch;
mod bee;
mod boggle;
mod completion;
mod context;
mod define;
mod export;
mod general;
mod help;
mod hints;
mod histogram;
mod house_words;
mod part;
mod playing;
#[cfg(test)]
mod reference;
mod registry;
mod saving;
mod spec;
mod word_games;
mod word_lists;
mod yahtzee;

pub(crate) use args::Args;
pub(crate) use completion::{Completions, complete, statement_starts};
pub(crate) use context::{CommandSink, Context, NoOutlet, View};
pub(crate) use general::label;
use part::Part;
pub(crate) use playing::PlayRequest;
#[cfg(test)]
pub(crate) use registry::all_commands;
pub(crate) use registry::{Lookup, is_builtin_name, is_command, look_up};
pub(crate) use spec::{Command, Role};

/// What nearly every file of handlers needs.
mod prelude {
    pub(super) use super::registry::game_names;
    pub(super) use super::spec::{Command, Kind, Opt, Role};
    pub(super) use super::{Args, Context};
    pub(super) use crate::error::{Error, Result};
    pub(super) use crate::lang::{Record, Value, record};
    pub(super) use crate::phrase::{count, join, quote, series};
    pub(super) use crate::render::{Align, Cell, Screen, Style};
}
