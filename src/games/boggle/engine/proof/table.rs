//! A table has the spellings of a family's words, and for each two tiles a row of those that join them.

use std::cell::Cell;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::page::{self, LANES, Page};
use super::queue::Queue;
use super::transpose::Transpose;
use super::wild::MAX_WILD_TILES;
use crate::work::simd::Simd;

/// A spelling gives each letter of a word a tile. It has the bit of each two tiles that must touch.
pub(super) type Spelling = u128;

/// Above those bits, a spelling has the points of its word.
pub(super) const POINTS_BIT: u32 = 120;

/// The spellings of one word lie side by side in one lane.
pub(super) const SLOTS: usize = 64;

/// Each slot of a lane has the number of its spelling.
pub(super) type Numbers = [u32; SLOTS];

/// The plain words make two sections, and each wild tile makes one.
pub(super) const MAX_SECTIONS: usize = 2 + MAX_WILD_TILES;

/// Gives the number of the row for two tiles, which must differ.
pub(super) const fn row_of(a: usize, b: usize) -> usize {
    if a > b { a * (a - 1) / 2 + b } else { row_of(b, a) }
}

#[derive(Clone)]
pub(super) struct Section {
    pub pages: Range<usize>,
    /// Each case takes so many lanes, and only the best case counts. Plain words are a single case.
    pub lanes: usize,
}

#[derive(Default)]
pub(super) struct Table {
    /// The section that loses the most points for its size comes first.
    pub sections: ArrayVec<Section, MAX_SECTIONS>,
    /// The words that need no wild tile fill so many pages, and those of each wild tile follow.
    pub plain_pages: usize,
    /// These slots hold a spelling.
    pub filled: Vec<Page>,
    /// These slots hold the first spelling of a word.
    pub firsts: Vec<Page>,
    /// Each byte has the points of the words in its eight slots.
    pub points: Vec<Page>,
    /// Each lane of each page has an entry.
    pub numbers: Vec<Numbers>,
    pub row_count: usize,
    /// Each wild tile has so many cases.
    pub cases: usize,
    pub rows: Vec<Cell<Page>>,
}

impl Table {
    #[inline(always)]
    pub fn pages(&self) -> usize {
        self.filled.len()
    }

    #[inline(always)]
    pub fn row(&self, row: u8) -> &[Cell<Page>] {
        &self.rows[usize::from(row) * self.stride()..][..self.pages()]
    }

    #[inline(always)]
    pub fn rows<const N: usize>(&self, numbers: [u8; N]) -> [&[Cell<Page>]; N] {
        // This is a loop, since the compiler does not always inline an array's `map`.
        let mut rows: [&[_]; N] = [&[]; N];
        for nth in 0..N {
            rows[nth] = self.row(numbers[nth]);
        }
        rows
    }

    pub fn wild_sections(&self) -> &[Section] {
        let has_short_words = self.sections[0].pages.end < self.plain_pages;
        &self.sections[1..self.sections.len() - usize::from(has_short_words)]
    }

    /// An odd distance between rows spreads them over the cache.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.pages() | 1
    }

    /// Lays out the words of the queue. It has the plain words, and then `cases` groups for each
    /// wild tile.
    pub fn write(
        &mut self,
        simd: Simd,
        queue: &Queue,
        cases: usize,
        row_count: usize,
        spellings: &[Spelling],
    ) {
        (self.row_count, self.cases) = (row_count, cases);
        self.sections.clear();
        [&mut self.filled, &mut self.firsts, &mut self.points].into_iter().for_each(Vec::clear);
        self.write_group(queue, 0, 0, LANES, spellings);
        self.plain_pages = self.pages();
        // Short words lose few points, so a failing bound seldom has to look at them.
        let short_pages = if self.pages() > 7 { self.pages() * 2 / 5 } else { 0 };
        let short_words = self.pages() - short_pages..self.pages();
        self.sections.push(Section { pages: 0..short_words.start, lanes: LANES });
        for groups in (1..queue.groups()).step_by(cases.max(1)) {
            let (first, lanes) = (self.pages(), LANES / cases.next_power_of_two());
            for case in 0..cases {
                self.write_group(
                    queue,
                    groups + case,
                    first * LANES + case * lanes,
                    lanes,
                    spellings,
                );
            }
            self.sections.push(Section { pages: first..self.pages(), lanes });
        }
        if !short_words.is_empty() {
            self.sections.push(Section { pages: short_words, lanes: LANES });
        }
        let size = row_count.next_multiple_of(8) * self.stride();
        self.rows.resize(self.rows.len().max(size), Cell::default());
        page::run(simd, Transpose { table: self, spellings });
    }

    /// Fills `width` lanes of each page, from `lane` on, where lanes are counted through all pages.
    /// No word is split between lanes, and no byte has words of different points.
    fn write_group(
        &mut self,
        queue: &Queue,
        group: usize,
        mut lane: usize,
        width: usize,
        spellings: &[Spelling],
    ) {
        let Range { start: mut next, end } = queue.group(group);
        let points_of = |number: &u32| (spellings[*number as usize] >> POINTS_BIT) as u8;
        while next < end {
            if lane / LANES == self.pages() {
                self.add_page();
            }
            let (mut filled, mut firsts, mut points, mut slot) = (0, 0, 0, 0);
            while slot < SLOTS && next < end {
                let numbers = &queue.numbers[next..end.min(next + SLOTS - slot)];
                let worth = points_of(&numbers[0]);
                let alike = match numbers.last().map(points_of) == Some(worth) {
                    true => numbers.len(),
                    false => numbers.partition_point(|number| points_of(number) == worth),
                };
                let starts = queue.firsts_from(next);
                let count = (starts & ((2 << alike) - 1)).ilog2() as usize;
                if count == 0 {
                    break;
                }
                let taken = u64::MAX >> (SLOTS - count);
                self.numbers[lane][slot..][..count].copy_from_slice(&numbers[..count]);
                filled |= taken << slot;
                firsts |= (starts as u64 & taken) << slot;
                points = points & !(u64::MAX << slot) | u64::from_ne_bytes([worth; 8]) << slot;
                (next, slot) = (
                    next + count,
                    if count < alike { SLOTS } else { (slot + count).next_multiple_of(8) },
                );
            }
            let (page, own) = (lane / LANES, lane % LANES);
            (self.filled[page].0[own], self.firsts[page].0[own], self.points[page].0[own]) =
                (filled, firsts, points);
            lane += if (lane + 1) & (width - 1) == 0 { 1 + LANES - width } else { 1 };
        }
    }

    fn add_page(&mut self) {
        for pages in [&mut self.filled, &mut self.firsts, &mut self.points] {
            pages.push(Page::default());
        }
        self.numbers.resize(self.numbers.len().max(self.pages() * LANES), [0; _]);
    }
}
