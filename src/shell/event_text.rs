//! Results become text here.

use super::Event;
use crate::render::{Style, paint, paint_screen};
use crate::text::escape::harmless;

/// Gives what the event writes to stdout.
pub(crate) fn event(event: &Event, has_color: bool) -> Option<String> {
    match event {
        Event::Result { screen: Some(screen), .. } | Event::Notice(screen) => {
            Some(paint_screen(screen, has_color))
        }
        Event::Result { value, .. } => Some(format!("{}\n", harmless(&value.to_string()))),
        Event::Printed(text) => Some(format!("{}\n", harmless(text))),
        Event::TestEnded(verdict) => {
            Some(verdict_line(&verdict.name, verdict.failures.is_empty(), has_color))
        }
        Event::Failed(_) | Event::TestBegan => None,
    }
}

pub(crate) fn verdict_line(name: &str, passed: bool, has_color: bool) -> String {
    let (style, mark) = if passed { (Style::Good, "ok  ") } else { (Style::Bad, "FAIL") };
    format!("{} {}\n", paint(style, mark, has_color), harmless(name).replace('\n', "\\n"))
}
