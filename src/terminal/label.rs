//! A label stands before the cursor.

use std::cell::OnceCell;
use std::time::Instant;

use crate::render::{Style, paint};
use crate::text::escape::harmless;

/// From so many seconds down, the clock is red.
pub(super) const HURRY: usize = 10;

pub(super) struct Label {
    text: String,
    deadline: Option<Instant>,
    has_color: bool,
    /// Each second has a plain face and one in color. The editor borrows them, so each has to stay.
    faces: Vec<OnceCell<[String; 2]>>,
}

/// The seconds are rounded up, so that a clock shows zero only when the time is over.
pub(super) fn seconds_until(deadline: Instant) -> usize {
    deadline.saturating_duration_since(Instant::now()).as_millis().div_ceil(1000) as usize
}

impl Label {
    /// With a `deadline`, a clock before the text counts down to it.
    pub fn new(text: &str, deadline: Option<Instant>, has_color: bool) -> Self {
        let faces = vec![OnceCell::new(); deadline.map_or(0, seconds_until) + 1];
        Self { text: harmless(text).into(), deadline, has_color, faces }
    }

    fn face(&self) -> &[String; 2] {
        let seconds = self.deadline.map_or(0, seconds_until);
        self.faces[seconds].get_or_init(|| {
            // The editor measures a label once, so its width must not change.
            let width = ((self.faces.len() - 1) / 60).to_string().len();
            let clock =
                self.deadline.map(|_| format!("{:>width$}:{:02} ", seconds / 60, seconds % 60));
            let clock = clock.unwrap_or_default();
            let urgency = if seconds <= HURRY { Style::Bad } else { Style::Strong };
            [false, self.has_color].map(|has_color| {
                paint(urgency, &clock, has_color) + &paint(Style::Strong, &self.text, has_color)
            })
        })
    }
}

impl rustyline::Prompt for Label {
    fn raw(&self) -> &str {
        &self.face()[0]
    }

    fn styled(&self) -> &str {
        &self.face()[1]
    }
}
