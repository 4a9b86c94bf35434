//! The `.wg` language knows no game: commands reach it through a [`Host`].

mod ast;
mod brackets;
mod eval;
mod functions;
mod host;
mod limits;
mod operators;
mod outline;
mod parser;
mod pattern;
mod scope;
mod statement_buffer;
mod steps;
mod value;

pub(crate) use ast::{Command, Script, Setting};
pub(crate) use eval::{Ending, OnError, call, run};
pub(crate) use functions::FUNCTIONS;
pub(crate) use host::{Argument, Call, Host, Verdict};
#[cfg(unix)]
pub(crate) use limits::STACK_BYTES;
pub(crate) use limits::{MAX_SCRIPT_BYTES, on_script_threads, script_thread};
pub(crate) use outline::{Mention, outline};
pub(crate) use parser::{KEYWORDS, ParseError, is_name, parse, statement_words};
pub(crate) use pattern::Pattern;
pub(crate) use scope::Scope;
pub(crate) use statement_buffer::StatementBuffer;
pub(crate) use steps::Steps;
pub(crate) use value::{List, MemoryAccount, Range, Record, Text, Value, record_of as record};
