//! A histogram shows with bars how numbers are spread.

use std::fmt::Display;

use super::{Screen, Style};
use crate::chance::distribution::Distribution;

const MOST_BARS: u64 = 18;

pub(crate) struct Bar {
    pub label: String,
    /// A share is from 0 to 1.
    pub share: f64,
}

pub(crate) fn draw_histogram(out: &mut Screen, scores: &Distribution) {
    let bars = bars_of_scores(scores);
    draw_bars(out, &bars, scores.mean(), scores.standard_deviation(), scores.quantile(0.5));
}

/// Makes bars of a round width. The thin tail at each end shares the bar beside it.
pub(crate) fn bars_of_scores(scores: &Distribution) -> Vec<Bar> {
    let (low, high) = (scores.quantile(0.001), scores.quantile(0.995));
    let mut widths = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let width = widths.find(|width| high / width - low / width < MOST_BARS).unwrap_or(1);
    let bar = |number: u64| {
        let (first, last) = (number * width, number * width + width - 1);
        let holds_low_tail = number == low / width && scores.min() < first;
        let holds_high_tail = number == high / width && scores.max() > last;
        let (label, share) = match (holds_low_tail, holds_high_tail) {
            (true, true) => ("any".into(), 1.0),
            (true, _) => (format!("..{last}"), scores.share(..=last)),
            (_, true) => (format!("{first}.."), scores.share(first..)),
            _ if width == 1 => (first.to_string(), scores.share(first..=last)),
            _ => (format!("{first}..{last}"), scores.share(first..=last)),
        };
        Bar { label, share }
    };
    (low / width..=high / width).map(bar).collect()
}

/// Makes bars for numbers that may have fractions or be negative. There is at least one, and they
/// are sorted. A bar has the numbers from its first edge up to, but not including, its second.
pub(crate) fn bars_of_numbers(sorted: &[f64]) -> Vec<Bar> {
    let (low, high) = (sorted[0], sorted[sorted.len() - 1]);
    if low == high {
        return vec![Bar { label: low.to_string(), share: 1.0 }];
    }
    // Narrower bars than this would have edges that a float cannot tell apart.
    let narrowest = (low.abs().max(high.abs()) * 1e-12).max(1e-300);
    let least_width = ((high - low) / (MOST_BARS - 2) as f64).max(narrowest);
    let power = libm::log10(least_width).floor() as i32;
    // Through decimal text, so that an edge such as 0.3 is the very float that a script means by it.
    let scaled = |digits: i64| format!("{digits}e{power}").parse().unwrap_or(f64::INFINITY);
    let digit = [1, 2, 5].into_iter().find(|&digit| scaled(digit) >= least_width).unwrap_or(10);
    let edge = |number: i64| scaled(number * digit);
    let below = |number: i64| sorted.partition_point(|&value| value < edge(number));

    let before_first = (low / scaled(digit)).floor() as i64 - 1;
    let numbers = (before_first..).skip_while(|&number| below(number + 1) == 0);
    let bar = |number: i64| Bar {
        label: format!("{} to {}", edge(number), edge(number + 1)),
        share: (below(number + 1) - below(number)) as f64 / sorted.len() as f64,
    };
    numbers.take_while(|&number| below(number) < sorted.len()).map(bar).collect()
}

pub(crate) fn draw_bars(out: &mut Screen, bars: &[Bar], mean: f64, sd: f64, median: impl Display) {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let label_width = bars.iter().map(|bar| bar.label.len()).max().unwrap_or(0);
    let tallest = bars.iter().map(|bar| bar.share).fold(0.0, f64::max);
    let room = out.width().min(80).saturating_sub(label_width + 9) as f64;
    for Bar { label, share } in bars {
        let eighths = (8.0 * room * share / tallest).round() as usize;
        out.plain(format!("{label:>label_width$} "))
            .put(Style::Faint, format!("{:5.1}% ", 100.0 * share));
        out.line(Style::Command, "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]);
    }
    out.say(Style::Strong, format!("Mean {mean:.2}, SD {sd:.2}, median {median}"));
}

/// Gives a character for each value, on a scale from the lowest of them to the highest.
pub(crate) fn sparkline(values: &[f64]) -> String {
    const STEPS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let low = values.iter().copied().fold(f64::INFINITY, f64::min);
    let high = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let height = |value: f64| if high > low { (value - low) / (high - low) } else { 0.5 };
    values.iter().map(|&value| STEPS[(7.0 * height(value)).round() as usize]).collect()
}
