//! A page that is filled from the top down.

use svg::Node;
use svg::node::element::{Element, Polygon, Rectangle, SVG};
use unicode_width::UnicodeWidthStr;

use crate::escape::xml_safe;

const MARGIN: f64 = 40.0;
const INK: &str = "#1a1a1a";

/// Coordinates start inside the margin.
pub(crate) struct Page {
    title: String,
    shapes: Vec<Box<dyn Node>>,
    /// Where the next thing goes.
    pub top: f64,
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Anchor {
    Start,
    Middle,
}

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub anchor: Anchor,
    pub size: f64,
    /// A text that would be wider than this is made smaller.
    pub room: f64,
    pub is_bold: bool,
}

impl Page {
    /// A little less than the printable width of A4 and Letter.
    pub const WIDTH: f64 = 640.0;

    /// How our pictures begin: as they are written now, and as the first release wrote them.
    pub const SIGNATURES: &[&str] = &[
        r#"<svg class="wordgames""#,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="wordgames""#,
    ];

    pub fn new(title: &str) -> Self {
        let mut page = Self { title: title.into(), shapes: Vec::new(), top: 56.0 };
        let heading =
            TextStyle { anchor: Anchor::Middle, size: 28.0, room: Self::WIDTH, is_bold: true };
        page.text((Self::WIDTH / 2.0, 14.0), heading, title);
        page
    }

    /// One line, with its middle at height `y`.
    pub fn text(&mut self, (x, y): (f64, f64), style: TextStyle, text: &str) {
        const BOLD_LETTER_WIDTH: f64 = 0.66;
        let size = style.size.min(style.room / (BOLD_LETTER_WIDTH * text.width() as f64));
        let mut line = holding_text("text", text);
        line.assign("x", tenths(x));
        line.assign("y", tenths(y + 0.35 * size));
        line.assign("font-size", tenths(size));
        line.assign("font-weight", if style.is_bold { "bold" } else { "normal" });
        line.assign("text-anchor", <&str>::from(style.anchor));
        self.shapes.push(line.into());
    }

    pub fn rectangle(
        &mut self,
        (x, y): (f64, f64),
        (width, height): (f64, f64),
        radius: f64,
        fill: &str,
    ) {
        let mut rectangle = Rectangle::new().set("fill", fill).set("stroke", INK);
        for (name, length) in
            [("x", x), ("y", y), ("width", width), ("height", height), ("rx", radius)]
        {
            rectangle.assign(name, tenths(length));
        }
        self.shapes.push(rectangle.into());
    }

    pub fn polygon(
        &mut self,
        corners: impl IntoIterator<Item = (f64, f64)>,
        fill: &str,
        stroke_width: f64,
    ) {
        let points: Vec<_> =
            corners.into_iter().flat_map(|(x, y)| [tenths(x), tenths(y)]).collect();
        let polygon = Polygon::new().set("points", points).set("fill", fill);
        self.shapes.push(polygon.set("stroke", INK).set("stroke-width", stroke_width).into());
    }

    pub fn caption(&mut self, text: &str) {
        let style = TextStyle {
            anchor: Anchor::Middle,
            size: 14.0,
            room: 1.25 * Self::WIDTH,
            is_bold: false,
        };
        self.text((Self::WIDTH / 2.0, self.top + 28.0), style, text);
        self.top += 44.0;
    }

    /// As many columns as fit, read downward. Each entry comes with whether it is bold.
    pub fn columns(&mut self, heading: &str, entries: &[(String, bool)]) {
        const LINE: f64 = 17.0;
        let widest = entries.iter().map(|(text, _)| text.width()).max().unwrap_or(1);
        let columns = ((Self::WIDTH / (8.0 * widest as f64)) as usize).max(1);
        let rows = entries.len().div_ceil(columns);
        let room = Self::WIDTH / columns as f64;
        let style =
            TextStyle { anchor: Anchor::Start, size: 16.0, room: Self::WIDTH, is_bold: true };
        self.text((0.0, self.top + 20.0), style, heading);
        for (number, &(ref text, is_bold)) in entries.iter().enumerate() {
            let x = (number / rows) as f64 * room;
            let y = self.top + 48.0 + (number % rows) as f64 * LINE;
            self.text((x, y), TextStyle { size: 12.0, room, is_bold, ..style }, text);
        }
        self.top += 40.0 + rows as f64 * LINE;
    }

    pub fn finish(self) -> String {
        let width = Self::WIDTH + 2.0 * MARGIN;
        let height = (self.top + 2.0 * MARGIN).ceil();
        let paper = Rectangle::new().set("x", -MARGIN).set("y", -MARGIN).set("fill", "white");
        let mut document = SVG::new()
            .set("class", "wordgames")
            .set("width", width)
            .set("height", height)
            .set("viewBox", (-MARGIN, -MARGIN, width, height))
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("fill", INK)
            .add(paper.set("width", width).set("height", height))
            .add(holding_text("title", &self.title));
        self.shapes.into_iter().for_each(|shape| document.append(shape));
        format!("{document}\n")
    }
}

/// The crate's own `Text` would put line breaks around the text.
fn holding_text(tag: &str, text: &str) -> Element {
    let mut element = Element::new(tag);
    element.append(svg::node::Text::new(xml_safe(text)));
    element
}

fn tenths(length: f64) -> String {
    format!("{length:.1}")
}
