//! A drawing is the shapes and text on a page, which become SVG or PDF. Lengths are in points, and
//! y grows downward.

use unicode_normalization::UnicodeNormalization;

use super::font::Font;

/// One line of text is this far from the next, as a multiple of its size.
pub(super) const LEADING: f64 = 1.3;

#[derive(Default)]
pub(crate) struct Drawing {
    pub(super) shapes: Vec<Shape>,
}

/// A text's `at` is on its baseline. A rule is a thin level line to write on.
pub(super) enum Shape {
    Text { at: (f64, f64), style: TextStyle, text: String },
    Rectangle { area: Area, radius: f64, fill: Fill },
    Polygon { corners: Vec<(f64, f64)>, fill: Fill, edge: f64 },
    Rule { left: f64, right: f64, y: f64 },
}

#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// Each fill can be told from the ink in black and white.
#[derive(Clone, Copy)]
pub(crate) enum Fill {
    White,
    Shaded,
    Dark,
    Honey,
}

pub(super) const INK: [u8; 3] = [0x1a; 3];
pub(super) const RULE_INK: [u8; 3] = [0x99; 3];
pub(super) const EDGE: f64 = 0.8;
pub(super) const RULE_EDGE: f64 = 0.5;

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub anchor: Anchor,
    pub size: f64,
    pub is_bold: bool,
}

impl Area {
    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn middle(self) -> (f64, f64) {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub(super) fn with_height(self, height: f64) -> Self {
        Self { height, ..self }
    }

    /// Gives what is left below the first `height`.
    pub fn below(self, height: f64) -> Self {
        Self { top: self.top + height, height: self.height - height, ..self }
    }

    /// Gives one of `count` parts side by side, with `gap` between them.
    pub fn column(self, number: usize, count: usize, gap: f64) -> Self {
        let step = (self.width + gap) / count as f64;
        Self { left: self.left + number as f64 * step, width: step - gap, ..self }
    }

    /// Gives one of `count` parts above one another, with `gap` between them.
    pub fn row(self, number: usize, count: usize, gap: f64) -> Self {
        let step = (self.height + gap) / count as f64;
        Self { top: self.top + number as f64 * step, height: step - gap, ..self }
    }
}

impl Fill {
    pub(super) fn color(self) -> [u8; 3] {
        match self {
            Self::White => [0xff; 3],
            Self::Shaded => [0xe8; 3],
            Self::Dark => [0x55; 3],
            Self::Honey => [0xf7, 0xda, 0x21],
        }
    }
}

impl TextStyle {
    pub const fn plain(size: f64) -> Self {
        Self { anchor: Anchor::Start, size, is_bold: false }
    }

    pub const fn bold(size: f64) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }

    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub(super) fn width(self, text: &str) -> f64 {
        self.size * Font::of(self.is_bold).width(text)
    }

    /// Breaks text into lines that fit in `width`, where the spaces allow it. The first is shorter
    /// by `taken`.
    pub(super) fn wrap(self, text: &str, width: f64, taken: f64) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), taken);
        for word in text.split_whitespace() {
            let needed = self.width(word) + if line.is_empty() { 0.0 } else { self.width(" ") };
            if used + needed > width && used > 0.0 {
                lines.push(std::mem::take(&mut line));
                used = self.width(word);
            } else {
                used += needed;
            }
            line += if line.is_empty() { "" } else { " " };
            line += word;
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }
}

impl Drawing {
    /// Draws one line, with its middle at height `y`. It shrinks if it is wider than `room`.
    pub fn text(&mut self, (x, y): (f64, f64), style: TextStyle, room: f64, text: &str) {
        // The font has letters with their accents, and places a loose accent badly.
        let text: String = text.nfc().collect();
        let size = style.size * (room / style.width(&text)).min(1.0);
        if !text.is_empty() {
            let style = TextStyle { size, ..style };
            self.shapes.push(Shape::Text { at: (x, y + 0.36 * size), style, text });
        }
    }

    /// Wraps a text at the top of `area`, and shrinks it until it is no higher than that. Gives the
    /// height that it takes.
    pub fn paragraph(&mut self, area: Area, mut style: TextStyle, text: &str) -> f64 {
        let mut lines = style.wrap(text, area.width, 0.0);
        while lines.len() as f64 * style.size * LEADING > area.height && style.size > 1.0 {
            // Half the size takes about a quarter of the height.
            style.size *=
                (area.height / (lines.len() as f64 * style.size * LEADING)).sqrt().min(0.92);
            lines = style.wrap(text, area.width, 0.0);
        }
        let x = match style.anchor {
            Anchor::Start => area.left,
            Anchor::Middle => area.middle().0,
            Anchor::End => area.right(),
        };
        for (number, line) in lines.iter().enumerate() {
            let y = area.top + (number as f64 + 0.5) * style.size * LEADING;
            self.text((x, y), style, area.width, line);
        }
        lines.len() as f64 * style.size * LEADING
    }

    pub fn rectangle(&mut self, area: Area, radius: f64, fill: Fill) {
        self.shapes.push(Shape::Rectangle { area, radius, fill });
    }

    /// `weight` is the thickness of its edge, as a multiple of the usual one.
    pub fn polygon(
        &mut self,
        corners: impl IntoIterator<Item = (f64, f64)>,
        fill: Fill,
        weight: f64,
    ) {
        let corners = corners.into_iter().collect();
        self.shapes.push(Shape::Polygon { corners, fill, edge: weight * EDGE });
    }

    pub(super) fn rule(&mut self, left: f64, right: f64, y: f64) {
        self.shapes.push(Shape::Rule { left, right, y });
    }
}
