//! A form is what help, completion and replays need to know of a type.

use std::ops::RangeInclusive;

/// If a word names something built in, this gives the name that will always mean the same.
pub(super) type BuiltinName = fn(&str) -> Option<&str>;

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Text,
    Number {
        least: u64,
        most: u64,
    },
    Range,
    /// Any value is taken whole, where other types get a list as its items.
    Whole,
    /// A pattern is a regular expression in quotes.
    Pattern,
    Choice(&'static [&'static str]),
    /// A file is read, unless the word names something built in, or is `-` for stdin.
    InputPath {
        builtin: BuiltinName,
        reads_stdin: bool,
    },
    OutputPath,
}

impl Form {
    pub(super) const fn within(self, range: RangeInclusive<u64>) -> Self {
        let (least, most) = (*range.start(), *range.end());
        assert!(matches!(self, Self::Number { most: widest, .. } if most <= widest));
        Self::Number { least, most }
    }

    pub(super) const fn or_builtin(self, builtin: BuiltinName) -> Self {
        assert!(matches!(self, Self::InputPath { .. }));
        Self::InputPath { builtin, reads_stdin: false }
    }

    pub fn is_path(&self) -> bool {
        matches!(self, Self::InputPath { .. } | Self::OutputPath)
    }

    pub fn choices(&self) -> &'static [&'static str] {
        if let Self::Choice(choices) = self { choices } else { &[] }
    }
}
