//! A screen holds text that carries meaning instead of color. Color is chosen where it is written
//! out.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use crate::text::escape::harmless;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    /// Kept dice and warnings are marked.
    Marked,
    /// This is for the hive's center.
    Center,
    Pangram,
    /// This is for something to type.
    Command,
    /// This is for a word's path, or for what the keys are on.
    Selected,
    /// An alarm stands out even inside a bar of selected text.
    Alarm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

pub(crate) type Cell = (Style, String);

#[derive(Clone, Debug)]
pub(crate) struct Screen {
    width: usize,
    runs: Vec<Cell>,
}

impl Screen {
    pub fn new(width: usize) -> Self {
        Self { width: width.max(20), runs: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn runs(&self) -> &[Cell] {
        &self.runs
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Gives only the finished lines.
    pub fn lines(&self) -> Vec<Vec<(Style, &str)>> {
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        for (style, run) in &self.runs {
            for (index, piece) in run.split('\n').enumerate() {
                if index > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line.push((*style, piece));
            }
        }
        lines
    }

    pub fn append(&mut self, other: &Self) {
        self.runs.extend_from_slice(&other.runs);
    }

    /// Adds to the current line.
    pub fn put(&mut self, style: Style, text: impl Display) -> &mut Self {
        let text = text.to_string();
        let text = harmless(&text);
        match self.runs.last_mut() {
            Some((last_style, run)) if *last_style == style => run.push_str(&text),
            _ => self.runs.push((style, text.into())),
        }
        self
    }

    pub fn plain(&mut self, text: impl Display) -> &mut Self {
        self.put(Style::Plain, text)
    }

    pub fn pad(&mut self, columns: usize) -> &mut Self {
        self.plain(" ".repeat(columns))
    }

    /// Ends the current line, without the padding at its end.
    pub fn end_line(&mut self) {
        while let Some((_, run)) = self.runs.last_mut() {
            run.truncate(run.trim_end_matches(' ').len());
            if !run.is_empty() {
                break;
            }
            self.runs.pop();
        }
        self.plain('\n');
    }

    /// Writes a line that is never broken, since programs may look for it.
    pub fn line(&mut self, style: Style, text: impl Display) {
        self.put(style, text).end_line();
    }

    /// Writes a sentence, broken to fit.
    pub fn say(&mut self, style: Style, text: impl Display) {
        self.hanging(style, 0, text);
    }

    /// Finishes a line of which `indent` columns are used, and indents the lines that follow.
    pub fn hanging(&mut self, style: Style, indent: usize, text: impl Display) {
        let text = text.to_string();
        for (index, line) in wrapped(&text, self.width.saturating_sub(indent)).iter().enumerate() {
            self.pad(if index == 0 { 0 } else { indent }).line(style, line);
        }
    }

    /// Has `draw` add as many of its `most` items as leave the screen within `rows`.
    pub fn fit(&mut self, rows: Option<usize>, most: usize, draw: impl Fn(&mut Self, usize)) {
        let fits = |&items: &usize| {
            let mut trial = self.clone();
            draw(&mut trial, items);
            Some(trial.lines().len()) <= rows
        };
        let is_whole = rows.is_none() || fits(&most);
        let items = if is_whole { most } else { Vec::from_iter(1..most).partition_point(fits) };
        draw(self, items);
    }

    /// Lays the cells out in as many columns as fit, to be read downward.
    pub fn columns(&mut self, cells: &[Cell]) {
        const GAP: usize = 2;
        let Some(widest) = cells.iter().map(|(_, text)| text.width()).max() else { return };
        let rows = cells.len().div_ceil(((self.width + GAP) / (widest + GAP)).max(1));
        for row in 0..rows {
            for (style, text) in cells.iter().skip(row).step_by(rows) {
                self.put(*style, text).pad(widest + GAP - text.width());
            }
            self.end_line();
        }
    }

    /// Columns beyond those that `aligns` names are aligned like the last one named.
    pub fn table(&mut self, aligns: &[Align], rows: &[Vec<Cell>]) {
        let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (index, (_, text)) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            widths[index] = text.width().max(widths[index]);
        }
        for row in rows {
            for (index, (style, text)) in row.iter().enumerate() {
                let padding = widths[index] - text.width();
                match aligns[index.min(aligns.len() - 1)] {
                    Align::Left => self.put(*style, text).pad(padding + 2),
                    Align::Right => self.pad(padding).put(*style, text).pad(2),
                };
            }
            self.end_line();
        }
    }
}

/// Breaks text into lines of at most `width` columns where the spaces allow it.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let room = textwrap::Options::new(width.max(16))
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::wrap(text, room)
}
