//! What every game's `simulate` takes and gives.

use super::{check_bom_has_file, create_csv};
use crate::distribution::Distribution;
use crate::output_file::OutputFile;
use crate::render::{Table, draw_histogram};
use crate::shell::prelude::*;

/// Far more than anyone would wait for, and few enough to count exactly in a float.
const MAX_RUNS: u64 = 1_000_000_000_000;

pub(crate) const RUNS: Arg<u64> = Arg::new("N").called("the number of runs").within(1..=MAX_RUNS);

pub(crate) const OUT: Opt<OutputPath> =
    Opt::new("out", "writes a row for each run").shown_as("FILE.csv");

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

/// The file of [`OUT`], which gets a row for each run. Without that option, rows go nowhere.
pub(crate) struct RunFile(Option<(OutputFile, Word)>);

impl RunFile {
    /// A file whose header begins with the first `telling` of these columns is ours to replace.
    pub fn create(cx: &Context, args: &Args, header: &[&str], telling: usize) -> Result<Self> {
        let Some(path) = args.option(&OUT) else {
            return check_bom_has_file(args).map(|()| Self(None));
        };
        if path.0.text.to_lowercase().ends_with(".json") {
            let error = Error::usage("`out=` writes CSV, not JSON");
            return Err(path
                .0
                .blame(error.with_help(
                    "end the name with `.csv`; `write FILE.json VALUE` stores a result",
                )));
        }
        let file = create_csv(cx, args, &path, &[&header[..telling].join(",")])?;
        let mut file = Self(Some((file, path.0)));
        file.add([header.iter().map(ToString::to_string).collect()])?;
        Ok(file)
    }

    pub fn add(&mut self, rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
        let Some((file, name)) = &mut self.0 else { return Ok(()) };
        let table = Table { signature: "", rows: rows.into_iter().collect() };
        file.write(table.to_csv().as_bytes()).map_err(|error| name.blame(error))
    }

    pub fn finish(self, view: &mut View) -> Result<()> {
        let Some((file, name)) = self.0 else { return Ok(()) };
        file.commit().map_err(|error| name.blame(error))?;
        view.say(format!("Wrote {name}."));
        Ok(())
    }
}
