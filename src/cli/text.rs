//! Results as text, where styles become colors.

use owo_colors::OwoColorize;

use crate::base::screen::{Screen, Style, harmless};
use crate::interpreter::Event;

/// What the event writes to stdout.
pub(crate) fn event(event: &Event, has_color: bool) -> Option<String> {
    match event {
        Event::Result { screen: Some(screen), .. } => Some(render(screen, has_color)),
        Event::Result { value, .. } => Some(format!("{}\n", harmless(&value.to_string()))),
        Event::Printed(text) => Some(format!("{}\n", harmless(text))),
        Event::TestEnded(verdict) => {
            Some(verdict_line(&verdict.name, verdict.failures.is_empty(), has_color))
        }
        Event::Failed(_) | Event::TestBegan => None,
    }
}

pub(super) fn verdict_line(name: &str, passed: bool, has_color: bool) -> String {
    let mark = if passed {
        paint(Style::Good, "ok  ", has_color)
    } else {
        paint(Style::Bad, "FAIL", has_color)
    };
    format!("{mark} {}\n", harmless(name).replace('\n', "\\n"))
}

pub(super) fn render(screen: &Screen, has_color: bool) -> String {
    screen.runs().iter().map(|(style, text)| paint(*style, text, has_color)).collect()
}

/// Only the terminal's own named colors, which its theme keeps readable on its background.
pub(super) fn paint(style: Style, text: &str, has_color: bool) -> String {
    match style {
        _ if !has_color => text.into(),
        Style::Plain => text.into(),
        Style::Strong => text.bold().to_string(),
        Style::Faint => text.dimmed().to_string(),
        Style::Good => text.green().to_string(),
        Style::Bad => text.red().to_string(),
        Style::Marked => text.magenta().to_string(),
        // Yellow letters cannot be read on white.
        Style::Center => text.black().on_yellow().to_string(),
        Style::Pangram => text.blue().bold().to_string(),
        Style::Command => text.cyan().to_string(),
    }
}
