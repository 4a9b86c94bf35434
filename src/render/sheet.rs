//! A sheet is one puzzle or card as a game hands it in, and fills its part of a page.

use super::drawing::LEADING;
use super::key::KeyLayout;
use super::{Anchor, Area, Drawing, Key, TextStyle, svg};

pub(crate) struct Sheet {
    pub figure: Figure,
    /// The game's rules take a few lines.
    pub rules: String,
    /// These short lines give the scores to aim for.
    pub goals: Vec<String>,
    /// A flaw says why the sheet may not be fit to print, such as "has no words".
    pub flaw: Option<&'static str>,
    /// There is no key if none is wanted, or if there are no answers, as for a card.
    pub key: Option<Key>,
}

pub(crate) struct Figure {
    /// The proportion is the height over the width. Without one the figure fills any area, and
    /// nothing is written beside it.
    pub proportion: Option<f64>,
    pub draw: Box<Painter>,
}

type Painter = dyn Fn(&mut Drawing, Area);

/// The lines to write on are this far apart, and at least `WRITING_WIDTH` long.
const WRITING_PITCH: f64 = 19.0;
const WRITING_WIDTH: f64 = 105.0;
const GAP: f64 = 12.0;

impl Figure {
    /// Draws the figure as large as fits, in the middle of the top of `room`, and gives its area.
    fn place(&self, drawing: &mut Drawing, room: Area) -> Area {
        let (width, height) = self.proportion.map_or((room.width, room.height), |proportion| {
            let height = room.height.min(room.width * proportion);
            (height / proportion, height)
        });
        let area = Area { left: room.middle().0 - width / 2.0, top: room.top, width, height };
        (self.draw)(drawing, area);
        area
    }
}

impl Sheet {
    pub const SPELLS_SLUR: &str = "can spell a slur, which `proofread` names";

    /// Draws the heading, the goals, the figure, and lines to write on beside or below that.
    pub(super) fn draw(&self, drawing: &mut Drawing, mut area: Area, heading: &str) {
        let size = if area.width > 300.0 { 13.0 } else { 10.5 };
        let two_lines = area.with_height(2.0 * size * LEADING);
        area = area.below(drawing.paragraph(two_lines, TextStyle::bold(size), heading));
        for goal in &self.goals {
            area = area.below(drawing.paragraph(area, TextStyle::plain(0.78 * size), goal));
        }
        area = area.below(GAP / 2.0);
        let Some(proportion) = self.figure.proportion else {
            self.figure.place(drawing, area);
            return;
        };
        let lines = if area.width > 1.1 * area.height {
            let width = (0.5 * area.width).min(area.height / proportion);
            self.figure.place(drawing, Area { width, ..area.below(GAP / 2.0) });
            Area { left: area.left + width + GAP, width: area.width - width - GAP, ..area }
        } else {
            let room = Area { height: 0.46 * area.height, ..area.below(GAP / 2.0) };
            area.below(self.figure.place(drawing, room).height + GAP)
        };
        let columns = (((lines.width + GAP) / (WRITING_WIDTH + GAP)) as usize).max(1);
        for column in (0..columns).map(|number| lines.column(number, columns, GAP)) {
            for line in 1..=(lines.height / WRITING_PITCH) as usize {
                drawing.rule(column.left, column.right(), lines.top + line as f64 * WRITING_PITCH);
            }
        }
    }

    /// Draws one picture, as long as the key makes it.
    pub fn to_svg(&self, title: &str) -> String {
        const MARGIN: f64 = 40.0;
        /// This is a little less than the printable width of A4 and Letter.
        const WIDTH: f64 = 640.0;
        let mut drawing = Drawing::default();
        let mut area = Area { left: MARGIN, top: MARGIN, width: WIDTH, height: f64::INFINITY };
        let title_style = TextStyle::bold(28.0).anchored(Anchor::Middle);
        let caption_style = TextStyle::plain(13.0).anchored(Anchor::Middle);
        area = area.below(drawing.paragraph(area.with_height(76.0), title_style, title) + 20.0);
        let height = if self.figure.proportion.is_some() { 400.0 } else { 700.0 };
        area = area.below(self.figure.place(&mut drawing, area.with_height(height)).height + 20.0);
        for caption in std::iter::once(&self.rules).chain(&self.goals) {
            area = area.below(drawing.paragraph(area, caption_style, caption) + 8.0);
        }
        if let Some(key) = &self.key {
            let height = drawing.paragraph(area.below(GAP), TextStyle::bold(16.0), &key.tally);
            area = area.below(GAP + height + 6.0);
            area = area.below(drawing.paragraph(area, TextStyle::plain(11.0), key.legend) + 6.0);
            area = area.below(KeyLayout::new(key, WIDTH, 12.0).draw_part(&mut drawing, area));
        }
        svg::document(&drawing, title, (WIDTH + 2.0 * MARGIN, (area.top + MARGIN).ceil()))
    }
}
