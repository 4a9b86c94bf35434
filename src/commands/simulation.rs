//! Every game's `simulate` takes these arguments and gives these results.

use std::ops::Range;

use super::files::{OUT, commit, create_csv};
use crate::chance::distribution::Distribution;
use crate::render::{CsvTable, draw_histogram};
use crate::shell::OutputFile;
use crate::shell::prelude::*;

/// This is far more than anyone would wait for, and few enough to count exactly in a float.
const MAX_RUNS: u64 = 1_000_000_000_000;

pub(crate) const RUNS: Arg<u64> = Arg::new("N").called("the number of runs").within(1..=MAX_RUNS);

/// Parts the runs into batches of a multiple of `unit`. They start small, so that the first rows
/// tell at once whether a file would lose anything.
pub(crate) fn batches(runs: u64, unit: u64) -> impl Iterator<Item = Range<u64>> {
    let after = move |first: u64| {
        let size = (8 * first).clamp(32, 1 << 14).next_multiple_of(unit);
        (first < runs).then(|| first..runs.min(first + size))
    };
    std::iter::successors(after(0), move |last| after(last.end))
}

results! {
    pub(crate) struct Statistics {
        mean: f64,
        sd: f64,
        median: u64,
    }

    pub(crate) struct Simulation {
        runs: u64,
        statistics: Statistics as Flattened,
        min: u64,
        max: u64,
    }
}

impl Statistics {
    pub fn of(scores: &Distribution) -> Self {
        Self { mean: scores.mean(), sd: scores.standard_deviation(), median: scores.quantile(0.5) }
    }
}

impl Simulation {
    /// `noun` is what one run is called.
    pub fn present(view: &mut View, runs: u64, noun: &str, scores: &Distribution) -> Self {
        let (min, max) = (scores.min(), scores.max());
        view.draw(|out| draw_histogram(out, scores));
        view.say(format!("{}, from {min} to {max} points", count(runs, noun)));
        Self { runs, statistics: Statistics::of(scores), min, max }
    }
}

/// The file of [`OUT`] gets a row for each run. Without that option, rows go nowhere.
pub(crate) struct RunFile(Option<OutputFile>);

impl RunFile {
    pub fn create(cx: &Context, args: &Args, header: &[&str]) -> Result<Self> {
        let Some(path) = args.option(&OUT) else { return Ok(Self(None)) };
        if path.0.text.to_lowercase().ends_with(".json") {
            let error = Error::usage("`out=` writes CSV, not JSON")
                .with_help("end the name with `.csv`; `write FILE.json VALUE` stores a result");
            return Err(path.0.blame(error));
        }
        let mut file = Self(Some(create_csv(cx, args, &path)?));
        file.add([header.iter().map(ToString::to_string).collect()])?;
        Ok(file)
    }

    /// Settles now whether the file may be replaced, for work whose rows come only at its end.
    pub fn claim(&mut self) -> Result<()> {
        self.0.iter_mut().try_for_each(OutputFile::claim)
    }

    pub fn add(&mut self, rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
        let Some(file) = &mut self.0 else { return Ok(()) };
        file.write(CsvTable { rows: rows.into_iter().collect() }.to_csv().as_bytes())
    }

    pub fn finish(self, view: &mut View) -> Result<()> {
        self.0.map_or(Ok(()), |file| commit(view, file).map(drop))
    }
}
