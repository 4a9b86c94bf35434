//! Draws errors as rustc does.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::error::{Caller, Error};
use crate::render::wrapped;
use crate::text::escape::{harmless, is_harmful};

const CALLS_SHOWN: usize = 8;
const NOTE_MARGIN: usize = "999 = help: ".len();

/// `width` is the terminal's, if there is one.
pub(super) fn render(error: &Error, has_color: bool, width: Option<usize>) -> String {
    let safe = |text: &str| harmless(text).into_owned();
    // Only a terminal gets broken lines, so that a program can find a message in a log.
    let fitted = |text: &str, margin: usize| match width {
        Some(width) => wrapped(&safe(text), width.saturating_sub(margin)).join("\n"),
        None => safe(text),
    };
    let mut group =
        Group::with_title(Level::ERROR.primary_title(fitted(error.cause(), "error: ".len())));
    let mut places = None;
    if let Some(place) = error.place() {
        let (line, column) = place.line_and_column();
        let (text, marked) = excerpt(place.excerpt());
        let path = safe(&place.source.name);
        let in_excerpt = text[..marked.start].chars().count() + 1;
        places = Some([in_excerpt, column].map(|column| format!("{path}:{line}:{column}")));
        let snippet = Snippet::source(text).path(path).line_start(line);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    }
    let mut notes: Vec<_> = error.notes().iter().map(|note| fitted(note, NOTE_MARGIN)).collect();
    if let Some((note, command)) = notes.last_mut().zip(error.command()) {
        *note += &format!("\n{}", safe(command));
    }
    notes.extend(call_notes(error.calls()).into_iter().map(|note| fitted(&note, NOTE_MARGIN)));
    let group = group
        .elements(notes.into_iter().map(|note| Level::NOTE.message(note)))
        .elements(error.help().map(|help| Level::HELP.message(fitted(help, NOTE_MARGIN))));
    let renderer = if has_color { Renderer::styled() } else { Renderer::plain() };
    let text = renderer.term_width(width.unwrap_or(120).max(40)).render(&[group]) + "\n";
    match places {
        // The renderer counts columns in the excerpt, which need not start where the line does.
        Some([rendered, true_place]) => text.replacen(&rendered, &true_place, 1),
        None => text,
    }
}

/// Gives the marked part of a line with a little on each side, however long the line is.
fn excerpt((line, marked): (&str, Range<usize>)) -> (String, Range<usize>) {
    const AROUND: usize = 200;
    let start = line.floor_char_boundary(marked.start.saturating_sub(AROUND));
    let marked_end = line.floor_char_boundary(marked.end.min(marked.start + AROUND));
    let end = line.floor_char_boundary(marked_end + AROUND);
    let safe = |range: Range<usize>| line[range].replace(is_harmful, "\u{fffd}");
    let (before, inside) = (safe(start..marked.start), safe(marked.start..marked_end));
    let marked = before.len()..before.len() + inside.len();
    (before + &inside + &safe(marked_end..end), marked)
}

/// A recursion is told once, with its count.
fn call_notes(calls: &[Caller]) -> Vec<String> {
    let runs: Vec<_> =
        calls.chunk_by(|a, b| a.name == b.name && a.place.span == b.place.span).collect();
    let note = |run: &&[Caller]| {
        let times = if run.len() > 1 { format!(" ({} times)", run.len()) } else { String::new() };
        match &*run[0].name {
            "source" => format!("in a file sourced at {}{times}", run[0].place),
            name => format!("in `{name}`, called at {}{times}", run[0].place),
        }
    };
    if runs.len() <= CALLS_SHOWN {
        return runs.iter().map(note).collect();
    }
    let skipped: usize = runs[CALLS_SHOWN - 2..runs.len() - 1].iter().map(|run| run.len()).sum();
    let inner = runs[..CALLS_SHOWN - 2].iter().map(note);
    inner.chain([format!("… and {skipped} more calls")]).chain(runs.last().map(note)).collect()
}
