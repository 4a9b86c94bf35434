//! A hand's words are bits here. Each two tiles have the words in which one follows the other.
//!
//! A word's first `e` is the hand's first `e` here, its second the second, and so on. The layers
//! supply the other ways to spell it.

use super::lexicon::{Letter, LetterUse, Lexicon, MAX_TILES};

pub(super) const LANES: usize = 8;

/// A mask has a bit for each word of a page. The words of one lane have equal points.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct WordMask(pub [u64; LANES]);

/// This row has no words.
pub(super) const NO_ROW: u8 = (MAX_TILES * (MAX_TILES - 1) / 2) as u8;

/// Gives the row of two tiles, which must differ.
pub(super) fn row_of(a: usize, b: usize) -> u8 {
    let (low, high) = (a.min(b), a.max(b));
    (high * (high - 1) / 2 + low) as u8
}

#[derive(Clone)]
pub(super) struct Page {
    /// There are 256 rows, so that a byte needs no check of bounds.
    pub rows: [WordMask; 256],
    pub all: WordMask,
    /// Each lane holds the points of one of its words.
    pub points: WordMask,
}

/// The cursors tell where the next word goes.
#[derive(Clone, Copy)]
struct Cursors {
    lanes: usize,
    /// Each number of points has its next bit. One at the start of a lane is not yet reserved.
    bits: [u32; 64],
}

pub(super) struct WordBits {
    pages: Vec<Page>,
    /// There are cursors before each tile, and after the last.
    cursors: Vec<Cursors>,
    /// While bits of tiles that have been given up are still set, they reach up to these cursors.
    stale: Option<Cursors>,
    /// Each join whose uses the hand has is given its row here.
    rows: Vec<u8>,
    /// So many rows of a page are in use.
    row_count: usize,
}

impl WordBits {
    pub fn new(lexicon: &Lexicon, cells: usize) -> Self {
        Self {
            pages: Vec::new(),
            cursors: vec![Cursors { lanes: 0, bits: [0; _] }],
            stale: None,
            rows: vec![NO_ROW; lexicon.join_numbers.len()],
            row_count: cells * (cells - 1) / 2,
        }
    }

    pub fn tiles(&self) -> usize {
        self.cursors.len() - 1
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages[..self.cursors[self.tiles()].lanes.div_ceil(LANES)]
    }

    /// Gives up the words that need a later tile.
    pub fn keep_tiles(&mut self, tiles: usize) {
        if tiles < self.tiles() {
            self.stale.get_or_insert(self.cursors[self.tiles()]);
            self.cursors.truncate(tiles + 1);
        }
    }

    fn clear(&mut self, stale: &Cursors) {
        let kept = &self.cursors[self.tiles()];
        for bit in kept.bits.iter().map(|&bit| bit as usize).filter(|bit| bit % 64 > 0) {
            self.pages[bit / 64 / LANES].all.0[bit / 64 % LANES] &= (1 << (bit % 64)) - 1;
        }
        for lane in kept.lanes..stale.lanes {
            self.pages[lane / LANES].all.0[lane % LANES] = 0;
        }
        for Page { rows, all, .. } in &mut self.pages[..stale.lanes.div_ceil(LANES)] {
            for row in &mut rows[..self.row_count] {
                row.0 = std::array::from_fn(|lane| row.0[lane] & all.0[lane]);
            }
        }
    }

    /// Adds the last tile of `hand`, with the words of the `nodes` that it completes.
    pub fn add_tile(&mut self, lexicon: &Lexicon, hand: &[Letter], nodes: &[u32]) {
        if let Some(stale) = self.stale.take() {
            self.clear(&stale);
        }
        let use_of = |tile: usize| -> LetterUse {
            (hand[tile], (tile - hand.partition_point(|&letter| letter < hand[tile])) as u8)
        };
        let tile = hand.len() - 1;
        for earlier in 0..tile {
            if let Some(&join) = lexicon.join_numbers.get(&[use_of(earlier), use_of(tile)]) {
                self.rows[join as usize] = row_of(earlier, tile);
            }
        }

        let mut cursors = self.cursors[tile];
        for &node in nodes {
            for word in lexicon.words_of(&lexicon.nodes[node as usize]) {
                let next = &mut cursors.bits[usize::from(word.points) % 64];
                if next.is_multiple_of(64) {
                    *next = 64 * cursors.lanes as u32;
                    self.open_lane(cursors.lanes, word.points);
                    cursors.lanes += 1;
                }
                let (lane, bit) = (*next as usize / 64, 1 << (*next % 64));
                *next += 1;
                let page = &mut self.pages[lane / LANES];
                page.all.0[lane % LANES] |= bit;
                for &join in lexicon.joins_of(word) {
                    page.rows[usize::from(self.rows[join as usize])].0[lane % LANES] |= bit;
                }
            }
        }
        self.cursors.push(cursors);
    }

    fn open_lane(&mut self, lane: usize, points: u8) {
        if lane / LANES == self.pages.len() {
            let none = WordMask::default();
            self.pages.push(Page { rows: [none; _], all: none, points: none });
        }
        self.pages[lane / LANES].points.0[lane % LANES] = points.into();
    }
}
