//! A command declares each of its options, which are written `key=value`, once.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::form::BuiltinName;
use super::{ArgType, Args, Command, Form, Word};
use crate::error::{Error, Result};
use crate::phrase::{quote, suggest, suggest_or_list};
use crate::shell::Session;

/// An option applies only to a call that meets its need, and is refused in any other.
#[derive(Clone, Copy)]
pub(crate) struct Need {
    /// It ends the sentence "This option is only for".
    pub what: &'static str,
    pub is_met: fn(&Args, &Session) -> bool,
}

pub(crate) struct Opt<T> {
    pub spec: OptionSpec,
    value: PhantomData<fn() -> T>,
}

/// A key reader gives the usual spelling of a key, or fails with whatever it suggests instead.
type KeyReader = fn(&str) -> Result<&'static str, Option<String>>;

/// This is an [`Opt`] without its type, so that a command can list several.
#[derive(Clone, Copy)]
pub(crate) struct OptionSpec {
    pub name: &'static str,
    pub summary: &'static str,
    pub form: Form,
    pub is_replayed: bool,
    /// With this, the option stands for a whole family of keys.
    pub family: Option<KeyReader>,
    /// Tab offers these beside the form's own choices.
    pub suggestions: &'static [&'static str],
    pub need: Option<Need>,
    /// Its value tells which game is meant, so a call with it needs no current one.
    pub names_game: bool,
    placeholder: Option<&'static str>,
    pub(super) read: fn(&Word, &Form, &str) -> Result<Rc<dyn Any>>,
}

impl<T: ArgType> Opt<T> {
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        let spec = OptionSpec {
            name,
            summary,
            form: T::FORM,
            is_replayed: !matches!(T::FORM, Form::OutputPath),
            family: None,
            suggestions: &[],
            need: None,
            names_game: false,
            placeholder: None,
            read: |word, form, label| Ok(Rc::new(T::read(word, form, label)?)),
        };
        Self { spec, value: PhantomData }
    }

    /// Gives the same option, with another summary.
    pub const fn saying(mut self, summary: &'static str) -> Self {
        self.spec.summary = summary;
        self
    }

    /// Has the option refused in a call that does not have what it needs.
    pub const fn only_for(mut self, need: Need) -> Self {
        self.spec.need = Some(need);
        self
    }

    pub const fn naming_game(mut self) -> Self {
        self.spec.names_game = true;
        self
    }

    /// Sets what help calls the value.
    pub const fn shown_as(mut self, placeholder: &'static str) -> Self {
        self.spec.placeholder = Some(placeholder);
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

    pub const fn suggesting(mut self, suggestions: &'static [&'static str]) -> Self {
        self.spec.suggestions = suggestions;
        self
    }

    /// A replay leaves it out.
    pub const fn not_replayed(mut self) -> Self {
        self.spec.is_replayed = false;
        self
    }

    /// It takes every key that `read_key` knows, and its own name only stands for them in help.
    pub const fn family(mut self, read_key: KeyReader) -> Self {
        self.spec.family = Some(read_key);
        self
    }
}

impl OptionSpec {
    pub fn description(&self) -> String {
        let need = self.need.map(|need| format!("; only for {}", need.what));
        format!("{}{}", self.summary, need.unwrap_or_default())
    }

    pub fn usage(&self) -> String {
        let value = match self.form {
            Form::Text => "TEXT",
            Form::Number { .. } => "N",
            Form::Whole => "VALUE",
            Form::Pattern => "REGEX",
            Form::Range => "RANGE",
            Form::Choice(choices) => &choices.join("|"),
            Form::InputPath { .. } | Form::OutputPath => "FILE",
        };
        format!("{}={}", self.name, self.placeholder.unwrap_or(value))
    }
}

pub(crate) struct UnknownOption {
    pub error: Error,
    /// This is set if the error suggests a key that is nearly the same.
    pub has_suggestion: bool,
}

impl Command {
    /// Finds the option that `key` means, and its usual spelling. `key` is in lower case, and an
    /// underscore does for a hyphen.
    pub fn option(&self, key: &str) -> Result<(&'static OptionSpec, &'static str), UnknownOption> {
        let spelled = key.replace('_', "-");
        if let Some(option) = self.options.iter().find(|option| option.name == spelled) {
            return Ok((option, option.name));
        }
        let names: Vec<_> = self.options.iter().map(|option| option.name).collect();
        let mut suggestion = suggest(key, &names);
        for option in self.options {
            match option.family.map(|read_key| read_key(key)) {
                Some(Ok(name)) => return Ok((option, name)),
                Some(Err(near)) => suggestion = suggestion.or(near),
                None => {}
            }
        }
        let has_suggestion = suggestion.is_some();
        let error = Error::usage(format!("`{}` has no option {}", self.name, quote(key)))
            .or_help(suggestion)
            .or_help(suggest_or_list(key, &names, "its options are"))
            .with_help("it has no options; text with `=` in it needs quotes");
        Err(UnknownOption { error, has_suggestion })
    }
}
