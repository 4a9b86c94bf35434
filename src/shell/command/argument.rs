//! A command declares each of its arguments once, with its type.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::form::BuiltinName;
use super::{ArgType, Form, Word};
use crate::error::Result;
use crate::shell::Session;

/// An `Arg<T>` is required, an `Arg<Option<T>>` may be left out, and an `Arg<Vec<T>>` may repeat.
pub(crate) struct Arg<A> {
    pub spec: ArgSpec,
    arity: PhantomData<fn() -> A>,
}

/// This is an [`Arg`] without its type, so that a command can list several.
#[derive(Clone, Copy)]
pub(crate) struct ArgSpec {
    /// Help shows this name.
    pub name: &'static str,
    /// Messages use this name.
    pub(super) label: &'static str,
    pub form: Form,
    pub(super) is_required: bool,
    pub(super) repeats: bool,
    /// Tab offers these beside the form's own choices. They are never answers.
    pub suggestions: fn(&Session) -> Vec<&'static str>,
    /// Where this is set, Tab offers the names of all commands too.
    pub names_commands: bool,
}

impl<A: Arity> Arg<A> {
    pub const fn new(name: &'static str) -> Self {
        let spec = ArgSpec {
            name,
            label: name,
            form: A::Item::FORM,
            is_required: A::IS_REQUIRED,
            repeats: A::REPEATS,
            suggestions: |_| Vec::new(),
            names_commands: false,
        };
        Self { spec, arity: PhantomData }
    }

    pub const fn called(mut self, label: &'static str) -> Self {
        self.spec.label = label;
        self
    }

    /// It may be several words, which are read as one with spaces between them.
    pub const fn phrase(mut self) -> Self {
        self.spec.repeats = true;
        self
    }

    pub const fn within(mut self, range: RangeInclusive<u64>) -> Self {
        self.spec.form = self.spec.form.within(range);
        self
    }

    /// A name that `builtin` knows is no path, even if a file has it too.
    pub const fn or_builtin(mut self, builtin: BuiltinName) -> Self {
        self.spec.form = self.spec.form.or_builtin(builtin);
        self
    }

    pub const fn or_command(mut self) -> Self {
        self.spec.names_commands = true;
        self
    }

    pub const fn or_stdin(mut self) -> Self {
        let Form::InputPath { builtin, .. } = self.spec.form else {
            panic!("only a file can be stdin")
        };
        self.spec.form = Form::InputPath { builtin, reads_stdin: true };
        self
    }

    pub const fn suggesting(mut self, suggestions: fn(&Session) -> Vec<&'static str>) -> Self {
        self.spec.suggestions = suggestions;
        self
    }
}

impl ArgSpec {
    /// `[…]` is around what may be left out, and `…` after what may repeat.
    pub(super) fn usage(&self) -> String {
        let name = format!("{}{}", self.name, if self.repeats { "…" } else { "" });
        if self.is_required { name } else { format!("[{name}]") }
    }

    /// Tells whether the last of `words` is for this argument, and not for the repeating one before
    /// it.
    pub(super) fn takes_last_of(&self, words: &[Word]) -> bool {
        let is_numeric =
            |word: &Word| word.text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        match words {
            [] => false,
            _ if self.is_required => true,
            [_] => false,
            [.., last] => !matches!(self.form, Form::Number { .. }) || is_numeric(last),
        }
    }
}

/// An arity tells how many values an argument has.
pub(crate) trait Arity: Clone + 'static {
    type Item: ArgType;
    const IS_REQUIRED: bool = false;
    const REPEATS: bool = false;

    fn gather(words: &[Word], read: impl Fn(&Word) -> Result<Self::Item>) -> Result<Self>;

    fn items(&self) -> &[Self::Item];
}

impl<T: ArgType> Arity for T {
    type Item = T;
    const IS_REQUIRED: bool = true;

    fn gather(words: &[Word], read: impl Fn(&Word) -> Result<T>) -> Result<Self> {
        read(&Word::join(words, " "))
    }

    fn items(&self) -> &[T] {
        std::slice::from_ref(self)
    }
}

impl<T: ArgType> Arity for Option<T> {
    type Item = T;

    fn gather(words: &[Word], read: impl Fn(&Word) -> Result<T>) -> Result<Self> {
        (!words.is_empty()).then(|| T::gather(words, read)).transpose()
    }

    fn items(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T: ArgType> Arity for Vec<T> {
    type Item = T;
    const REPEATS: bool = true;

    fn gather(words: &[Word], read: impl Fn(&Word) -> Result<T>) -> Result<Self> {
        words.iter().map(read).collect()
    }

    fn items(&self) -> &[T] {
        self
    }
}
