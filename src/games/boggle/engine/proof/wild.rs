//! A wild tile stands for any rare letter, so that one search does for many hands.

use std::ops::Range;

use super::lexicon::Letter;
use super::page::LANES;

/// Each further wild tile makes the bound looser and the table longer.
pub(super) const MAX_WILD_TILES: usize = 4;

/// This tells which letters are rare. The more tiles are wild, the fewer letters they stand for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rarity {
    pub letters: usize,
    /// For one wild tile, two and so on, this is the first letter that they may be.
    pub firsts: [usize; MAX_WILD_TILES],
}

impl Rarity {
    /// `values` are the points of the words that have each letter, from the greatest.
    pub fn of(values: &[u64], cells: usize) -> Self {
        let all: u64 = values.iter().sum();
        let first = |per_mille: u64| {
            // The letters that share the last lane must not make it the best.
            let is_rare = |&letter: &usize| {
                let shared: u64 = values.iter().skip(letter + LANES - 1).sum();
                1000 * values[letter] <= per_mille * all && shared <= values[letter]
            };
            (0..values.len()).find(is_rare).unwrap_or(values.len())
        };
        // On a small board, writing a table takes too much of the time for a longer one to pay.
        let firsts = match cells {
            ..=12 => [first(28), values.len(), values.len(), values.len()],
            _ => [24, 24, 16, 16].map(first),
        };
        Self { letters: values.len(), firsts }
    }

    /// Gives the letters that the last `left` tiles of a hand may be as wild ones, after `last`.
    pub fn wild_letters(&self, last: Option<Letter>, left: usize) -> Range<usize> {
        let first = self.firsts.get(left.wrapping_sub(1)).copied().unwrap_or(self.letters);
        first.max(last.map_or(0, |last| usize::from(last) + 1))..self.letters
    }
}

/// Splits the wild letters into cases. The first few have one each, and the rest share the last.
pub(super) fn cases(letters: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let shared = letters.start + LANES - 1;
    letters
        .clone()
        .take(LANES)
        .map(move |letter| letter..if letter == shared { letters.end } else { letter + 1 })
}
