//! One puzzle or card as a game hands it in, and how it fills its part of a page.

use super::drawing::LEADING;
use super::key::KeyLayout;
use super::{Anchor, Area, Drawing, Key, TextStyle, svg};

pub(crate) struct Sheet {
    pub figure: Figure,
    /// The game's rules, in a few lines.
    pub rules: String,
    /// The scores to aim for, in short lines.
    pub goals: Vec<String>,
    /// Why it may not be fit to print, such as "has no words".
    pub flaw: Option<&'static str>,
    /// None if it is not wanted, or if there are no answers, as for a card.
    pub key: Option<Key>,
}

pub(crate) struct Figure {
    /// Its height over its width. Without one it fills any area, and nothing is written beside it.
    pub proportion: Option<f64>,
    pub draw: Box<DrawFigure>,
}

type DrawFigure = dyn Fn(&mut Drawing, Area);

/// From one line to write on to the next, and their least length.
const WRITING_PITCH: f64 = 19.0;
const WRITING_WIDTH: f64 = 105.0;
const GAP: f64 = 12.0;

impl Figure {
    /// As large as fits, in the middle of the top of `room`. Gives the area that it takes.
    fn place(&self, drawing: &mut Drawing, room: Area) -> Area {
        let height = self
            .proportion
            .map_or(room.height, |proportion| room.height.min(room.width * proportion));
        let width = self.proportion.map_or(room.width, |proportion| height / proportion);
        let area = Area { left: room.middle().0 - width / 2.0, top: room.top, width, height };
        (self.draw)(drawing, area);
        area
    }
}

impl Sheet {
    /// Its heading, its goals, its figure, and lines to write on beside or below that.
    pub(super) fn draw(&self, drawing: &mut Drawing, area: Area, heading: &str) {
        let size = if area.width > 300.0 { 13.0 } else { 10.5 };
        let two_lines = Area { height: 2.0 * size * LEADING, ..area };
        let area = area.below(drawing.paragraph(two_lines, TextStyle::bold(size), heading));
        let area = self.goals.iter().fold(area, |area, line| {
            area.below(drawing.paragraph(area, TextStyle::plain(0.78 * size), line))
        });
        let area = area.below(GAP / 2.0);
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
        draw_writing_lines(drawing, lines);
    }

    /// One picture, as long as the key makes it.
    pub fn to_svg(&self, title: &str) -> String {
        const MARGIN: f64 = 40.0;
        /// A little less than the printable width of A4 and Letter.
        const WIDTH: f64 = 640.0;
        let mut drawing = Drawing::default();
        let mut area = Area { left: MARGIN, top: MARGIN, width: WIDTH, height: f64::INFINITY };
        let centered = |style: TextStyle| style.anchored(Anchor::Middle);
        area = area.below(
            drawing.paragraph(
                Area { height: 76.0, ..area },
                centered(TextStyle::bold(28.0)),
                title,
            ) + 20.0,
        );
        let height = if self.figure.proportion.is_some() { 400.0 } else { 700.0 };
        area = area.below(self.figure.place(&mut drawing, Area { height, ..area }).height + 20.0);
        for caption in std::iter::once(&self.rules).chain(&self.goals) {
            area = area
                .below(drawing.paragraph(area, centered(TextStyle::plain(13.0)), caption) + 8.0);
        }
        if let Some(key) = &self.key {
            area = area.below(
                GAP + drawing.paragraph(area.below(GAP), TextStyle::bold(16.0), &key.tally) + 6.0,
            );
            area = area.below(drawing.paragraph(area, TextStyle::plain(11.0), key.legend) + 6.0);
            area = area.below(KeyLayout::new(key, WIDTH, 12.0).draw_part(&mut drawing, area));
        }
        svg::document(&drawing, title, (WIDTH + 2.0 * MARGIN, (area.top + MARGIN).ceil()))
    }
}

fn draw_writing_lines(drawing: &mut Drawing, area: Area) {
    let columns = (((area.width + GAP) / (WRITING_WIDTH + GAP)) as usize).max(1);
    for column in (0..columns).map(|number| area.column(number, columns, GAP)) {
        for line in 1..=(area.height / WRITING_PITCH) as usize {
            drawing.rule(column.left, column.right(), area.top + line as f64 * WRITING_PITCH);
        }
    }
}
