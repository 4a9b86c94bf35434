//! A bar on stderr shows how far long work has come, and is gone again when the work ends.

use std::fmt::Write;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::work::progress::Watcher;

/// Quicker work would only flicker.
const PATIENCE: Duration = Duration::from_millis(400);

struct Bar(ProgressBar);

pub(crate) fn begin(label: &'static str) -> Box<dyn Watcher> {
    let bar = ProgressBar::hidden().with_message(label);
    Box::new(Bar(bar.with_style(style("{msg}: {human_pos}"))))
}

impl Watcher for Bar {
    fn set_total(&self, steps: u64, are_alike: bool) {
        let time_left = if are_alike { ", about {time_left} left" } else { "" };
        self.0.set_style(style(&["{msg} {wide_bar} {percent:>3}%", time_left].concat()));
        self.0.set_length(steps);
    }

    fn advance(&self, steps: u64) {
        if self.0.is_hidden() && self.0.elapsed() > PATIENCE {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(steps);
    }
}

fn style(template: &str) -> ProgressStyle {
    // The bar's own estimate goes by the last few seconds, and so swings with every slow step.
    let time_left = |state: &ProgressState, out: &mut dyn Write| {
        let left =
            state.len().unwrap_or(0).saturating_sub(state.pos()) as f64 / state.pos().max(1) as f64;
        _ = write!(out, "{}", HumanDuration(state.elapsed().mul_f64(left)));
    };
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    style.with_key("time_left", time_left)
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
