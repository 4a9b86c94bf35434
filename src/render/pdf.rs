//! This module writes drawings as the pages of a PDF.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::drawing::{EDGE, INK, RULE_EDGE, RULE_INK, Shape};
use super::font::{Font, check_printable};
use super::{Anchor, Area, Drawing, TextStyle};
use crate::error::{Error, Result};
use crate::work::progress::Progress;

/// The document holds no date, so the same pages give the same bytes.
pub(super) fn document(
    pages: impl Iterator<Item = Drawing>,
    title: &str,
    (width, height): (f64, f64),
    progress: &Progress,
) -> Result<Vec<u8>> {
    let embedded = |is_bold| {
        krilla::text::Font::new(Font::of(is_bold).bytes.into(), 0).expect("the font is built in")
    };
    let fonts = [false, true].map(embedded);
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("wordgames".into()));
    for drawing in pages {
        progress.cancel.check()?;
        let size = PageSettings::from_wh(width as f32, height as f32).expect("paper has a size");
        let mut page = document.start_page_with(size);
        let mut surface = page.surface();
        let drawn = drawing.shapes.iter().try_for_each(|shape| draw(&mut surface, shape, &fonts));
        surface.finish();
        drawn?;
    }
    document.finish().map_err(|error| Error::file(error.to_string()).within("cannot make the PDF"))
}

fn draw(surface: &mut Surface, shape: &Shape, fonts: &[krilla::text::Font; 2]) -> Result<()> {
    let (path, fill, (ink, edge)) = match shape {
        Shape::Text { at, style, text } => {
            return draw_text(surface, *at, *style, text, &fonts[usize::from(style.is_bold)]);
        }
        Shape::Rectangle { area, radius, fill } => {
            (rounded(*area, *radius), Some(fill), (INK, EDGE))
        }
        Shape::Polygon { corners, fill, edge } => (through(corners), Some(fill), (INK, *edge)),
        &Shape::Rule { left, right, y } => {
            (through(&[(left, y), (right, y)]), None, (RULE_INK, RULE_EDGE))
        }
    };
    surface.set_fill(fill.map(|fill| Fill { paint: paint(fill.color()), ..Fill::default() }));
    surface.set_stroke(Some(Stroke { paint: paint(ink), width: edge as f32, ..Stroke::default() }));
    path.iter().for_each(|path| surface.draw_path(path));
    Ok(())
}

/// Draws one glyph for each character, without ligatures, so that a search finds every word.
fn draw_text(
    surface: &mut Surface,
    (x, y): (f64, f64),
    style: TextStyle,
    text: &str,
    font: &krilla::text::Font,
) -> Result<()> {
    check_printable(text)?;
    let glyph = |(at, c): (usize, char)| {
        let (number, width) = Font::of(style.is_bold).glyph(c)?;
        let bytes = at..at + c.len_utf8();
        Some(KrillaGlyph::new(GlyphId::new(number), width, 0.0, 0.0, 0.0, bytes, None))
    };
    // Some readers would otherwise run this line and the next into one word.
    let spaced = format!("{text} ");
    let glyphs: Vec<_> = spaced.char_indices().filter_map(glyph).collect();
    let left = match style.anchor {
        Anchor::Start => x,
        Anchor::Middle => x - style.width(text) / 2.0,
        Anchor::End => x - style.width(text),
    };
    surface.set_fill(Some(Fill { paint: paint(INK), ..Fill::default() }));
    surface.set_stroke(None);
    let start = Point::from_xy(left as f32, y as f32);
    surface.draw_glyphs(start, &glyphs, font.clone(), &spaced, style.size as f32, false);
    Ok(())
}

fn paint([red, green, blue]: [u8; 3]) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn through(points: &[(f64, f64)]) -> Option<Path> {
    let ((x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(*x as f32, *y as f32);
    rest.iter().for_each(|&(x, y)| path.line_to(x as f32, y as f32));
    path.close();
    path.finish()
}

fn rounded(area: Area, radius: f64) -> Option<Path> {
    let [left, top, right, bottom, r] =
        [area.left, area.top, area.right(), area.bottom(), radius].map(|length| length as f32);
    let mut path = PathBuilder::new();
    path.move_to(left + r, top);
    // Each corner, with the direction in which the edge comes to it.
    for (x, y, dx, dy) in [
        (right, top, r, 0.0),
        (right, bottom, 0.0, r),
        (left, bottom, -r, 0.0),
        (left, top, 0.0, -r),
    ] {
        path.line_to(x - dx, y - dy);
        if r > 0.0 {
            path.quad_to(x, y, x - dy, y + dx);
        }
    }
    path.close();
    path.finish()
}
