//! Keeps users' text from driving a terminal, breaking XML or running in a spreadsheet.

use std::borrow::Cow;

use crate::paths::stray_byte;

pub(crate) fn is_harmful(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() && c != '\n' && c != '\t' || reorders_text || stray_byte(c).is_some()
}

/// XML cannot hold control characters or these two, not even escaped.
pub(crate) fn xml_safe(text: &str) -> String {
    harmless(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// Spells out control characters, so that users' text cannot drive the terminal.
pub(crate) fn harmless(text: &str) -> Cow<'_, str> {
    if !text.contains(is_harmful) {
        return text.into();
    }
    let mut safe = String::new();
    for c in text.chars() {
        if is_harmful(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe.into()
}

/// A spreadsheet takes a cell that starts so for a formula, and one after an apostrophe for text.
/// Apostrophes that are there already are looked past, so that a guard can be told from them.
fn looks_like_formula(cell: &str) -> bool {
    cell.trim_start_matches(|c: char| c == '\'' || c.is_whitespace())
        .starts_with(['=', '+', '-', '@'])
}

/// A cell of a CSV file that a spreadsheet will take for text.
pub(crate) fn with_formula_guard(text: &str) -> String {
    let guard = if looks_like_formula(text) { "'" } else { "" };
    format!("{guard}{}", harmless(text))
}

pub(crate) fn without_formula_guard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}
