//! An invocation is a command that the program itself calls, with values instead of text.

use std::fmt::Display;
use std::rc::Rc;

use super::command::{Arg, ArgType, Arity, Command, Named, Opt};
use crate::lang::Value;

pub(crate) struct Invocation {
    pub(super) command: &'static Command,
    pub(super) values: Vec<Named>,
    /// These are the values as a person would type them, for replays and for `undo` to show.
    pub(super) words: Vec<String>,
    pub(super) options: Vec<(&'static str, Value)>,
    pub(super) is_quiet: bool,
}

impl Invocation {
    pub fn of(command: &'static Command) -> Self {
        Self { command, values: vec![], words: vec![], options: vec![], is_quiet: false }
    }

    /// The arguments come in the order of their declaration.
    pub fn with<A: Arity<Item: Display>>(mut self, argument: &Arg<A>, value: A) -> Self {
        self.words.extend(value.items().iter().map(ToString::to_string));
        self.values.push((argument.spec.name, Rc::new(value)));
        self
    }

    /// The value is read as if a script had given it.
    pub fn with_option<T: ArgType>(mut self, option: &Opt<T>, value: impl Into<Value>) -> Self {
        self.options.push((option.spec.name, value.into()));
        self
    }

    pub fn quietly(self) -> Self {
        Self { is_quiet: true, ..self }
    }
}
