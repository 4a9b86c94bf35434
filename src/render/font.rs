//! The font of printed pages, DejaVu Sans, and how wide a text is in it.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};
use unicode_width::UnicodeWidthChar;

use crate::error::{Error, Result};

pub(super) struct Font {
    pub bytes: &'static [u8],
    glyphs: Charmap<'static>,
    /// For a size of 1.
    metrics: GlyphMetrics<'static>,
}

impl Font {
    pub fn of(is_bold: bool) -> &'static Self {
        static FONTS: LazyLock<[Font; 2]> =
            LazyLock::new(|| [dejavu::sans::regular(), dejavu::sans::bold()].map(Font::new));
        &FONTS[usize::from(is_bold)]
    }

    fn new(bytes: &'static [u8]) -> Self {
        let font = FontRef::new(bytes).expect("the font is built in");
        Self {
            bytes,
            glyphs: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
        }
    }

    /// The glyph's number, and its width at a size of 1.
    pub fn glyph(&self, c: char) -> Option<(u32, f32)> {
        const UNITS_PER_EM: f32 = 2048.0;
        let glyph = self.glyphs.map(c)?;
        Some((glyph.to_u32(), self.metrics.advance_width(glyph)? / UNITS_PER_EM))
    }

    /// At a size of 1. A character that it lacks gets the room that a viewer's own font may give it.
    pub fn width(&self, text: &str) -> f64 {
        let guess = |c: char| 0.6 * c.width().unwrap_or(1) as f64;
        text.chars()
            .map(|c| self.glyph(c).map_or_else(|| guess(c), |(_, width)| width.into()))
            .sum()
    }
}

/// Fails for a character that a PDF would show as an empty box, or in the wrong order.
pub(crate) fn check_printable(text: &str) -> Result<()> {
    let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let is_missing = |c: char| {
        crate::text::escape::is_harmful(c)
            || [false, true].iter().any(|&is_bold| Font::of(is_bold).glyph(c).is_none())
    };
    let Some(c) = text.chars().find(|&c| {
        !c.is_ascii_graphic() && !c.is_ascii_whitespace() && (is_right_to_left(c) || is_missing(c))
    }) else {
        return Ok(());
    };
    let character = format!("`{c}` (U+{:04X})", u32::from(c));
    let cause = match is_right_to_left(c) {
        true => format!("a PDF cannot set {character}, which is written from right to left"),
        false => format!("the font of a PDF has no {character}"),
    };
    Err(Error::usage(cause).with_help(
        "it covers Latin, Greek and Cyrillic; `export FILE.svg` leaves the font to the viewer",
    ))
}
