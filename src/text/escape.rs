//! Escapes keep users' text from driving a terminal, breaking XML or running in a spreadsheet.

use std::borrow::Cow;

use crate::text::paths::stray_byte;

pub(crate) fn is_harmful(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() && c != '\n' && c != '\t' || reorders_text || stray_byte(c).is_some()
}

/// XML cannot hold control characters, U+FFFE or U+FFFF, not even escaped.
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

/// A spreadsheet that assumes another separator than ours begins a cell after any of these.
const CELL_ENDS: [char; 5] = [',', ';', '\t', '\n', '\r'];

/// A spreadsheet takes a cell that starts so for a formula or an order, and one after an apostrophe
/// for text. Apostrophes that are there already are looked past, so that a guard can be told from
/// them.
fn looks_like_formula(piece: &str) -> bool {
    let piece = piece.trim_start_matches(|c: char| c == '\'' || c == '"' || c.is_whitespace());
    piece.starts_with(['=', '+', '-', '@']) || piece.starts_with("sep=")
}

/// Makes a cell of a CSV file text to any spreadsheet, whichever separator that assumes.
pub(crate) fn with_formula_guards(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for piece in text.split_inclusive(CELL_ENDS) {
        safe.extend(looks_like_formula(piece).then_some('\''));
        for c in piece.chars() {
            let is_kept = !is_harmful(c) || c.is_whitespace();
            if is_kept { safe.push(c) } else { safe.extend(c.escape_default()) }
        }
    }
    safe
}

pub(crate) fn without_formula_guards(cell: &str) -> String {
    cell.split_inclusive(CELL_ENDS)
        .map(|part| part.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(part))
        .collect()
}
