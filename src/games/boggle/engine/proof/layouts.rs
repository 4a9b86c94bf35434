//! The second step decides where a hand's tiles lie.
//!
//! The board is turned so that its columns are its short side. First the tiles are shared out among
//! the columns, and then each column is put in order. Every decision parts some tiles for good, and
//! the search turns back when the words that are left have too few points.

use super::bound::{Bound, Slot};
use super::lexicon::{Letter, MAX_TILES, Tiles};
use crate::games::boggle::engine::error::Result;
use crate::work::simd::Simd;

/// A set has a bit for each tile of the hand.
type TileSet = u32;

/// A visitor decides what becomes of the boards.
pub(super) trait Visitor {
    /// Gives the least score that is of interest now, which never falls. It fails to stop the work.
    fn least(&mut self) -> Result<u32>;

    /// Takes a board whose bound is high enough, column by column.
    fn visit(&mut self, letters: &[Letter]) -> Result<()>;
}

/// Visits at least one board of each symmetry class that `hand` can make with enough points. The
/// columns have `height` tiles, and there are no fewer of them than that.
pub(super) fn search(
    hand: &[Letter],
    height: usize,
    bound: Bound,
    simd: Simd,
    visitor: &mut dyn Visitor,
) -> Result<()> {
    match height {
        1 => Search::<1>::new(hand, bound, simd, visitor).run(),
        2 => Search::<2>::new(hand, bound, simd, visitor).run(),
        3 => Search::<3>::new(hand, bound, simd, visitor).run(),
        _ => Search::<4>::new(hand, bound, simd, visitor).run(),
    }
}

/// Gives the tiles that have the same letter as the one before them.
pub(super) fn repeats_in(hand: &[Letter]) -> TileSet {
    (1..hand.len()).filter(|&tile| hand[tile] == hand[tile - 1]).map(|tile| 1 << tile).sum()
}

struct Search<'a, const HEIGHT: usize> {
    hand: &'a [Letter],
    width: usize,
    /// No bound reaches this score once the `outcome` is an error, so that the search soon ends.
    least: u32,
    bound: Bound<'a>,
    simd: Simd,
    visitor: &'a mut dyn Visitor,
    outcome: Result<()>,
    /// Equal tiles are placed in their order, since swapping them changes nothing.
    repeats: TileSet,
    /// This tile is kept out of the left half, since a board and its mirror image are alike. That
    /// parts it from the first column at once, so it is a valuable one.
    pivot: usize,
    columns: [TileSet; MAX_TILES],
    cells: [[u8; HEIGHT]; MAX_TILES],
}

/// A column is filled from the tiles that the earlier ones have left.
#[derive(Clone, Copy)]
struct PartialColumn {
    undecided: TileSet,
    inside: TileSet,
    farther: TileSet,
}

impl<'a, const HEIGHT: usize> Search<'a, HEIGHT> {
    fn new(hand: &'a [Letter], bound: Bound<'a>, simd: Simd, visitor: &'a mut dyn Visitor) -> Self {
        let repeats = repeats_in(hand);
        let single = (0..hand.len()).find(|tile| repeats >> tile & 0b11 == 0);
        // Of equal tiles, the last is the one that lies furthest to the right.
        let pivot = single.unwrap_or((repeats >> 1).trailing_ones() as usize);
        let (width, columns, cells) = (hand.len() / HEIGHT, [0; _], [[0; _]; _]);
        Self {
            hand,
            width,
            least: 0,
            bound,
            simd,
            visitor,
            outcome: Ok(()),
            repeats,
            pivot,
            columns,
            cells,
        }
    }

    fn run(mut self) -> Result<()> {
        self.choose_first_column(0, 0);
        self.outcome
    }

    fn ask_for_least(&mut self) {
        if self.outcome.is_ok() {
            self.outcome = self.visitor.least().map(|least| self.least = least);
        }
        if self.outcome.is_err() {
            self.least = u32::MAX;
        }
    }

    /// Adds tiles from the one numbered `first` on to those `chosen`.
    fn choose_first_column(&mut self, chosen: TileSet, first: usize) {
        if chosen.count_ones() as usize == HEIGHT {
            self.columns[0] = chosen;
            let rest = ((1 << self.hand.len()) - 1) & !chosen;
            return self.begin_column(1, rest, Slot::FIRST, Slot::FIRST.next());
        }
        for tile in first..self.hand.len() {
            let is_out_of_order = (self.repeats & !chosen << 1) >> tile & 1 == 1;
            if !is_out_of_order && (tile != self.pivot || self.width == 1) {
                self.choose_first_column(chosen | 1 << tile, tile + 1);
            }
        }
    }

