//! Distributions of scores, on the screen and in results.

use super::prelude::*;
use crate::distribution::Distribution;

pub(super) const SIMULATION_FIELDS: &str = "runs mean sd median min max";

/// Far more than anyone would wait for, and few enough to count exactly in a float.
const MAX_RUNS: u64 = 1_000_000_000_000;

pub(super) fn runs(args: &Args) -> Result<u64> {
    args.joined("").number("the number of runs", 1, MAX_RUNS)
}

pub(super) fn present_simulation(
    cx: &mut Context,
    runs: u64,
    noun: &str,
    scores: &Distribution,
) -> Record {
    cx.view.draw(|out| {
        draw(out, scores);
        out.say(
            Style::Plain,
            format!("{}, from {} to {} points", count(runs, noun), scores.min(), scores.max()),
        );
    });
    record! { runs: runs }
        .and(statistics(scores))
        .and(record! { min: scores.min(), max: scores.max() })
}

pub(super) fn statistics(scores: &Distribution) -> Record {
    record! { mean: scores.mean(), sd: scores.standard_deviation(), median: scores.quantile(0.5) }
}

/// Bars of a round width. The thin tail at the top shares the last.
pub(super) fn draw(out: &mut Screen, scores: &Distribution) {
    const MOST_BARS: u64 = 18;
    let (low, high) = (scores.quantile(0.001), scores.quantile(0.995));
    let mut widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let width = widths.find(|width| high / width - low / width < MOST_BARS).unwrap_or(1);
    let bar = |number: u64| {
        let (first, last) = (number * width, number * width + width - 1);
        match (
            number == low / width && scores.min() < first,
            number == high / width && scores.max() > last,
        ) {
            (true, true) => ("any".into(), 1.0),
            (true, _) => (format!("..{last}"), scores.share(..=last)),
            (_, true) => (format!("{first}.."), scores.share(first..)),
            _ if width == 1 => (first.to_string(), scores.share(first..=last)),
            _ => (format!("{first}..{last}"), scores.share(first..=last)),
        }
    };
    let bars: Vec<_> = (low / width..=high / width).map(bar).collect();
    let label_width = bars.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let tallest = bars.iter().map(|&(_, share)| share).fold(0.0, f64::max);
    let room = out.width().min(80).saturating_sub(label_width + 9) as f64;
    for (label, share) in bars {
        let eighths = (8.0 * room * share / tallest).round() as usize;
        out.plain(format!("{label:>label_width$} "))
            .put(Style::Faint, format!("{:5.1}% ", 100.0 * share));
        out.line(
            Style::Command,
            "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8],
        );
    }
    let (mean, sd, median) = (scores.mean(), scores.standard_deviation(), scores.quantile(0.5));
    out.say(Style::Strong, format!("Mean {mean:.2}, SD {sd:.2}, median {median}"));
}
