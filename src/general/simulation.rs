//! What every game's `simulate` takes and gives.

use crate::distribution::Distribution;
use crate::render::draw_histogram;
use crate::shell::prelude::*;

/// Far more than anyone would wait for, and few enough to count exactly in a float.
const MAX_RUNS: u64 = 1_000_000_000_000;

pub(crate) const RUNS: Arg<u64> = Arg::new("N").called("the number of runs").within(1..=MAX_RUNS);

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
