//! A word can take a hand's equal tiles in several ways.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lexicon::{MAX_TILES, TileSet, indices, members};

/// A way tells which tile a word takes in place of each of its first choices.
pub(super) type Way = [u8; MAX_TILES];

/// Nothing is asked of the neighbors of a letter that has this for its tile.
pub(super) const NO_TILE: u8 = MAX_TILES as u8;

/// This remembers the ways that have been worked out.
pub(super) struct Ways {
    most: usize,
    /// These tiles of the hand are like the one before them.
    repeats: TileSet,
    known: FxHashMap<u64, Range<u32>>,
    ways: Vec<Way>,
}

impl Ways {
    pub fn new(most: usize) -> Self {
        Self { most, repeats: 0, known: FxHashMap::default(), ways: Vec::new() }
    }

    pub fn set_repeats(&mut self, repeats: TileSet) {
        const MAX_REMEMBERED: usize = 1 << 17;
        if self.ways.len() > MAX_REMEMBERED {
            *self = Self::new(self.most);
        }
        self.repeats = repeats;
    }

    /// Gives the ways of a word whose first choices are `tiles`. Its last letter takes `wild_tile`,
    /// unless that is [`NO_TILE`].
    #[inline(always)]
    pub fn of(&mut self, tiles: TileSet, wild_tile: u8) -> &[Way] {
        let Self { most, repeats, known, ways } = self;
        let tiles = tiles & (*repeats | *repeats >> 1);
        let key = u64::from(wild_tile) << 32 | u64::from(*repeats << 16 | tiles);
        let own = known.entry(key).or_insert_with(|| list(tiles, *repeats, wild_tile, *most, ways));
        &ways[indices(own)]
    }
}

/// Adds the ways to `all`, and tells where they are. A letter that would make more than `most` of
/// them gets no tile, which makes bounds higher but leaves them bounds.
#[cold]
fn list(
    tiles: TileSet,
    repeats: TileSet,
    wild_tile: u8,
    most: usize,
    all: &mut Vec<Way>,
) -> Range<u32> {
    let like = |tile: usize| {
        let first = (!repeats & ((2 << tile) - 1)).ilog2();
        ((2_u32 << (repeats >> (first + 1)).trailing_ones()) - 1) << first
    };
    let mut choices = Vec::from_iter(members(tiles).map(|tile| (tile, like(tile))));
    if let Some((_, rarest)) = choices.last_mut().filter(|(_, like)| like >> wild_tile & 1 == 1) {
        *rarest = 1 << wild_tile;
    }
    // The letters with the fewest tiles to choose from cost the least, so they come first.
    choices.sort_by_key(|(_, like)| like.count_ones());
    let mut ways = vec![(std::array::from_fn(|tile| tile as u8), 0)];
    for (own, like) in choices {
        let with = |(mut way, taken): (Way, TileSet), tile: usize| {
            way[own] = tile as u8;
            (way, taken | 1 << tile)
        };
        ways = match ways.len() * (like & !ways[0].1).count_ones() as usize <= most {
            true => ways
                .iter()
                .flat_map(|&way| members(like & !way.1).map(move |tile| with(way, tile)))
                .collect(),
            false => ways.iter().map(|&way| with(way, NO_TILE.into())).collect(),
        };
    }
    let first = all.len() as u32;
    all.extend(ways.into_iter().map(|(way, _)| way));
    first..all.len() as u32
}
