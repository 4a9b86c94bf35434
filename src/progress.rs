//! Long work shows how far it has come, and stops on Ctrl-C.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::cancel::{Cancel, Interrupted};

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
        if let Some(bar) = &self.bar {
            styled(bar.clone(), "{msg} {wide_bar} {percent:>3}%").set_length(steps);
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
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are fixed"))
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
