//! Packing copies the live spellings into a smaller table. It changes no bound, only the time.

use itertools::Itertools;

use super::bound::Live;
use super::page::{self, Kernel, LANES, Vector};
use super::queue::Queue;
use super::table::{SLOTS, Spelling, Table};
use crate::work::simd::Simd;

/// Packing takes as long as so many passes over the table that it reads, and over the one it writes.
/// A pass is what it takes to load one row.
pub(super) const READING: u64 = 250;
const WRITING: u64 = 1100;

/// Bounds are told apart in steps of this share of the score sought.
const STEPS: usize = 32;
const BOUNDS: usize = 4 * STEPS;

/// A forecast learns how much work follows a stage of the search, by how high its bound is.
#[derive(Clone)]
pub(super) struct Forecast([f32; BOUNDS]);

impl Forecast {
    pub fn new() -> Self {
        // High bounds are rare and costly, so there is no time to learn of them from nothing.
        Self(std::array::from_fn(|step| (20 * step * step) as f32))
    }

    /// Gives the usual work for this bound, in passes over a table.
    #[inline(always)]
    pub fn work(&mut self, bound: u32, least: u32) -> &mut f32 {
        let step = (bound as f32 / least as f32 - 1.0) * STEPS as f32;
        &mut self.0[(step as usize).min(BOUNDS - 1)]
    }
}

/// Tells whether so many passes would be quicker if the table were packed first.
#[inline(always)]
pub(super) fn pays(simd: Simd, live: &Live, passes: f32) -> bool {
    if passes < 2.0 * READING as f32 {
        return false;
    }
    let (before, after) = (live.table.pages() as f32, page::run(simd, PackedPages(live)));
    passes * (before - after) > READING as f32 * before + WRITING as f32 * after
}

struct PackedPages<'a>(&'a Live<'a>);

impl Kernel for PackedPages<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<V: Vector>(self) -> f32 {
        let mut pages = 0.0;
        for section in &self.0.table.sections {
            let mut counts = V::splat(0);
            for bits in &self.0.bits[section.pages.clone()] {
                counts = counts.add_weighed(V::load(bits.get()), V::splat(u64::MAX / 0xff));
            }
            let slots = counts.best_case(section.lanes) / section.lanes as u32;
            pages += slots as f32 / (SLOTS - 4) as f32 + 0.5;
        }
        pages
    }
}

pub(super) fn pack(
    simd: Simd,
    live: &Live,
    spellings: &[Spelling],
    queue: &mut Queue,
    into: &mut Table,
) {
    page::run(simd, Pick { live, queue });
    into.write(simd, queue, live.table.cases, live.table.row_count, spellings);
}

struct Pick<'a> {
    live: &'a Live<'a>,
    queue: &'a mut Queue,
}

impl Kernel for Pick<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { live: &Live { table, bits, .. }, queue } = self;
        let mut pen = queue.pen(table.pages() * LANES * SLOTS);
        let wild = table.wild_sections().iter().cartesian_product(0..table.cases);
        let wild = wild.map(|(section, case)| {
            (section.pages.clone(), case * section.lanes..(case + 1) * section.lanes)
        });
        for (pages, lanes) in std::iter::once((0..table.plain_pages, 0..LANES)).chain(wild) {
            for page in pages {
                for lane in lanes.clone() {
                    let (left, firsts) = (bits[page].get().0[lane], table.firsts[page].0[lane]);
                    let firsts =
                        V::extract(!(left | firsts.rotate_right(1)).wrapping_sub(firsts), left);
                    V::pick(
                        &table.numbers[page * LANES + lane],
                        left,
                        pen.take(left.count_ones() as usize, firsts),
                    );
                }
            }
            pen.end_group();
        }
    }
}
