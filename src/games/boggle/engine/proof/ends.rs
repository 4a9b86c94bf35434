//! Nearly all orders of a column of four fail, once the column beside it is in order. They are
//! sifted here, several in one pass that stores nothing.

use super::bound::{Live, in_any, one_for_each_word};
use super::lexicon::members;
use super::ordering::OrderSet;
use super::page::{self, Kernel, LANES, Vector};
use crate::work::simd::Simd;

/// These are the table's rows for each tile of the column.
pub(super) struct EndRows {
    /// The other tile is in the ordered column beside it, from the top.
    pub across: [[u8; 4]; 4],
    /// The other tile is in the same column.
    pub within: [[u8; 4]; 4],
}

impl Live<'_> {
    /// Gives those of the `orders` that leave enough points. None of them has any of the first
    /// `raised` tiles at the bottom.
    pub fn possible_orders(
        &self,
        simd: Simd,
        rows: &EndRows,
        orders: OrderSet,
        raised: usize,
        least: u32,
        passes: &mut u64,
    ) -> OrderSet {
        let ends = match raised {
            0 => page::run(simd, Ends::<0> { live: self, rows, least }),
            1 => page::run(simd, Ends::<1> { live: self, rows, least }),
            2 => page::run(simd, Ends::<2> { live: self, rows, least }),
            _ => page::run(simd, Ends::<3> { live: self, rows, least }),
        };
        *passes += 12 + 10 * u64::from((ends & orders).count_ones());
        let middles = |order: usize| {
            page::run(
                simd,
                Middles { live: self, rows, top: order / 8, bottom: order / 2 % 4, least },
            ) << order
        };
        orders & members(ends & orders).map(middles).sum::<OrderSet>()
    }
}

/// Tries each top and bottom, and gives the first order of those that may do. It strikes only in the
/// first section, so some hopeless ones pass.
struct Ends<'a, const RAISED: usize> {
    live: &'a Live<'a>,
    rows: &'a EndRows,
    least: u32,
}

impl<const RAISED: usize> Kernel for Ends<'_, RAISED> {
    type Output = OrderSet;

    #[inline(always)]
    #[expect(
        clippy::needless_range_loop,
        reason = "Plain ranges unroll, so the sums stay in registers."
    )]
    fn run<V: Vector>(self) -> OrderSet {
        let Self { live, rows, least } = self;
        let (table, pages) = (live.table, live.table.sections[0].pages.end);
        let (firsts, points, bits) =
            (&table.firsts[..pages], &table.points[..pages], &live.bits[..pages]);
        let (mut across, mut within) = ([[bits; 4]; 4], [[bits; 4]; 4]);
        for tile in 0..4 {
            for other in 0..4 {
                across[tile][other] = &table.row(rows.across[tile][other])[..pages];
            }
            for other in 0..tile {
                within[tile][other] = &table.row(rows.within[tile][other])[..pages];
            }
        }
        let mut sums = [[V::splat(0); 4]; 4];
        for page in 0..pages {
            let (left, firsts, points) =
                (V::load(bits[page].get()), V::load(firsts[page]), V::load(points[page]));
            let (mut on_top, mut not_at_bottom) = ([left; 4], [left; 4]);
            for tile in 0..4 {
                let [first, second, third, fourth] = across[tile];
                on_top[tile] = left & !(V::load(third[page].get()) | V::load(fourth[page].get()));
                not_at_bottom[tile] = V::load(first[page].get()) | V::load(second[page].get());
            }
            for bottom in RAISED..4 {
                for top in 0..4 {
                    if top != bottom {
                        let joined = V::load(within[top.max(bottom)][top.min(bottom)][page].get());
                        let words = one_for_each_word(
                            on_top[top] & !(not_at_bottom[bottom] | joined),
                            firsts,
                        );
                        sums[bottom][top] = sums[bottom][top].add_weighed(words, points);
                    }
                }
            }
        }
        let (others, mut possible) = (live.bound - live.parts[0], 0);
        for bottom in RAISED..4 {
            for (top, points) in V::best_cases(sums[bottom], LANES).into_iter().enumerate() {
                possible |= OrderSet::from(top != bottom && others + points >= least)
                    << (8 * top + 2 * bottom);
            }
        }
        possible
    }
}

/// Tries both orders that have these ends, and gives a bit for each that leaves enough points.
struct Middles<'a> {
    live: &'a Live<'a>,
    rows: &'a EndRows,
    top: usize,
    bottom: usize,
    least: u32,
}

impl Kernel for Middles<'_> {
    type Output = OrderSet;

    #[inline(always)]
    fn run<V: Vector>(self) -> OrderSet {
        let Self { live, rows: EndRows { across, within }, top, bottom, least } = self;
        let (table, pages) = (live.table, live.table.pages());
        let (firsts, points, bits) =
            (&table.firsts[..pages], &table.points[..pages], &live.bits[..pages]);
        let between = 0b1111_u32 ^ 1 << top ^ 1 << bottom;
        let (a, b) = (between.trailing_zeros() as usize, between.ilog2() as usize);
        let of_middle = |upper: usize, lower: usize| {
            [within[top][lower], within[upper][bottom], across[upper][3], across[lower][0]]
        };
        let ends = [
            within[top][bottom],
            across[top][2],
            across[top][3],
            across[bottom][0],
            across[bottom][1],
        ];
        let (ends, middles) =
            (table.rows(ends), [table.rows(of_middle(a, b)), table.rows(of_middle(b, a))]);
        let mut bounds = [live.bound; 2];
        for (section, before) in table.sections.iter().zip(live.parts) {
            let mut sums = [V::splat(0); 4];
            for page in section.pages.start..section.pages.end.min(pages) {
                let left = V::load(bits[page].get()) & !in_any::<V, _>(ends, page);
                for nth in 0..2 {
                    let words = one_for_each_word(
                        left & !in_any::<V, _>(middles[nth], page),
                        V::load(firsts[page]),
                    );
                    sums[nth] = sums[nth].add_weighed(words, V::load(points[page]));
                }
            }
            let [first, second, ..] = V::best_cases(sums, section.lanes);
            bounds = [bounds[0] - before + first, bounds[1] - before + second];
            if bounds[0].max(bounds[1]) < least {
                break;
            }
        }
        OrderSet::from(bounds[0] >= least) | OrderSet::from(bounds[1] >= least) << 1
    }
}
