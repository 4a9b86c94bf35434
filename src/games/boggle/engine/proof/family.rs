//! A family is a hand whose last tiles may be wild, with the words that it could spell.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::lexicon::{TileSet, Tiles, Word};
use super::page::LANES;

#[derive(Default)]
pub(super) struct Family {
    /// These tiles have known letters, in order. The wild tiles come after them.
    pub known: Tiles,
    pub wild_tiles: usize,
    /// Each wild tile has a letter of one of these cases. Those letters come after the known ones.
    pub cases: ArrayVec<Range<usize>, LANES>,
    /// These words need no wild tile. They are in the order of their last tiles.
    pub plain: Vec<Entry>,
    /// Any other word is listed under its rarest letter.
    pub wild: Vec<Vec<Entry>>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub word: Word,
    /// The word takes these tiles if, among equal ones, it takes the first.
    pub tiles: TileSet,
}

impl Family {
    pub fn cells(&self) -> usize {
        self.known.len() + self.wild_tiles
    }

    /// Gives the tiles that are like the one before them. Wild tiles are all alike.
    pub fn repeats(&self) -> TileSet {
        let is_repeat = |&tile: &usize| self.known.get(tile) == self.known.get(tile - 1);
        (1..self.cells()).filter(is_repeat).map(|tile| 1 << tile).sum()
    }
}

pub(super) fn points(entries: &[Entry]) -> u32 {
    entries.iter().map(|entry| u32::from(entry.word.points)).sum()
}
