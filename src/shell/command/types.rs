//! An argument or an option has one of these types.

use strum::{VariantArray, VariantNames};

use super::{Form, Word};
use crate::error::{Error, Result};
use crate::game_basics::bounds::Bounds;
use crate::lang::{Range, Value};
use crate::phrase::quote;

/// A word can be read as a type of this kind. A game adds its own, such as dice.
pub(crate) trait ArgType: Clone + 'static {
    const FORM: Form = Form::Text;

    /// `form` is [`Self::FORM`] as the declaration has narrowed it. `label` names the word in
    /// messages.
    fn read(word: &Word, form: &Form, label: &str) -> Result<Self>;
}

impl ArgType for Word {
    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        Ok(word.clone())
    }
}

impl ArgType for bool {
    const FORM: Form = Form::Choice(&["true", "false"]);

    fn read(word: &Word, form: &Form, label: &str) -> Result<Self> {
        Ok([true, false][word.choice(label, form.choices())?])
    }
}

impl ArgType for Bounds {
    const FORM: Form = Form::Range;

    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        word.parse(Self::parse)
    }
}

/// A choice is an enum that is typed as the name of one of its variants.
pub(crate) trait Choice: VariantArray + VariantNames + Copy + 'static {}

impl<T: Choice> ArgType for T {
    const FORM: Form = Form::Choice(<T as VariantNames>::VARIANTS);

    fn read(word: &Word, form: &Form, label: &str) -> Result<Self> {
        Ok(<T as VariantArray>::VARIANTS[word.choice(label, form.choices())?])
    }
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl ArgType for $type {
            const FORM: Form = Form::Number { least: 0, most: <$type>::MAX as u64 };

            fn read(word: &Word, form: &Form, label: &str) -> Result<Self> {
                read_number(word, form, label)
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, usize);

fn read_number<T: TryFrom<u64>>(word: &Word, form: &Form, label: &str) -> Result<T> {
    let &Form::Number { least, most } = form else { unreachable!("a number's form stays one") };
    let number = word.text.parse().ok().filter(|number| (least..=most).contains(number));
    number.and_then(|number: u64| number.try_into().ok()).ok_or_else(|| {
        let typed = quote(&word.text);
        let cause = format!("{label} is a whole number from {least} to {most}, not {typed}");
        word.blame(Error::usage(cause))
    })
}

/// This is a value as the script has it, with the word that a fault in it is blamed on.
#[derive(Clone, Debug)]
pub(crate) struct Whole(pub Value, pub Word);

impl ArgType for Whole {
    const FORM: Form = Form::Whole;

    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        Ok(Self(word.whole.clone().unwrap_or_default(), word.clone()))
    }
}

impl Whole {
    /// A bare `1..6` is text, but where a list is wanted it can only mean the range.
    pub fn or_range(self) -> Self {
        let ends = self.0.to_str("").ok().and_then(|text| text.split_once(".."));
        let range = ends.and_then(|(first, last)| {
            Some(Range { first: first.parse().ok()?, last: last.parse().ok()? })
        });
        Self(range.map_or(self.0, Value::Range), self.1)
    }

    /// Reads the value with `read`, and points at it if that fails.
    pub fn parse<T>(&self, read: impl FnOnce(&Value) -> Result<T>) -> Result<T> {
        read(&self.0).map_err(|error| self.1.blame(error))
    }
}

/// This file is read, and a replay writes its whole path.
#[derive(Clone, Debug)]
pub(crate) struct InputPath(pub Word);

impl ArgType for InputPath {
    const FORM: Form = Form::InputPath { builtin: |_| None, reads_stdin: false };

    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        Ok(Self(word.clone()))
    }
}

impl AsRef<Word> for InputPath {
    fn as_ref(&self) -> &Word {
        &self.0
    }
}

impl std::fmt::Display for InputPath {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// This file is written. A replay leaves it out, and `wordgames test` does not run a script that
/// only writes.
#[derive(Clone, Debug)]
pub(crate) struct OutputPath(pub Word);

impl ArgType for OutputPath {
    const FORM: Form = Form::OutputPath;

    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        Ok(Self(word.clone()))
    }
}
