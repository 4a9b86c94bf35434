//! Each column after the first is filled from the tiles that are left. A tile that lies farther on
//! touches none of the column before.
//!
//! The tiles are taken from the most valuable. Each step chooses the next tile that lies farther,
//! and those that it passes over are inside the column.

use super::bound::{Bits, Live, in_any, one_for_each_word};
use super::lexicon::{TileSet, members};
use super::page::{self, Kernel, Vector};
use super::ranking::Ranking;
use super::search::{Search, Spare, listed};
use super::table::MAX_SECTIONS;

/// A step has one branch more than the column has room for tiles.
const MAX_BRANCHES: usize = 5;

#[derive(Clone, Copy)]
struct Filling {
    column: usize,
    undecided: TileSet,
    inside: TileSet,
    farther: TileSet,
}

/// For each undecided tile, from the last, these are the spellings that join it to the column before,
/// and then those that join it or any later one.
#[derive(Clone, Copy)]
struct Needs<'a> {
    rows: &'a Bits,
    pages: usize,
}

impl<'a> Needs<'a> {
    #[inline(always)]
    fn of(self, later_tiles: usize, with_those: bool) -> &'a Bits {
        &self.rows[(2 * later_tiles).saturating_sub(with_those.into()) * self.pages..][..self.pages]
    }
}

impl Search<'_> {
    pub fn begin_column(&mut self, column: usize, rest: TileSet, live: &Live, spare: Spare) {
        if column + 1 >= self.frame.width {
            self.columns[column] = rest;
            let Some(demands) = self.frame.demands(&self.columns, self.ranking.has_pivot()) else {
                return;
            };
            self.demands = demands;
            return self.order(0, live, spare);
        }
        let filling = Filling { column, undecided: rest, inside: 0, farther: 0 };
        self.stage(column, live, spare, |search, live, spare| {
            search.begin_filling(filling, live, spare)
        });
    }

    fn begin_filling(&mut self, filling: Filling, live: &Live, mut spare: Spare) {
        let (tiles, pages) = (filling.undecided.count_ones() as usize, live.table.pages());
        let needs = Needs { rows: spare.take(2 * tiles * pages), pages };
        let (ranking, tiles) = (&self.ranking, filling.undecided);
        let previous = listed(self.columns[filling.column - 1]);
        match self.frame.height {
            1 => page::run(self.simd, Join::<1> { ranking, live, tiles, previous, needs }),
            2 => page::run(self.simd, Join::<2> { ranking, live, tiles, previous, needs }),
            3 => page::run(self.simd, Join::<3> { ranking, live, tiles, previous, needs }),
            _ => page::run(self.simd, Join::<4> { ranking, live, tiles, previous, needs }),
        }
        self.passes += u64::from(tiles.count_ones()) * (self.frame.height as u64 + 2);
        if filling.column < self.pivot_column {
            let (filling, pivot) = (
                Filling { undecided: tiles ^ 1, farther: 1, ..filling },
                tiles.count_ones() as usize - 1,
            );
            return self.fill(filling, needs, live, Some(needs.of(pivot, false)), spare);
        }
        self.fill(filling, needs, live, None, spare);
    }

    /// `live` has the bound of this filling, but its bits still have the spellings that are `struck`.
    fn fill(
        &mut self,
        mut filling: Filling,
        needs: Needs,
        live: &Live,
        struck: Option<&Bits>,
        mut spare: Spare,
    ) {
        let (left, room) = (
            filling.undecided.count_ones() as usize,
            self.frame.height - filling.inside.count_ones() as usize,
        );
        let bits = if struck.is_some() { spare.take(needs.pages) } else { live.bits };
        let (mut parts, least) = ([[0; MAX_BRANCHES]; MAX_SECTIONS], self.least);
        let step = Step { live, struck, bits, needs, left, least, parts: &mut parts };
        let bounds = match room {
            1 => page::run(self.simd, Branches::<2>(step)),
            2 => page::run(self.simd, Branches::<3>(step)),
            3 => page::run(self.simd, Branches::<4>(step)),
            _ => page::run(self.simd, Branches::<5>(step)),
        };
        self.passes += 5 + room as u64;
        let open: u32 = (0..MAX_BRANCHES).map(|nth| u32::from(bounds[nth] >= least) << nth).sum();
        let mut later = [0; MAX_BRANCHES + 1];
        for tiles in &mut later {
            *tiles = filling.undecided;
            filling.undecided &= filling.undecided.wrapping_sub(1);
        }
        for nth in members(open) {
            let mut next = Filling {
                undecided: later[nth + 1],
                inside: filling.inside | (later[0] ^ later[nth]),
                ..filling
            };
            next.farther |= later[nth] ^ later[nth + 1];
            if nth == room {
                next.farther |= std::mem::take(&mut next.undecided);
            } else if left == room + 1 {
                next.inside |= std::mem::take(&mut next.undecided);
            }
            if !self.ranking.is_in_order(next.inside, next.farther) {
                continue;
            }
            let mut live = Live {
                table: live.table,
                bits,
                parts: parts.map(|section| section[nth]),
                bound: bounds[nth],
            };
            let (struck, mut spare) = (needs.of(left - 1 - nth, nth == room), spare.lend());
            if next.undecided == 0 {
                live.bits = spare.take(needs.pages);
                page::run(self.simd, Remove { from: bits, struck, to: live.bits });
                self.passes += 3;
                self.columns[next.column] = next.inside;
                self.begin_column(next.column + 1, next.farther, &live, spare);
            } else {
                self.fill(next, needs, &live, Some(struck), spare);
            }
        }
    }
}

