//! How scores are spread, as bars.

use super::{Screen, Style};
use crate::distribution::Distribution;

/// Bars of a round width. The thin tail at the top shares the last.
pub(crate) fn draw_histogram(out: &mut Screen, scores: &Distribution) {
    const MOST_BARS: u64 = 18;
    let (low, high) = (scores.quantile(0.001), scores.quantile(0.995));
    let mut widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let width = widths.find(|width| high / width - low / width < MOST_BARS).unwrap_or(1);
    let bar = |number: u64| {
        let (first, last) = (number * width, number * width + width - 1);
        let holds_low_tail = number == low / width && scores.min() < first;
        let holds_high_tail = number == high / width && scores.max() > last;
        match (holds_low_tail, holds_high_tail) {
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
