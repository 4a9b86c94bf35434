//! Errors point to places in the text of a script.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

/// A source is a script, or one piece of a script that arrives line by line.
#[derive(Debug)]
pub(crate) struct Source {
    /// The name is the path as the user gave it, or a label such as `<stdin>`.
    pub name: String,
    pub text: String,
    /// `$here` gives this folder, and `source` looks in it.
    pub folder: PathBuf,
    first_line: usize,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>, folder: PathBuf) -> Self {
        let (name, text) = (name.into(), text.into());
        Self { name, text, folder, first_line: 1, line_starts: OnceLock::new() }
    }

    pub fn starting_at_line(self, first_line: usize) -> Self {
        Self { first_line, ..self }
    }

    /// Gives the number of the line that holds `offset`, and the offset of its start.
    fn line_at(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            let after_newlines = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at + 1);
            std::iter::once(0).chain(after_newlines).collect()
        });
        let index = starts.partition_point(|&start| start <= offset) - 1;
        (self.first_line + index, starts[index])
    }
}

/// A span is two byte offsets into a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// Scripts are far smaller than 4 GB, so the offsets fit.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Place {
    /// Lines and columns count from 1, and columns are in characters.
    pub fn line_and_column(&self) -> (usize, usize) {
        let offset = self.span.range().start;
        let (line, start) = self.source.line_at(offset);
        (line, self.source.text[start..offset].chars().count() + 1)
    }

    /// Gives the line that the span starts on, and the part of it that the span covers.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        let span = self.span.range();
        let (_, start) = self.source.line_at(span.start);
        let line = self.source.text[start..].split('\n').next().unwrap_or_default();
        (line, span.start - start..(span.end - start).min(line.len()))
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (line, column) = self.line_and_column();
        write!(f, "{}:{line}:{column}", self.source.name)
    }
}
