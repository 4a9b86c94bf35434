//! Long work shows how far it has come, and stops on Ctrl-C.

use std::fmt::Write;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::work::cancel::{Cancel, Interrupted};

/// Quicker work would only flicker.
const PATIENCE: Duration = Duration::from_millis(400);

pub(crate) struct Progress {
    cancel: Cancel,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn hidden(cancel: Cancel) -> Self {
        Self { cancel, bar: None }
    }

    /// On stderr, and gone again when dropped.
    pub fn shown(cancel: Cancel, label: &'static str) -> Self {
        let bar = ProgressBar::hidden().with_message(label);
        Self { cancel, bar: Some(styled(bar, "{msg}: {human_pos}")) }
    }

    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub fn set_total(&self, steps: u64) {
        self.measure(steps, "{msg} {wide_bar} {percent:>3}%");
    }

    /// For steps that are alike enough for the first to foretell the rest.
    pub fn set_total_with_time_left(&self, steps: u64) {
        self.measure(steps, "{msg} {wide_bar} {percent:>3}%, about {time_left} left");
    }

    fn measure(&self, steps: u64, template: &str) {
        if let Some(bar) = &self.bar {
            styled(bar.clone(), template).set_length(steps);
        }
    }

    /// Fails if the work is to stop.
    pub fn advance(&self, steps: u64) -> Result<(), Interrupted> {
        if let Some(bar) = &self.bar {
            if bar.is_hidden() && bar.elapsed() > PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(steps);
        }
        self.cancel.check()
    }
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    // The bar's own estimate goes by the last few seconds, and so swings with every slow step.
    let time_left = |state: &ProgressState, out: &mut dyn Write| {
        let left =
            state.len().unwrap_or(0).saturating_sub(state.pos()) as f64 / state.pos().max(1) as f64;
        _ = write!(out, "{}", HumanDuration(state.elapsed().mul_f64(left)));
    };
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    bar.with_style(style.with_key("time_left", time_left))
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
