//! A scope holds variables, definitions and the last result.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use rpds::HashTrieMap;
use rustc_hash::FxHashMap;

use super::ast::{Definition, Name, Statement, StatementKind};
use super::{Steps, Value};
use crate::error::{Error, Result};
use crate::phrase::{quote, suggest_or_list};
use crate::source::Source;

pub(super) type Variables = FxHashMap<Name, Value>;

/// A scope is cheap to clone, since every `test` block takes a copy.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    globals: Rc<Variables>,
    /// These belong to the `def` command that is running, if one is.
    pub(super) locals: Option<Variables>,
    definitions: HashTrieMap<Arc<str>, Rc<Definition>>,
    /// A script reads this as `.`.
    pub(super) last_result: Option<Value>,
    /// This many `expect` statements have run.
    pub(super) expectations: u64,
    pub steps: Steps,
}

impl Scope {
    pub fn expectations(&self) -> u64 {
        self.expectations
    }

    pub fn defined_commands(&self) -> impl Iterator<Item = &str> {
        self.definitions.keys().map(|name| &**name)
    }

    pub fn defines(&self, command: &str) -> bool {
        self.definitions.contains_key(command)
    }

    pub fn arity(&self, command: &str) -> Option<usize> {
        self.definitions.get(command).map(|definition| definition.parameters.len())
    }

    pub fn last_result(&self) -> Option<&Value> {
        self.last_result.as_ref()
    }

    pub fn globals(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.globals.iter().map(|(name, value)| (&**name, value))
    }

    pub fn set_global(&mut self, name: &str, value: Value) {
        Rc::make_mut(&mut self.globals).insert(name.into(), value);
    }

    /// Gives each command's name, its `def` as it was written, and its `$here`.
    pub fn definition_texts(&self) -> impl Iterator<Item = (&str, &str, &Path)> {
        self.definitions.values().map(|def| {
            (&*def.name, &def.source.text[def.span.range()], def.source.folder.as_path())
        })
    }

    /// Gives a command's `def` as it was written.
    pub fn definition_text(&self, command: &str) -> Option<&str> {
        self.definitions.get(command).map(|def| &def.source.text[def.span.range()])
    }

    pub fn copy_definition(&mut self, command: &str, other: &Self) {
        other.definition(command).iter().for_each(|definition| self.define(definition));
    }

    /// Takes one `def` and runs nothing.
    pub fn define_from(&mut self, source: Source) -> Result<()> {
        match super::parse(source)?.body.as_slice() {
            [Statement { kind: StatementKind::Def(definition), .. }] => self.define(definition),
            _ => return Err(Error::syntax("it is not a single `def`")),
        }
        Ok(())
    }

    /// A `def` reads the script's variables, but assigns only its own.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.locals.as_ref().and_then(|locals| locals.get(name)).or_else(|| self.globals.get(name))
    }

    #[inline(always)]
    pub(super) fn assignable(&mut self, name: &str) -> Option<&mut Value> {
        self.innermost().get_mut(name)
    }

    /// This is inlined, so that a `for` hashes its variable's name only once.
    #[inline(always)]
    pub(super) fn set(&mut self, name: &Name, value: Value) {
        match self.assignable(name) {
            Some(slot) => *slot = value,
            None => drop(self.innermost().insert(name.clone(), value)),
        }
    }

    /// Takes a variable out of the innermost scope.
    pub(super) fn remove(&mut self, name: &str) -> Option<Value> {
        self.innermost().remove(name)
    }

    #[inline]
    fn innermost(&mut self) -> &mut Variables {
        match &mut self.locals {
            Some(locals) => locals,
            None => Rc::make_mut(&mut self.globals),
        }
    }

    pub(super) fn define(&mut self, definition: &Rc<Definition>) {
        self.definitions.insert_mut(definition.name.clone(), definition.clone());
    }

    pub(super) fn definition(&self, name: &str) -> Option<Rc<Definition>> {
        self.definitions.get(name).cloned()
    }

    pub(super) fn unknown_variable(&self, name: &str) -> Error {
        let known = self.locals.iter().flatten().chain(self.globals.iter());
        let mut names: Vec<_> = known.map(|(name, _)| &**name).chain(["here"]).collect();
        names.sort_unstable();
        names.dedup();
        let error = Error::usage(format!("there is no variable {}", quote(name)));
        error.or_help(suggest_or_list(name, &names, "the variables are"))
    }
}
