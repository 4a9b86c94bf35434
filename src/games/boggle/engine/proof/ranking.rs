//! The search decides on a family's most valuable tiles first, so that its bounds fall early.

use std::cmp::Reverse;

use super::family::Family;
use super::lexicon::{Letter, MAX_TILES, TileSet};
use super::table::row_of;

pub(super) struct Ranking {
    /// Each rank has a tile of the family. Equal tiles stay together, in their order.
    pub tiles: [u8; MAX_TILES],
    /// The tiles of these ranks are like the one before them.
    pub repeats: TileSet,
    rows: [[u8; MAX_TILES]; MAX_TILES],
}

impl Ranking {
    /// `values` are the points of all words that have each letter.
    pub fn new(family: &Family, values: &[u64]) -> Self {
        let (cells, repeats) = (family.cells(), family.repeats());
        // Equal tiles share their letter's value, and a wild tile has the least.
        let value = |tile: usize| {
            let share = |letter: &Letter| {
                let copies = family.known.iter().filter(|&other| other == letter).count();
                values[usize::from(*letter)] / copies as u64
            };
            family.known.get(tile).map_or(0, share)
        };
        let mut tiles = std::array::from_fn(|tile| tile as u8);
        tiles[..cells].sort_by_key(|&tile| Reverse(value(tile.into())));
        if let Some(pivot) = (0..cells).find(|&rank| repeats >> tiles[rank] & 0b11 == 0) {
            tiles[..=pivot].rotate_right(1);
        }
        let mut rows = [[0; MAX_TILES]; MAX_TILES];
        for a in 0..cells {
            for b in 0..a {
                rows[a][b] = row_of(tiles[a].into(), tiles[b].into()) as u8;
                rows[b][a] = rows[a][b];
            }
        }
        let repeats = (0..cells).map(|rank| (repeats >> tiles[rank] & 1) << rank).sum();
        Self { tiles, repeats, rows }
    }

    /// Tells whether some tile has no equal. The most valuable such tile then has the rank 0.
    pub fn has_pivot(&self) -> bool {
        self.repeats & 0b10 == 0
    }

    /// Tells whether `tiles` may be placed before those that come `later`. Equal tiles are placed in
    /// their order, since swapping them changes nothing.
    #[inline(always)]
    pub fn is_in_order(&self, tiles: TileSet, later: TileSet) -> bool {
        tiles & self.repeats & later << 1 == 0
    }

    /// Gives the first rank whose tile is like this one's.
    pub fn kind(&self, rank: u8) -> u8 {
        (!self.repeats & ((2 << rank) - 1)).ilog2() as u8
    }

    /// Gives the table's row for the tiles of two ranks.
    #[inline(always)]
    pub fn row(&self, a: u8, b: u8) -> u8 {
        self.rows[usize::from(a) % MAX_TILES][usize::from(b) % MAX_TILES]
    }
}
