//! Once each column has its tiles, they are put in order. Tiles two rows apart do not touch.

use itertools::Itertools;

use super::bound::Live;
use super::ends::EndRows;
use super::lexicon::{MAX_TILES, members};
use super::search::{Search, Spare, listed};

/// A set has a bit for each order of a column, at `8 * top + 2 * bottom`, or at the next if the two
/// tiles between those are swapped. The column's tiles are numbered from its most valuable.
pub(super) type OrderSet = u32;

pub(super) struct Orders {
    /// Each order tells which tile is in each row.
    rows: [[u8; 4]; 32],
    /// For each set of tiles that are like the one before them, these orders place equals in turn.
    in_turn: [OrderSet; 16],
    /// Each order is in here, or is one of these upside down.
    upright: OrderSet,
    with_best_second: OrderSet,
    /// These orders have none of the first so many tiles at the bottom.
    raising: [OrderSet; 5],
}

impl Orders {
    pub fn new(height: usize) -> Self {
        let mut orders = Self {
            rows: [[0; _]; _],
            in_turn: [0; _],
            upright: 0,
            with_best_second: 0,
            raising: [0; _],
        };
        for order in (0..height as u8).permutations(height).filter(|_| height > 2) {
            let (top, bottom, middle) = (order[0], order[height - 1], &order[1..height - 1]);
            let number = usize::from(8 * top + 2 * bottom) + usize::from(!middle.is_sorted());
            let add_to =
                |set: &mut OrderSet, belongs: bool| *set |= OrderSet::from(belongs) << number;
            orders.rows[number][..height].copy_from_slice(&order);
            let turns = [&[top, bottom], middle].concat();
            for (repeats, set) in orders.in_turn.iter_mut().enumerate() {
                let is_early =
                    |[&tile, &later]: [&u8; 2]| repeats >> tile & 1 == 1 && later + 1 == tile;
                add_to(set, !turns.iter().array_combinations().any(is_early));
            }
            add_to(&mut orders.upright, top < bottom);
            add_to(&mut orders.with_best_second, order[1] == 0);
            (0..).zip(&mut orders.raising).for_each(|(raised, set)| add_to(set, bottom >= raised));
        }
        orders
    }
}

impl Search<'_> {
    /// Orders one more column. It works outward from the middle, where the most words are parted,
    /// and takes the first column last.
    pub fn order(&mut self, step: usize, live: &Live, spare: Spare) {
        let (height, width, middle) = (self.frame.height, self.frame.width, self.frame.middle());
        // With two rows, a tile touches all of its own column and of those beside it.
        if height <= 2 {
            (0..width).for_each(|column| self.cells[column] = listed(self.columns[column]));
        }
        if height <= 2 || step == width {
            return self.finish(live);
        }
        let column = if step < middle { middle - step } else { (step + 1) % width };
        self.stage(MAX_TILES + step, live, spare, |search, live, spare| {
            search.order_column(step, column, live, spare)
        });
    }

    #[inline(always)]
    fn order_column(&mut self, step: usize, column: usize, live: &Live, mut spare: Spare) {
        let (set, height) = (self.columns[column], self.frame.height);
        let beside = self.cells[if column < self.frame.middle() { column + 1 } else { column - 1 }];
        let (tiles, repeats) = (listed(set), u64::from(self.ranking.repeats & set << 1));
        let repeats: u64 = (1..4).map(|nth| (repeats >> tiles[nth] & 1) << nth).sum();
        let raised = (set & self.demands.raised).count_ones() as usize;
        let mut orders = self.orders.in_turn[repeats as usize] & self.orders.raising[raised];
        if step == 0 && self.demands.is_pivot_central {
            orders &= self.orders.with_best_second;
        }
        if step == 0 && self.demands.raised == 0 {
            orders &= self.orders.upright;
        }
        if height == 4 && step > 0 {
            let with = |others: [u8; 4]| {
                tiles.map(|tile| others.map(|other| self.ranking.row(tile, other)))
            };
            let rows = EndRows { across: with(beside), within: with(tiles) };
            orders = live.possible_orders(
                self.simd,
                &rows,
                orders,
                raised,
                self.least,
                &mut self.passes,
            );
        }
        let own_bits = spare.take(live.table.pages());
        for order in members(orders) {
            let own = self.orders.rows[order].map(|nth| tiles[usize::from(nth) % 4]);
            let within = |a: usize, b: usize| live.table.row(self.ranking.row(own[a], own[b]));
            let across = |a: usize, b: usize| live.table.row(self.ranking.row(own[a], beside[b]));
            let (mut live, simd, least) = (*live, self.simd, self.least);
            let is_enough = match (height, step) {
                (3, 0) => live.strike(simd, [within(0, 2)], own_bits, least),
                (3, _) => {
                    live.strike(simd, [within(0, 2), across(0, 2), across(2, 0)], own_bits, least)
                }
                (_, 0) => {
                    live.strike(simd, [within(0, 2), within(0, 3), within(1, 3)], own_bits, least)
                }
                _ => {
                    let apart = [
                        within(0, 2),
                        within(0, 3),
                        within(1, 3),
                        across(0, 2),
                        across(0, 3),
                        across(1, 3),
                        across(2, 0),
                        across(3, 0),
                        across(3, 1),
                    ];
                    live.strike(simd, apart, own_bits, least)
                }
            };
            self.passes += 7;
            if is_enough {
                self.cells[column] = own;
                self.order(step + 1, &live, spare.lend());
            }
        }
    }
}
