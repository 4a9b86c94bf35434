//! A key shows a puzzle's answers in columns, which may flow over several pages.

use std::collections::VecDeque;

use super::drawing::LEADING;
use super::{Area, Drawing, TextStyle};

pub(crate) struct Key {
    /// The puzzle's letters are shown, so that its key can be found.
    pub puzzle: String,
    /// A tally reads like "27 words; 127 points".
    pub tally: String,
    /// The legend says what a marked answer is.
    pub legend: &'static str,
    pub entries: Vec<KeyEntry>,
}

pub(crate) struct KeyEntry {
    pub word: String,
    pub points: u32,
    pub is_marked: bool,
    pub definition: Option<String>,
}

/// A layout holds the entries that have not been drawn yet.
pub(super) struct KeyLayout {
    items: VecDeque<Item>,
    columns: usize,
    size: f64,
}

struct Item {
    head: String,
    style: TextStyle,
    /// The definition's first line stands beside the head.
    lines: Vec<String>,
}

const GAP: f64 = 14.0;
const MOST_COLUMNS: usize = 6;

impl Item {
    fn height(&self) -> usize {
        self.lines.len().max(1)
    }
}

impl KeyLayout {
    pub fn new(key: &Key, width: f64, size: f64) -> Self {
        let has_definitions = key.entries.iter().any(|entry| entry.definition.is_some());
        let plain = TextStyle::plain(size);
        let head = |KeyEntry { word, points, is_marked, .. }: &KeyEntry| Item {
            head: format!("{word} ({points}){}", if *is_marked { " *" } else { "" }),
            style: TextStyle { is_bold: *is_marked || has_definitions, ..plain },
            lines: Vec::new(),
        };
        let mut items: VecDeque<_> = key.entries.iter().map(head).collect();
        let widest = items.iter().map(|item| item.style.width(&item.head)).fold(0.0, f64::max);
        let columns = (((width + GAP) / (widest + GAP)) as usize)
            .clamp(1, if has_definitions { 2 } else { MOST_COLUMNS });
        let room = (width + GAP) / columns as f64 - GAP - size;
        for (item, entry) in items.iter_mut().zip(&key.entries) {
            let definition = entry.definition.as_deref().unwrap_or_default();
            item.lines = plain.wrap(definition, room, item.style.width(&item.head) - size / 2.0);
        }
        Self { items, columns, size }
    }

    pub fn is_done(&self) -> bool {
        self.items.is_empty()
    }

    /// Tells how many of the next items go in each column, if it has so many rows.
    fn packed(&self, rows: usize) -> Vec<usize> {
        let mut items = self.items.iter().peekable();
        let mut fill = || {
            let mut used = 0;
            std::iter::from_fn(|| {
                items.next_if(|item| used + item.height() <= rows).map(|item| used += item.height())
            })
            .count()
        };
        (0..self.columns).map(|_| fill()).collect()
    }

    /// Draws as many entries as fit in `area`, in columns of even length, and gives the height
    /// taken.
    pub fn draw_part(&mut self, drawing: &mut Drawing, area: Area) -> f64 {
        let pitch = self.size * LEADING;
        let most = (area.height / pitch) as usize;
        let least = self.items.iter().map(Item::height).sum::<usize>().div_ceil(self.columns);
        let takes_all = |&rows: &usize| self.packed(rows).iter().sum::<usize>() == self.items.len();
        let rows = (least..=most).find(takes_all).unwrap_or(most);
        for (number, count) in self.packed(rows).into_iter().enumerate() {
            let column = area.column(number, self.columns, GAP);
            let mut y = area.top + pitch / 2.0;
            for item in self.items.drain(..count) {
                drawing.text((column.left, y), item.style, column.width, &item.head);
                let beside_head = item.style.width(&item.head) + self.size / 2.0;
                for (number, line) in item.lines.iter().enumerate() {
                    let indent = if number == 0 { beside_head } else { self.size };
                    let at = (column.left + indent, y + number as f64 * pitch);
                    drawing.text(at, TextStyle::plain(self.size), column.width - indent, line);
                }
                y += item.height() as f64 * pitch;
            }
        }
        rows as f64 * pitch
    }
}
