//! `histogram` draws how a list of numbers is spread.

use crate::chance::distribution::Distribution;
use crate::render::{Bar, bars_of_numbers, bars_of_scores, draw_bars};
use crate::shell::prelude::*;

const LIST: Arg<Whole> = Arg::new("LIST");

pub(super) const HISTOGRAM: Command = Command::new("histogram", &histogram)
    .arguments(&[LIST.spec])
    .summary("Draws how a list of numbers is spread.")
    .details("Its figures are those that `simulate` would give, and `bins` counts the numbers in each bar.")
    .examples(&["puzzle LYCENTX; histogram [len($word) for word in (solve).words]"])
    .not_replayed();

results! {
    struct Histogram {
        runs: usize,
        mean: Value,
        sd: Value,
        median: Value,
        min: Value,
        max: Value,
        /// Each bar's label maps to how many numbers it has.
        bins: Record,
    }
}

fn histogram(cx: &mut Context, args: &Args) -> Result<Histogram> {
    let sorted = args.get(&LIST)?.or_range().parse(sorted_numbers)?;
    let numbers: Vec<_> = sorted.iter().map(|&(number, _)| number).collect();
    let runs = numbers.len();
    let mean = numbers.iter().sum::<f64>() / runs as f64;
    let sd =
        (numbers.iter().map(|number| (number - mean).powi(2)).sum::<f64>() / runs as f64).sqrt();
    let (checked_mean, checked_sd) = (Value::finite(mean)?, Value::finite(sd)?);
    let [min, median, max] = [0, (runs - 1) / 2, runs - 1].map(|at| sorted[at].1.clone());

    let bars = as_scores(&sorted)
        .map_or_else(|| bars_of_numbers(&numbers), |scores| bars_of_scores(&scores));
    cx.view.draw(|out| match median {
        Value::Float(median) => draw_bars(out, &bars, mean, sd, format!("{median:.2}")),
        _ => draw_bars(out, &bars, mean, sd, &median),
    });
    let bin = |Bar { label, share }| (label, (share * runs as f64).round() as usize);
    let bins = bars.into_iter().map(bin).collect();
    Ok(Histogram { runs, mean: checked_mean, sd: checked_sd, median, min, max, bins })
}

/// Gives at least one number, each as a float and as it was.
fn sorted_numbers(list: &Value) -> Result<Vec<(f64, Value)>> {
    let mut numbers = Vec::new();
    for item in list.to_list("`histogram`")?.iter() {
        let number = item.as_float().ok_or_else(|| item.unfit("`histogram`", "numbers"))?;
        numbers.push((number, item.clone()));
    }
    if numbers.is_empty() {
        return Err(Error::usage("an empty list has no histogram"));
    }
    numbers.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(numbers)
}

/// Gives nothing unless all the numbers are whole and none is negative.
fn as_scores(numbers: &[(f64, Value)]) -> Option<Distribution> {
    let mut scores = Distribution::default();
    for (_, number) in numbers {
        scores.add(number.as_int()?.try_into().ok()?, 1.0);
    }
    Some(scores)
}
