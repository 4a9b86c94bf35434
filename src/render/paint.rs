//! Styles become colors here.

use owo_colors::OwoColorize;

use super::{Screen, Style};

pub(crate) fn paint_screen(screen: &Screen, has_color: bool) -> String {
    screen.runs().iter().map(|(style, text)| paint(*style, text, has_color)).collect()
}

/// Uses only the terminal's own named colors, which its theme keeps readable on its background.
pub(crate) fn paint(style: Style, text: &str, has_color: bool) -> String {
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
        Style::Alarm => text.red().reversed().bold().to_string(),
        Style::Selected => text.reversed().bold().to_string(),
    }
}
