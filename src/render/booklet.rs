//! A booklet has sheets on numbered pages, with their keys at the back.

use itertools::Itertools;
use strum::{VariantArray, VariantNames};

use super::key::KeyLayout;
use super::{Anchor, Area, Drawing, Key, Sheet, TextStyle, pdf};
use crate::error::{Error, Result};
use crate::work::progress::Progress;

pub(crate) const MAX_PAGES: usize = 2000;

/// Huge boards would fill the memory long before they filled the pages.
const MAX_SHAPES: usize = 3_000_000;

const MARGIN: f64 = 42.0;
const KEY_SIZE: f64 = 9.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray, VariantNames)]
pub(crate) enum PerPage {
    #[default]
    #[strum(serialize = "1")]
    One = 1,
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "4")]
    Four = 4,
    #[strum(serialize = "6")]
    Six = 6,
}

impl Paper {
    fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }

    /// Gives the area inside the margins, and above the page's number.
    fn body(self) -> Area {
        let (width, height) = self.size();
        let (width, height) = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - 10.0);
        Area { left: MARGIN, top: MARGIN, width, height }
    }
}

pub(crate) struct Booklet {
    title: String,
    paper: Paper,
    per_page: PerPage,
    /// Only the shapes of sheets are counted. The limit on pages bounds those of the keys.
    shapes: usize,
    front: Vec<Drawing>,
    /// Each page of keys comes with the area that is still free, and the legend at its top.
    back: Vec<(Drawing, Area, &'static str)>,
}

impl Booklet {
    pub fn new(title: String, paper: Paper, per_page: PerPage) -> Self {
        Self { title, paper, per_page, shapes: 0, front: Vec::new(), back: Vec::new() }
    }

    pub fn pages(&self) -> usize {
        self.front.len() + self.back.len()
    }

    pub fn check_length(pages: usize) -> Result<()> {
        if pages > MAX_PAGES {
            let cause = format!("the booklet would have more than the limit of {MAX_PAGES} pages");
            return Err(Error::limit(cause).with_help("split it, or raise `per-page=`"));
        }
        Ok(())
    }

    /// Each sheet comes with its heading, and there are no more of them than go on a page.
    pub fn add_page(&mut self, sheets: &[(Sheet, String)]) -> Result<()> {
        const GAP: f64 = 22.0;
        // Each page has the rules, so that it can be handed out alone.
        let rules = sheets.iter().map(|(sheet, _)| sheet.rules.as_str()).unique().collect_vec();
        let (mut page, area) = self.new_page(&self.title, &rules)?;
        let before = page.shapes.len();
        for (place, (sheet, heading)) in sheets.iter().enumerate() {
            // A card has many rows, and so needs a tall cell.
            let columns = match (self.per_page, sheet.figure.proportion) {
                (PerPage::One, _) | (PerPage::Two, Some(_)) => 1,
                (PerPage::Six, None) => 3,
                _ => 2,
            };
            let row = area.row(place / columns, self.per_page as usize / columns, GAP);
            sheet.draw(&mut page, row.column(place % columns, columns, GAP), heading);
        }
        self.shapes += page.shapes.len() - before;
        self.front.push(page);
        if self.shapes > MAX_SHAPES {
            let limit = format!("the limit of {MAX_SHAPES} tiles, letters and lines");
            let cause = format!("the booklet would have more than {limit}");
            return Err(Error::limit(cause).with_help("split it"));
        }
        for (sheet, heading) in sheets {
            sheet.key.iter().try_for_each(|key| self.add_key(key, heading))?;
        }
        Ok(())
    }

    fn new_page(&self, title: &str, notes: &[&str]) -> Result<(Drawing, Area)> {
        Self::check_length(self.pages() + 1)?;
        let (mut page, mut area) = (Drawing::default(), self.paper.body());
        area =
            area.below(page.paragraph(area.with_height(48.0), TextStyle::bold(18.0), title) + 2.0);
        for note in notes {
            area = area.below(page.paragraph(area, TextStyle::plain(8.5), note) + 6.0);
        }
        page.rule(area.left, area.right(), area.top);
        Ok((page, area.below(12.0)))
    }

    fn add_key(&mut self, key: &Key, heading: &str) -> Result<()> {
        /// A heading is not left at the foot of a page with hardly anything under it.
        const LEAST_ROOM: f64 = 90.0;
        let mut layout = KeyLayout::new(key, self.paper.body().width, KEY_SIZE);
        let mut caption = format!("{}: {}", key.puzzle, key.tally);
        loop {
            let roomy = self.back.pop_if(|(_, area, _)| area.height >= LEAST_ROOM);
            let (mut page, mut area, legend) = match roomy {
                Some(page) => page,
                None => {
                    let (page, area) =
                        self.new_page(&format!("{}: answers", self.title), &[key.legend])?;
                    (page, area, key.legend)
                }
            };
            if legend != key.legend {
                caption = format!("{caption}. {}", key.legend);
            }
            area =
                area.below(page.paragraph(area.with_height(28.0), TextStyle::bold(10.5), heading));
            let style = TextStyle::plain(KEY_SIZE);
            area = area.below(page.paragraph(area.with_height(24.0), style, &caption) + 4.0);
            area = area.below(layout.draw_part(&mut page, area) + 14.0);
            if layout.is_done() {
                self.back.push((page, area, legend));
                return Ok(());
            }
            self.back.push((page, area.below(area.height), legend));
            caption = format!("{}, continued", key.puzzle);
        }
    }

    pub fn into_pdf(self, progress: &Progress) -> Result<Vec<u8>> {
        let (width, height) = self.paper.size();
        let count = self.pages();
        let foot = (width / 2.0, height - MARGIN + 8.0);
        let style = TextStyle::plain(8.5).anchored(Anchor::Middle);
        let pages = self.front.into_iter().chain(self.back.into_iter().map(|(page, ..)| page));
        let numbered = pages.zip(1..).map(|(mut page, number)| {
            if count > 1 {
                page.text(foot, style, width, &format!("Page {number} of {count}"));
            }
            page
        });
        pdf::document(numbered, &self.title, (width, height), progress)
    }
}
