//! The shell defines commands and games, and is the one way into a command. It knows none by name.

mod autosaver;
mod check;
mod command;
mod completion;
mod context;
mod dispatch;
pub(crate) mod event_text;
mod expectations;
mod game;
mod game_state;
mod hosting;
mod interpreter;
mod invocation;
mod journal;
mod lookup;
mod output;
mod output_file;
mod print;
mod puzzle_memories;
pub(crate) mod recorder;
mod registry;
mod replay;
mod request;
mod sandbox;
mod saved_session;
mod session;
mod undo_stack;

pub(crate) use autosaver::Autosaver;
pub(crate) use check::{Extent, lint, only_writes};
#[cfg(test)]
pub(crate) use command::ASKED_FOR;
pub(crate) use command::{
    AsShown, ByGame, CommandResult, Field, Form, OptionSpec, ResultPart, modes,
};
pub(crate) use completion::{Completions, complete, statement_starts};
pub(crate) use context::{Context, PlayRequest, PromptState, Replay};
pub(crate) use game::{CodeSpec, Compared, GameId, GameSpec, Games, RecordSpec};
pub(crate) use game_state::{GameState, StateSpec};
pub(crate) use hosting::{HostRequest, TablePlayer, TableResult, TableServer, TableSubject};
pub(crate) use interpreter::Interpreter;
pub(crate) use invocation::Invocation;
pub(crate) use journal::Journal;
pub(crate) use output::{DEFAULT_WIDTH, Event, Output};
pub(crate) use output_file::{Ask, Checksum, OutputFile, OwnFiles};
pub(crate) use print::{BookletSheets, KeyWanted, PrintSpec, PuzzleSpec};
pub(crate) use registry::{DailySpec, Entry, GameCommands, PLAY_WORDS, PlaySpec, Registry};
pub(crate) use sandbox::Sandbox;
pub(crate) use saved_session::SavedSession;
pub(crate) use session::Session;

/// Nearly every file of commands needs these.
pub(crate) mod prelude {
    pub(crate) use super::Session;
    pub(crate) use super::command::{
        Arg, ArgType, Args, Choice, Command, Either, InputPath, Need, Opt, OutputPath, Role, Whole,
        Word, results,
    };
    pub(crate) use super::context::{Context, View};
    pub(crate) use crate::error::{Error, Result};
    pub(crate) use crate::lang::{Record, Value};
    pub(crate) use crate::phrase::{clip, count, join, quote, series};
    pub(crate) use crate::render::{Align, Cell, Screen, Style};
    pub(crate) use crate::work::cancel::Cancel;
}
