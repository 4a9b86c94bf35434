//! The arguments of one call are checked here against the command's declaration.

use std::any::Any;
use std::iter::repeat_n;
use std::rc::Rc;

use super::{Arg, ArgSpec, ArgType, Arity, Command, Form, Opt, Word};
use crate::error::{Error, Result};
use crate::lang::{Argument, Setting};
use crate::phrase::{join, quote};
use crate::shell::Session;

/// A value is kept under the name of its argument or option, which knows its type.
pub(in crate::shell) type Named = (&'static str, Rc<dyn Any>);

#[cfg(test)]
thread_local! {
/// This has each command with each option that was looked at, so that a test can find one that is ignored.
pub(crate) static ASKED_FOR: std::cell::RefCell<std::collections::BTreeSet<(&'static str, &'static str)>> = Default::default();
}

#[derive(Clone)]
pub(crate) struct Args {
    command: &'static Command,
    /// Each list is spread out into words here.
    words: Vec<Word>,
    /// Each argument, as it was written, starts at this word.
    starts: Vec<usize>,
    /// These arguments came as values, and so need no reading.
    ready: Vec<Named>,
    options: Vec<Named>,
}

impl Args {
    pub(in crate::shell) fn new(
        command: &'static Command,
        arguments: &[Argument],
        settings: &[Setting<Argument>],
        ready: Vec<Named>,
    ) -> Result<Self> {
        let options = read_options(command, settings)?;
        let (mut words, mut starts) = (Vec::new(), Vec::new());
        for argument in arguments {
            starts.push(words.len());
            match command.arguments.get(words.len()).map(|declared| declared.form) {
                Some(form @ (Form::Whole | Form::Pattern)) => {
                    words.push(Word::for_form(argument, form)?)
                }
                _ => words.extend(Word::spread(argument)?),
            }
        }
        let args = Self { command, words, starts, ready, options };
        args.check_count()?;
        Ok(args)
    }

    fn check_count(&self) -> Result<()> {
        let Command { name, arguments: declared, .. } = self.command;
        let misuse =
            |cause| Error::usage(cause).with_help(format!("write `{}`", self.command.usage()));
        let repeats = declared.iter().any(|argument| argument.repeats);
        if let Some(extra) = self.words.get(declared.len()).filter(|_| !repeats) {
            let cause = format!("`{name}` does not take {}", quote(&extra.text));
            return Err(extra.blame(misuse(cause)));
        }
        let least = declared.iter().filter(|argument| argument.is_required).count();
        // Where an argument repeats, a list will do however short it is.
        let has_enough = self.words.len() >= least || repeats && !self.has_no_arguments();
        if !has_enough {
            let needed = join(declared.iter().map(ArgSpec::usage), " ");
            return Err(misuse(format!("`{name}` needs {needed}")));
        }
        Ok(())
    }

    /// Refuses an option that could not apply to this call.
    pub(super) fn check_needs(&self, session: &Session) -> Result<()> {
        let is_given = |name| self.options.iter().any(|(given, _)| *given == name);
        for option in self.command.options.iter().filter(|option| is_given(option.name)) {
            if let Some(need) = option.need.filter(|need| !(need.is_met)(self, session)) {
                return Err(Error::usage(format!("`{}=` is only for {}", option.name, need.what)));
            }
        }
        Ok(())
    }

    /// An argument is read only when it is asked for, so the handler decides which of two faults
    /// is told.
    pub fn get<A: Arity>(&self, argument: &Arg<A>) -> Result<A> {
        let ArgSpec { name, form, label, .. } = &argument.spec;
        if let Some(value) = find(&self.ready, name) {
            return Ok(value);
        }
        let share = self.shares().find(|(declared, _)| declared.name == *name);
        let (_, words) = share.expect("a handler asks only for what its command declares");
        A::gather(words, |word| A::Item::read(word, form, label))
    }

    pub fn option<T: ArgType>(&self, option: &Opt<T>) -> Option<T> {
        self.member(option, option.spec.name)
    }

    /// Tells whether the option was given as true.
    pub fn flag(&self, option: &Opt<bool>) -> bool {
        self.option(option) == Some(true)
    }

    /// Gives the value under one key of a [family](Opt::family).
    pub fn member<T: ArgType>(&self, option: &Opt<T>, key: &str) -> Option<T> {
        assert!(self.command.options.iter().any(|declared| declared.name == option.spec.name));
        #[cfg(test)]
        ASKED_FOR.with_borrow_mut(|names| names.insert((self.command.name, option.spec.name)));
        find(&self.options, key)
    }

    /// Tells whether the command was written alone.
    pub fn is_bare(&self) -> bool {
        self.has_no_arguments() && self.options.is_empty()
    }

    /// An empty list is an argument, though it gives no words.
    pub fn has_no_arguments(&self) -> bool {
        self.starts.is_empty()
    }

    /// A list counts as one.
    pub fn count_as_written(&self) -> usize {
        self.starts.len()
    }

    pub fn has_no_words(&self) -> bool {
        self.words.is_empty()
    }

    /// Gives the declaration that the argument written in this place belongs to.
    pub(in crate::shell) fn declaration_at(&self, place: usize) -> Option<&'static ArgSpec> {
        let mut by_word =
            self.shares().flat_map(|(declared, words)| repeat_n(declared, words.len()));
        by_word.nth(self.starts[place])
    }

    /// Gives each declared argument, with the words that are for it.
    pub(in crate::shell) fn shares(&self) -> impl Iterator<Item = (&'static ArgSpec, &[Word])> {
        let declared = self.command.arguments;
        let mut rest = &self.words[..];
        declared.iter().enumerate().map(move |(place, argument)| {
            let taken = match declared.get(place + 1) {
                _ if !argument.repeats => rest.len().min(1),
                Some(next) if next.takes_last_of(rest) => rest.len() - 1,
                _ => rest.len(),
            };
            (argument, rest.split_off(..taken).unwrap_or_default())
        })
    }
}

fn find<T: Clone + 'static>(values: &[Named], name: &str) -> Option<T> {
    let (_, value) = values.iter().find(|(given, _)| *given == name)?;
    value.downcast_ref().cloned()
}

fn read_options(command: &Command, settings: &[Setting<Argument>]) -> Result<Vec<Named>> {
    let mut options: Vec<Named> = Vec::new();
    for Setting { key, key_span, value } in settings {
        let (option, name) = command.option(key).map_err(|unknown| unknown.error.at(*key_span))?;
        if options.iter().any(|(given, _)| *given == name) {
            return Err(Error::usage(format!("`{name}=` is given twice")).at(*key_span));
        }
        let word = Word::for_form(value, option.form)?;
        options.push((name, (option.read)(&word, &option.form, &format!("`{name}=`"))?));
    }
    Ok(options)
}
