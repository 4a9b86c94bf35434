//! `batch` streams a file with one puzzle a line, and scores it on all cores.

mod layout;

use self::layout::Layout;
use crate::commands::{column_of, create_csv, read_options};
use crate::shell::OutputFile;
use crate::shell::prelude::*;
use crate::text::TableFile;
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
    let (column, options) = (column_of(args, &COLUMN)?, read_options(args)?);
    let path = (file.text != "-").then(|| cx.environment.locate(&file.text));
    if path.is_none() && !cx.environment.is_stdin_free {
        let error = Error::usage("stdin is not free to read from here")
            .with_help("run the command with `wordgames -c` or from a file");
        return Err(file.blame(error));
    }
    let mut reader =
        file.parse(|_| cx.environment.open(path.as_deref(), name, options.encoding))?;
    let (judge, workers) = (scorer(), Workers::new(&scorer));
    let mut out = RowOutput::open(cx, args)?;
    out.write(cx, &judge.header())?;

    let progress = cx.environment.progress("Lines");
    let wants_rows = !matches!(out, RowOutput::Unwanted);
    let mut totals = Totals::default();
    let mut known_layout = None;
    let mut table = TableFile::read_start(&mut reader, options.sheet.as_ref())?;
    let tell = |view: &mut View, reading| {
        view.draw(|out| out.hanging(Style::Faint, 2, format!("Read {name}: {reading}.")));
    };
    loop {
        let mut rows_above = 0;
        if known_layout.is_none() && table.list_rows(table.separator).next().is_some() {
            let found =
                Layout::find(&table, column.as_ref(), S::HAS_CENTER, &|text| judge.is_puzzle(text));
            let (layout, reading) = found.map_err(|error| table.blame(error, None))?;
            if !reading.is_empty() {
                tell(&mut cx.view, reading);
            }
            (known_layout, rows_above) = (Some(layout), layout.rows_above);
        }
        let layout = known_layout.unwrap_or_default();
        let separator = known_layout.map_or(table.separator, |layout| layout.separator);
        let rows = Vec::from_iter(table.list_rows(separator).skip(rows_above));
        let scored = workers.map(&rows, |scorer, row| {
            progress.cancel.check()?;
            let mut cells = String::new();
            let score = scorer.score(&layout.puzzle_in(row)?, wants_rows.then_some(&mut cells));
            score.map(|score| (score, cells))
        });
        let mut written = String::new();
        for (row, outcome) in rows.iter().zip(scored) {
            table.check_quotes(row)?;
            match outcome {
                Ok(((score, finding), cells)) => {
                    note(row.number, finding);
                    if totals.runs == 0 || score > totals.best_score {
                        (totals.best_line, totals.best_score) =
                            (layout.puzzle_in(row)?.into(), score);
                    }
                    totals.runs += 1;
                    totals.score += score;
                    written.push_str(&cells);
                }
                Err(_) if row.is_total() => {
                    tell(&mut cx.view, format!("took {} as a total", quote(row.line())))
                }
                Err(error) => cx.sink.go_on_after(table.blame(error, row.number))?,
            }
        }
        out.write(cx, &written)?;
        progress.advance(rows.len() as u64)?;
        if !table.read_on(&mut reader)? {
            break;
        }
    }
    if totals.runs == 0 {
        return Err(Error::file(format!("it has no {}", S::NOUN)).in_file(name, None));
    }
    // The rows may replace this very file, and Windows replaces none that is open.
    drop(reader);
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
