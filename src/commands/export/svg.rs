//! A page that is filled from the top down.

use unicode_width::UnicodeWidthStr;

use crate::commands::word_games::Answers;
use crate::escape::xml_safe;

pub(super) const SIGNATURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="wordgames""#;

const MARGIN: f64 = 40.0;
const INK: &str = "#1a1a1a";

#[derive(Clone, Copy)]
pub(in crate::commands) enum Anchor {
    Start,
    Middle,
}

/// Coordinates start inside the margin.
pub(in crate::commands) struct Page {
    body: String,
    /// Where the next thing goes.
    pub top: f64,
}

fn escaped(text: &str) -> String {
    xml_safe(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The largest size up to `size` at which bold `text` is no wider than `room`.
fn fitted(text: &str, size: f64, room: f64) -> f64 {
    size.min(room / (0.66 * text.width() as f64))
}

impl Page {
    /// A little less than the printable width of A4 and Letter.
    pub const WIDTH: f64 = 640.0;

    pub(super) fn new(title: &str) -> Self {
        let mut page = Self { body: format!("<title>{}</title>\n", escaped(title)), top: 56.0 };
        page.text((Self::WIDTH / 2.0, 14.0), Anchor::Middle, (28.0, Self::WIDTH), true, title);
        page
    }

    /// One line with its middle at height `y`, at `size` or as much smaller as `room` needs.
    pub fn text(
        &mut self,
        (x, y): (f64, f64),
        anchor: Anchor,
        (size, room): (f64, f64),
        is_bold: bool,
        text: &str,
    ) {
        let (size, anchor) = (
            fitted(text, size, room),
            if matches!(anchor, Anchor::Middle) { "middle" } else { "start" },
        );
        let (baseline, weight) = (y + 0.35 * size, if is_bold { "bold" } else { "normal" });
        self.body += &format!(
            "<text x=\"{x:.1}\" y=\"{baseline:.1}\" font-size=\"{size:.1}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\">{}</text>\n",
            escaped(text)
        );
    }

    pub fn rectangle(
        &mut self,
        (x, y): (f64, f64),
        (width, height): (f64, f64),
        radius: f64,
        fill: &str,
    ) {
        self.body += &format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{radius:.1}\" fill=\"{fill}\" stroke=\"{INK}\"/>\n"
        );
    }

    pub fn polygon(
        &mut self,
        corners: impl IntoIterator<Item = (f64, f64)>,
        fill: &str,
        stroke_width: f64,
    ) {
        let points =
            crate::phrase::join(corners.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")), " ");
        self.body += &format!(
            "<polygon points=\"{points}\" fill=\"{fill}\" stroke=\"{INK}\" stroke-width=\"{stroke_width}\"/>\n"
        );
    }

    pub fn caption(&mut self, text: &str) {
        self.text(
            (Self::WIDTH / 2.0, self.top + 28.0),
            Anchor::Middle,
            (14.0, 1.25 * Self::WIDTH),
            false,
            text,
        );
        self.top += 44.0;
    }

    /// The answers in columns.
    pub fn key(&mut self, answers: &Answers, is_bold: impl Fn(&str) -> bool) {
        const LINE: f64 = 17.0;
        let entry = |(word, points): &(String, u32)| (format!("{word} ({points})"), is_bold(word));
        let entries: Vec<_> = answers.0.iter().map(entry).collect();
        let widest = entries.iter().map(|(text, _)| text.width()).max().unwrap_or(1);
        let columns = ((Self::WIDTH / (8.0 * widest as f64)) as usize).max(1);
        let (rows, column_width) = (entries.len().div_ceil(columns), Self::WIDTH / columns as f64);
        self.text(
            (0.0, self.top + 20.0),
            Anchor::Start,
            (16.0, Self::WIDTH),
            true,
            &answers.tally(),
        );
        for (number, (text, is_bold)) in entries.iter().enumerate() {
            let place = (
                (number / rows) as f64 * column_width,
                self.top + 48.0 + (number % rows) as f64 * LINE,
            );
            self.text(place, Anchor::Start, (12.0, column_width), *is_bold, text);
        }
        self.top += 40.0 + rows as f64 * LINE;
    }

    pub(super) fn finish(self) -> String {
        let (width, height) = (Self::WIDTH + 2.0 * MARGIN, (self.top + 2.0 * MARGIN).ceil());
        format!(
            "{SIGNATURE} width=\"{width}\" height=\"{height}\" viewBox=\"-{MARGIN} -{MARGIN} {width} {height}\" \
             font-family=\"Helvetica, Arial, sans-serif\" fill=\"{INK}\">\n\
             <rect x=\"-{MARGIN}\" y=\"-{MARGIN}\" width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{}</svg>\n",
            self.body
        )
    }
}
