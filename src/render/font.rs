//! Printed pages are set in DejaVu Sans, and this module measures text in it.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};
use unicode_width::UnicodeWidthChar;

use crate::error::{Error, Result};
use crate::text::escape::is_harmful;

pub(super) struct Font {
    pub bytes: &'static [u8],
    glyphs: Charmap<'static>,
    /// These are in the font's own units.
    metrics: GlyphMetrics<'static>,
    /// Nearly all text is ASCII, and a look into the font's tables is slow.
    ascii: Vec<Option<(u32, f32)>>,
}

impl Font {
    pub fn of(is_bold: bool) -> &'static Self {
        static FONTS: LazyLock<[Font; 2]> =
            LazyLock::new(|| [dejavu::sans::regular(), dejavu::sans::bold()].map(Font::new));
        &FONTS[usize::from(is_bold)]
    }

    fn new(bytes: &'static [u8]) -> Self {
        let font = FontRef::new(bytes).expect("the font is built in");
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let bare = Self { bytes, glyphs: font.charmap(), metrics, ascii: Vec::new() };
        Self { ascii: ('\0'..='\x7f').map(|c| bare.glyph(c)).collect(), ..bare }
    }

    /// Gives the glyph's number, and its width at a size of 1.
    pub fn glyph(&self, c: char) -> Option<(u32, f32)> {
        const UNITS_PER_EM: f32 = 2048.0;
        if let Some(&known) = self.ascii.get(c as usize) {
            return known;
        }
        let glyph = self.glyphs.map(c)?;
        Some((glyph.to_u32(), self.metrics.advance_width(glyph)? / UNITS_PER_EM))
    }

    /// Measures text at a size of 1. A character that the font lacks gets the room that a viewer's
    /// own font may give it.
    pub fn width(&self, text: &str) -> f64 {
        let guess = |c: char| 0.6 * c.width().unwrap_or(1) as f64;
        let width = |c| self.glyph(c).map_or_else(|| guess(c), |(_, width)| width.into());
        text.chars().map(width).sum()
    }
}

/// Fails for a character that a PDF would show as an empty box, or in the wrong order.
pub(crate) fn check_printable(text: &str) -> Result<()> {
    let is_right_to_left = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}')
            || matches!(c, '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
    };
    let is_missing = |c| Font::of(false).glyph(c).is_none() || Font::of(true).glyph(c).is_none();
    let mut unusual = text.chars().filter(|c| !c.is_ascii_graphic() && !c.is_ascii_whitespace());
    let unprintable = unusual.find(|&c| is_right_to_left(c) || is_harmful(c) || is_missing(c));
    let Some(c) = unprintable else { return Ok(()) };
    let character = format!("`{c}` (U+{:04X})", u32::from(c));
    let cause = match is_right_to_left(c) {
        true => format!("a PDF cannot set {character}, which is written from right to left"),
        false => format!("the font of a PDF has no {character}"),
    };
    Err(Error::usage(cause).with_help(
        "it covers Latin, Greek and Cyrillic; `export FILE.svg` leaves the font to the viewer",
    ))
}
