//! A bound counts the words of a family that are still possible, once some tiles cannot touch.

use std::cell::Cell;

use super::page::{self, Kernel, LANES, Page, Vector};
use super::table::{MAX_SECTIONS, Section, Table};
use crate::work::simd::Simd;

/// The pages are cells, so that spellings can be struck out in place.
pub(super) type Bits = [Cell<Page>];

/// These are the spellings that some decisions have left.
#[derive(Clone, Copy)]
pub(super) struct Live<'a> {
    pub table: &'a Table,
    pub bits: &'a Bits,
    /// Each section of the table has these points left, and the bound is their sum.
    pub parts: [u32; MAX_SECTIONS],
    pub bound: u32,
}

impl<'a> Live<'a> {
    /// Takes all the spellings of the table. `bits` has as many pages.
    pub fn all(simd: Simd, table: &'a Table, bits: &'a Bits) -> Self {
        bits.iter().zip(&table.filled).for_each(|(bits, &filled)| bits.set(filled));
        let mut live = Self { table, bits, parts: [0; _], bound: 0 };
        live.strike(simd, [], bits, 0);
        live
    }

    /// Strikes out the spellings in these rows, and moves the rest to `to`. It gives up as soon as
    /// the bound is below `least`, and then returns false and is of no more use.
    #[inline(always)]
    pub fn strike<const N: usize>(
        &mut self,
        simd: Simd,
        rows: [&Bits; N],
        to: &'a Bits,
        least: u32,
    ) -> bool {
        page::run(simd, Strike { live: self, rows, to, least })
    }

    /// Gives the points of each case of a section.
    pub fn cases(&self, section: &Section) -> [u32; LANES] {
        let Table { firsts, points, .. } = self.table;
        let add = |sums: Page, page: usize| {
            sums.add_weighed(one_for_each_word(self.bits[page].get(), firsts[page]), points[page])
        };
        let mut cases = [0; LANES];
        for (lane, sum) in
            section.pages.clone().fold(Page::default(), add).0.into_iter().enumerate()
        {
            cases[lane / section.lanes] += sum as u32;
        }
        cases
    }
}

/// Gives the spellings of a page that are in any of the rows.
#[inline(always)]
pub(super) fn in_any<V: Vector, const N: usize>(rows: [&Bits; N], page: usize) -> V {
    let mut any = V::splat(0);
    for row in rows {
        any = any | V::load(row[page].get());
    }
    any
}

/// Keeps the first live spelling of each word. Subtracting at a word's first slot borrows up to that
/// one, and a bit in the word's last slot keeps the borrow from the next word.
#[inline(always)]
pub(super) fn one_for_each_word<V: Vector>(live: V, firsts: V) -> V {
    let lasts = firsts.shift_down(1) | firsts.shift_up(63);
    live & !(live | lasts).minus(firsts)
}

struct Strike<'a, 'b, const N: usize> {
    live: &'b mut Live<'a>,
    rows: [&'b Bits; N],
    to: &'a Bits,
    least: u32,
}

impl<const N: usize> Kernel for Strike<'_, '_, N> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let Self { live, mut rows, to, least } = self;
        let (table, pages) = (live.table, live.table.pages());
        let (firsts, points) = (&table.firsts[..pages], &table.points[..pages]);
        let (from, to) = (&live.bits[..pages], &to[..pages]);
        rows.iter_mut().for_each(|row| *row = &row[..pages]);
        for (section, part) in table.sections.iter().zip(&mut live.parts) {
            let mut sums = V::splat(0);
            for page in section.pages.start..section.pages.end.min(pages) {
                let left = V::load(from[page].get()) & !in_any::<V, _>(rows, page);
                to[page].set(left.store());
                let words = one_for_each_word(left, V::load(firsts[page]));
                sums = sums.add_weighed(words, V::load(points[page]));
            }
            let points = sums.best_case(section.lanes);
            live.bound = live.bound - std::mem::replace(part, points) + points;
            if live.bound < least {
                return false;
            }
        }
        live.bits = to;
        true
    }
}