    /// `words` are those that the decisions so far have left. The slots from `free` on are unused.
    fn begin_column(&mut self, column: usize, rest: TileSet, words: Slot, free: Slot) {
        self.ask_for_least();
        if self.outcome.is_err() {
            return;
        }
        if column + 1 >= self.width {
            self.columns[column] = rest;
            return self.begin_ordering(words, free);
        }
        let previous = listed(self.columns[column - 1]);
        let farther = if column < self.width / 2 { 1 << self.pivot } else { 0 };
        let filling = PartialColumn { undecided: rest & !farther, inside: 0, farther };
        if farther == 0 {
            self.fill(column, &previous, filling, words, free);
        } else if self.keeps_enough(words, free, self.pivot, &previous) {
            self.fill(column, &previous, filling, free, free.next());
        }
    }

    fn keeps_enough(&mut self, from: Slot, to: Slot, tile: usize, others: &[u8; HEIGHT]) -> bool {
        self.simd.run(
            #[inline(always)]
            || self.bound.separate(from, to, tile, others),
        ) >= self.least
    }

    /// Decides for each tile, the most valuable first, whether it is in this column or farther.
    fn fill(
        &mut self,
        column: usize,
        previous: &[u8; HEIGHT],
        mut filling: PartialColumn,
        mut words: Slot,
        mut free: Slot,
    ) {
        self.simd.run(
            #[inline(always)]
            || {
                let room = HEIGHT as u32 - filling.inside.count_ones();
                while filling.undecided.count_ones() > room {
                    let tile = filling.undecided.trailing_zeros() as usize;
                    filling.undecided &= !(1 << tile);
                    // The processor finishes this sum while it starts on the other case.
                    let if_farther = self.bound.separate(words, free, tile, previous);
                    if room > 0 && self.is_in_order(1 << tile, filling.farther) {
                        let if_inside =
                            PartialColumn { inside: filling.inside | 1 << tile, ..filling };
                        self.fill(column, previous, if_inside, words, free.next());
                    }
                    if if_farther < self.least {
                        return;
                    }
                    filling.farther |= 1 << tile;
                    (words, free) = (free, free.next());
                }
                if self.is_in_order(filling.undecided, filling.farther) {
                    self.columns[column] = filling.inside | filling.undecided;
                    self.begin_column(column + 1, filling.farther, words, free);
                }
            },
        )
    }

    /// Tells whether `tiles` may be placed before those that come `later`.
    #[inline(always)]
    fn is_in_order(&self, tiles: TileSet, later: TileSet) -> bool {
        tiles & self.repeats & later << 1 == 0
    }

    fn begin_ordering(&mut self, words: Slot, free: Slot) {
        // With two rows, a tile touches all of its own column and of those beside it.
        if HEIGHT > 2 {
            return self.order(1, 0, self.columns[1], words, free);
        }
        (0..self.width).for_each(|column| self.cells[column] = listed(self.columns[column]));
        self.finish();
    }

    /// Puts each of the `unplaced` tiles in this cell. The first column, which is on the outside
    /// and parts the fewest words, comes last.
    fn order(&mut self, column: usize, row: usize, unplaced: TileSet, words: Slot, free: Slot) {
        if row == HEIGHT {
            let letter = |row: usize| self.hand[usize::from(self.cells[column][row])];
            let is_upside_down = column == 1 && letter(0) > letter(HEIGHT - 1);
            return match (column + 1) % self.width {
                _ if is_upside_down => {}
                1 => self.finish(),
                next => self.order(next, 0, self.columns[next], words, free),
            };
        }
        let beside = match column {
            0 => &self.cells[1][..],
            1 => &[],
            _ => &self.cells[column - 1],
        };
        let placed = (0..).zip(&self.cells[column][..row]).chain((0..).zip(beside));
        let apart: TileSet =
            placed.filter(|(other, _)| row.abs_diff(*other) > 1).map(|(_, tile)| 1 << tile).sum();
        let others = listed::<HEIGHT>(apart);
        for tile in (0..self.hand.len()).filter(|tile| unplaced >> tile & 1 == 1) {
            if !self.is_in_order(1 << tile, unplaced) {
                continue;
            }
            self.cells[column][row] = tile as u8;
            if apart == 0 {
                self.order(column, row + 1, unplaced & !(1 << tile), words, free);
            } else if self.keeps_enough(words, free, tile, &others) {
                self.order(column, row + 1, unplaced & !(1 << tile), free, free.next());
            }
        }
    }

    fn finish(&mut self) {
        let tiles = self.cells[..self.width].as_flattened().iter();
        let board: Tiles = tiles.map(|&tile| self.hand[usize::from(tile)]).collect();
        if self.outcome.is_ok() {
            self.outcome = self.visitor.visit(&board);
        }
        self.ask_for_least();
    }
}

/// Lists the tiles of `set`, with the last one again and again if there are too few.
#[inline(always)]
fn listed<const N: usize>(mut set: TileSet) -> [u8; N] {
    let mut tiles = [0; N];
    for tile in &mut tiles {
        *tile = set.trailing_zeros() as u8;
        let rest = set & set.wrapping_sub(1);
        set = if rest == 0 { set } else { rest };
    }
    tiles
}
