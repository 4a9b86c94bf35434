//! A link is drawn as a QR code, for the terminal and for the pages.

use owo_colors::{OwoColorize, XtermColors};
use qrcode::render::Renderer;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel, QrCode};
use serde_json::{Value, json};

use crate::error::{Error, Result};

/// A screen does not get dirty, and the smallest code fits a terminal of 24 rows.
fn encode(link: &str) -> Result<QrCode> {
    QrCode::with_error_correction_level(link, EcLevel::L)
        .map_err(|_| Error::limit("the link is too long for a QR code"))
}

/// The blocks are the light parts, so that without color the code is right on a dark terminal.
pub(super) fn as_blocks(link: &str, has_color: bool) -> Result<String> {
    const MARGIN: u32 = 2;
    let code = encode(link)?;
    let blocks = Renderer::<Dense1x2>::new(&code.to_colors(), code.width(), MARGIN)
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    let line = |line: &str| match has_color {
        true => format!("{}\n", line.color(XtermColors::from(231)).on_color(XtermColors::from(16))),
        false => format!("{line}\n"),
    };
    Ok(blocks.lines().map(line).collect())
}

/// Gives the code's width, and an SVG path of its dark squares.
pub(super) fn as_path(link: &str) -> Result<Value> {
    let code = encode(link)?;
    let (width, colors) = (code.width(), code.to_colors());
    let dark = (0..colors.len()).filter(|&at| colors[at] == Color::Dark);
    let path: String = dark.map(|at| format!("M{} {}h1v1h-1z", at % width, at / width)).collect();
    Ok(json!({ "width": width, "path": path }))
}