struct Join<'a, const HEIGHT: usize> {
    ranking: &'a Ranking,
    live: &'a Live<'a>,
    tiles: TileSet,
    previous: [u8; 4],
    needs: Needs<'a>,
}

impl<const HEIGHT: usize> Kernel for Join<'_, HEIGHT> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { ranking, live, mut tiles, previous, needs } = self;
        let mut later_tiles = 0;
        while let Some(tile) = tiles.checked_ilog2() {
            tiles ^= 1 << tile;
            let (own, with_later) = (needs.of(later_tiles, false), needs.of(later_tiles, true));
            let later = if later_tiles == 0 { own } else { needs.of(later_tiles - 1, true) };
            let mut rows = [own; HEIGHT];
            for nth in 0..HEIGHT {
                rows[nth] = &live.table.row(ranking.row(tile as u8, previous[nth]))[..needs.pages];
            }
            // The first few tiles never come after a full column.
            let may_follow = tiles.count_ones() as usize >= HEIGHT;
            for page in 0..needs.pages {
                let any: V = in_any(rows, page);
                own[page].set(any.store());
                if may_follow && later_tiles > 0 {
                    with_later[page].set((any | V::load(later[page].get())).store());
                }
            }
            later_tiles += 1;
        }
    }
}

struct Step<'a> {
    live: &'a Live<'a>,
    struck: Option<&'a Bits>,
    /// The spellings that are left once those have been struck go here.
    bits: &'a Bits,
    needs: Needs<'a>,
    /// So many tiles are undecided.
    left: usize,
    least: u32,
    parts: &'a mut [[u32; MAX_BRANCHES]; MAX_SECTIONS],
}

/// Bounds all branches of a step in one pass. The last fills the column, so the rest lie farther.
struct Branches<'a, const N: usize>(Step<'a>);

impl<const N: usize> Kernel for Branches<'_, N> {
    type Output = [u32; MAX_BRANCHES];

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let Step { live, struck, bits, needs, left, least, parts } = self.0;
        let (table, pages) = (live.table, needs.pages);
        let (firsts, points) = (&table.firsts[..pages], &table.points[..pages]);
        let (from, to, struck) =
            (&live.bits[..pages], &bits[..pages], struck.map(|row| &row[..pages]));
        let (mut rows, mut bounds) = ([from; N], [0; MAX_BRANCHES]);
        for nth in 0..N {
            (rows[nth], bounds[nth]) = (needs.of(left - 1 - nth, nth == N - 1), live.bound);
        }
        for ((section, before), parts) in table.sections.iter().zip(live.parts).zip(parts) {
            let mut sums = [V::splat(0); MAX_BRANCHES];
            for page in section.pages.start..section.pages.end.min(pages) {
                let mut left = V::load(from[page].get());
                if let Some(struck) = struck {
                    left = left & !V::load(struck[page].get());
                    to[page].set(left.store());
                }
                let (firsts, points) = (V::load(firsts[page]), V::load(points[page]));
                for nth in 0..N {
                    let words = one_for_each_word(left & !V::load(rows[nth][page].get()), firsts);
                    sums[nth] = sums[nth].add_weighed(words, points);
                }
            }
            let [a, b, c, d, e] = sums;
            parts[..4].copy_from_slice(&V::best_cases([a, b, c, d], section.lanes));
            if N > 4 {
                parts[4] = e.best_case(section.lanes);
            }
            let mut best = 0;
            for nth in 0..N {
                bounds[nth] = bounds[nth] - before + parts[nth];
                best = best.max(bounds[nth]);
            }
            if best < least {
                break;
            }
        }
        bounds
    }
}

struct Remove<'a> {
    from: &'a Bits,
    struck: &'a Bits,
    to: &'a Bits,
}

impl Kernel for Remove<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        for ((from, struck), to) in self.from.iter().zip(self.struck).zip(self.to) {
            to.set((V::load(from.get()) & !V::load(struck.get())).store());
        }
    }
}
