//! `batch` streams a file with one puzzle a line, and scores it on all cores.

mod layout;

use self::layout::{Layout, has_content};
use crate::commands::{content_of, create_csv};
use crate::shell::OutputFile;
use crate::shell::prelude::*;
use crate::text::{self, Column};
use crate::work::parallel::Workers;

pub(crate) const FILE: Arg<InputPath> = Arg::new("FILE").or_stdin();
pub(crate) const OUT: Opt<OutputPath> =
    crate::commands::OUT.saying("writes a row for each line; `-` prints them");
pub(crate) const COLUMN: Opt<Word> =
    Opt::new("column", "which column has the puzzles").shown_as("NAME|N");

results! {
    pub(crate) struct Batch {
        runs: u64,
        score: u64,
        best: Record,
    }
}

/// A scorer knows how one game scores a line. Each thread has its own.
pub(crate) trait LineScorer: Send {
    /// Messages use this noun for what a line holds.
    const NOUN: &str;
    /// This field has the best line in the result.
    const FIELD: &str;
    /// This tells whether a puzzle starts with a center letter, which may have a column of its own.
    const HAS_CENTER: bool = false;

    /// A finding is what the scorer learns about a puzzle, apart from its score.
    type Finding: Send;

    /// Gives the first line of `out=`.
    fn header(&self) -> String;

    fn is_puzzle(&self, text: &str) -> bool;

    /// Fills `row` with the cells for `out=`, if they are wanted. They hold only letters, digits,
    /// spaces, `_` and `/`, so they need no quotes and cannot be a formula.
    fn score(&mut self, line: &str, row: Option<&mut String>) -> Result<(u64, Self::Finding)>;
}

#[derive(Default)]
pub(crate) struct Totals {
    runs: u64,
    score: u64,
    /// This is the first line with the highest score.
    pub best_line: String,
    best_score: u64,
}

/// `note` is given the number of each line and its finding, in their order.
pub(crate) fn run<S: LineScorer>(
    cx: &mut Context,
    args: &Args,
    scorer: impl Fn() -> S + Sync,
    mut note: impl FnMut(usize, S::Finding),
) -> Result<Totals> {
    let InputPath(file) = args.get(&FILE)?;
    let name = if file.text == "-" { "<stdin>" } else { &file.text };
    let column = args.option(&COLUMN).map(|column| column.parse(Column::parse)).transpose()?;
    let content = content_of(args)?;
    let path = (file.text != "-").then(|| cx.environment.locate(&file.text));
    if path.is_none() && !cx.environment.is_stdin_free {
        let error = Error::usage("stdin is not free to read from here")
            .with_help("run the command with `wordgames -c` or from a file");
        return Err(file.blame(error));
    }
    let mut reader = file.parse(|_| cx.environment.open(path.as_deref(), name, content))?;
    let (judge, workers) = (scorer(), Workers::new(&scorer));
    let mut out = RowOutput::open(cx, args)?;
    out.write(cx, &judge.header())?;

    let progress = cx.environment.progress("Lines");
    let wants_rows = !matches!(out, RowOutput::Unwanted);
    let mut totals = Totals::default();
    let mut lines_before = 0;
    let mut known_layout = None;
    while let Some(text) = reader.read_lines()? {
        let mut lines: Vec<_> = text::lines(&text).filter(|(_, line)| has_content(line)).collect();
        if known_layout.is_none() && !lines.is_empty() {
            let is_puzzle = |text: &str| judge.is_puzzle(text);
            let layout = Layout::find(&lines, column.as_ref(), S::HAS_CENTER, is_puzzle)
                .map_err(|error| error.in_file(name, None))?;
            if let Some(reading) = layout.describe(&lines) {
                cx.view
                    .draw(|out| out.hanging(Style::Faint, 2, format!("Read {name}: {reading}.")));
            }
            lines.drain(..layout.lines_above);
            known_layout = Some(layout);
        }
        let layout = known_layout.unwrap_or_default();
        let scored = workers.map(&lines, |scorer, (_, line)| {
            progress.cancel.check()?;
            let mut row = String::new();
            let score = scorer.score(&layout.puzzle_in(line)?, wants_rows.then_some(&mut row));
            score.map(|score| (score, row))
        });
        let mut rows = String::new();
        for (&(number, line), outcome) in lines.iter().zip(scored) {
            let number = lines_before + number;
            match outcome {
                Ok(((score, finding), row)) => {
                    note(number, finding);
                    if totals.runs == 0 || score > totals.best_score {
                        (totals.best_line, totals.best_score) =
                            (layout.puzzle_in(line)?.into(), score);
                    }
                    totals.runs += 1;
                    totals.score += score;
                    rows.push_str(&row);
                }
                Err(error) => cx.sink.go_on_after(error.in_file(name, Some(number)))?,
            }
        }
        out.write(cx, &rows)?;
        progress.advance(lines.len() as u64)?;
        lines_before = reader.lines_read();
    }
    if totals.runs == 0 {
        return Err(Error::file(format!("it has no {}", S::NOUN)).in_file(name, None));
    }
    if let RowOutput::Written(file) = out {
        file.commit()?;
    }
    Ok(totals)
}

enum RowOutput {
    Unwanted,
    Printed,
    Written(Box<OutputFile>),
}

impl RowOutput {
    fn open(cx: &mut Context, args: &Args) -> Result<Self> {
        match args.option(&OUT) {
            None => Ok(Self::Unwanted),
            Some(OutputPath(path)) if path.text == "-" => {
                // A summary after the rows would spoil the table.
                cx.view.mute();
                Ok(Self::Printed)
            }
            Some(path) => Ok(Self::Written(Box::new(create_csv(cx, args, &path)?))),
        }
    }

    fn write(&mut self, cx: &mut Context, rows: &str) -> Result<()> {
        match self {
            Self::Unwanted => Ok(()),
            Self::Printed => rows.lines().try_for_each(|row| cx.sink.print(row)),
            Self::Written(file) => file.write(rows.as_bytes()),
        }
    }
}

impl Totals {
    /// `best` is the best line as the game writes it.
    pub fn present<S: LineScorer>(&self, view: &mut View, best: &str) -> Batch {
        let mean = self.score as f64 / self.runs as f64;
        let (lines, points) = (count(self.runs, S::NOUN), count(self.score, "point"));
        view.say(format!("{lines}; {points}, {mean:.1} on average"));
        view.say(format!("The best has {}: {}", count(self.best_score, "point"), clip(best, 200)));
        let best = Record::default().with(S::FIELD, best).with("score", self.best_score);
        Batch { runs: self.runs, score: self.score, best }
    }
}
