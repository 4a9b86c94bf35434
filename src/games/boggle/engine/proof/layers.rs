//! A word can use a hand's equal tiles in several ways.
//!
//! With two `e`s, a word's first `e` may be either. Each way to match tiles with uses is a layer,
//! and a word is on a board if it is there in some layer.

use itertools::Itertools;

use super::lexicon::{Letter, MAX_TILES};
use super::word_bits::{NO_ROW, row_of};

pub(super) struct Layers {
    pub count: usize,
    /// In each layer, each two tiles stand for one row of the word bits.
    rows: Vec<u8>,
}

impl Layers {
    /// To stay within `most` layers, the last uses of a letter are given no tile. Nothing is then
    /// required of them, so that bounds are higher but still bounds.
    pub fn of(hand: &[Letter], most: usize) -> Self {
        let runs: Vec<_> = hand.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        let (mut followed, mut count) = (vec![0; runs.len()], 1);
        for nth in 0..hand.len() {
            for (&tiles, followed) in runs.iter().zip(&mut followed) {
                if *followed == nth && nth < tiles && count * (tiles - nth) <= most {
                    (count, *followed) = (count * (tiles - nth), nth + 1);
                }
            }
        }

        // For each layer and tile, the tile that it stands for in the word bits.
        let (mut layers, mut first) = (vec![[None; MAX_TILES]], 0);
        for (tiles, followed) in runs.into_iter().zip(followed) {
            let matchings = (first..first + tiles).permutations(followed);
            let matched = |(mut layer, matching): ([_; _], Vec<usize>)| {
                (first..).zip(matching).for_each(|(used, tile)| layer[tile] = Some(used));
                layer
            };
            layers = layers.into_iter().cartesian_product(matchings).map(matched).collect();
            first += tiles;
        }
        let pairs = (0..hand.len()).cartesian_product(0..MAX_TILES);
        let rows = pairs.cartesian_product(&layers).map(|((a, b), layer)| {
            layer[a].zip(layer[b]).filter(|(a, b)| a != b).map_or(NO_ROW, |(a, b)| row_of(a, b))
        });
        Self { count, rows: rows.collect() }
    }

    #[inline(always)]
    pub fn rows(&self, a: usize, b: usize) -> &[u8] {
        &self.rows[(a * MAX_TILES + b) * self.count..][..self.count]
    }
}
