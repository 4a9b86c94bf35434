//! Spells a board in the letter codes of a word list, and tells which words it could hold.

use rustc_hash::FxHashMap;

use crate::games::boggle::engine::{Board, Rules};
use crate::words::{Accents, WordList, letter_index};

pub(super) struct SpelledBoard<'a> {
    board: &'a Board,
    pub list: &'a WordList,
    pub columns: usize,
    /// Each cell has one of the `spellings`.
    kinds: Vec<u32>,
    /// A tile that no word can use has an empty spelling.
    spellings: Vec<Vec<u8>>,
}

impl<'a> SpelledBoard<'a> {
    pub fn new(board: &'a Board, rules: &Rules, list: &'a WordList, accents: Accents) -> Self {
        let (mut known, mut spellings) = (FxHashMap::default(), Vec::new());
        let kinds = board.tiles().iter().map(|&tile| {
            *known.entry(tile).or_insert_with(|| {
                spellings
                    .push(list.alphabet().encode(&rules.spell(tile, accents)).unwrap_or_default());
                spellings.len() as u32 - 1
            })
        });
        Self { board, list, columns: board.columns(), kinds: kinds.collect(), spellings }
    }

    pub fn cells(&self) -> usize {
        self.kinds.len()
    }

    pub fn codes(&self, cell: usize) -> &[u8] {
        &self.spellings[self.kinds[cell] as usize]
    }

    pub fn has_long_tiles(&self) -> bool {
        self.spellings.iter().any(|spelling| spelling.len() > 1)
    }

    /// Gives the words that pass cheap tests, with their places. On a small board that is very few,
    /// and on a board of one tile it leaves none that the search would try every path for.
    pub fn candidates(&self) -> impl Iterator<Item = (u32, &[u8])> {
        let Self { board, list, .. } = *self;
        let (mut supply, mut followers) = ([0u32; 128], [0u128; 128]);
        for cell in 0..self.cells() {
            let codes = self.codes(cell);
            codes.iter().for_each(|&code| supply[letter_index(code)] += 1);
            codes
                .windows(2)
                .for_each(|pair| followers[letter_index(pair[0])] |= 1 << letter_index(pair[1]));
            if let Some(&last) = codes.last() {
                let firsts = board.neighbors(cell).filter_map(|other| self.codes(other).first());
                firsts.for_each(|&first| followers[letter_index(last)] |= 1 << letter_index(first));
            }
        }
        let is_adjacent =
            move |pair: &[u8]| followers[letter_index(pair[0])] >> letter_index(pair[1]) & 1 == 1;
        let is_supplied = move |word: &[u8]| {
            let mut needed = [0u8; 128];
            word.iter().map(|&code| letter_index(code)).all(|letter| {
                needed[letter] += 1;
                u32::from(needed[letter]) <= supply[letter]
            })
        };
        let has_long_tiles = self.has_long_tiles();
        let first_letters =
            list.alphabet().codes().filter(move |&code| supply[letter_index(code)] > 0);
        let starting_with = move |first| {
            let seconds = followers[letter_index(first)];
            list.starting_with(first, move |second| seconds >> letter_index(second) & 1 == 1)
        };
        first_letters.flat_map(starting_with).filter(move |(_, word)| {
            word.windows(2).all(&is_adjacent)
                && is_supplied(word)
                && (!has_long_tiles || self.can_be_tiled(word))
        })
    }

    /// Tells whether whole tiles make the word, as `Qu` tiles do not make "quq".
    fn can_be_tiled(&self, word: &[u8]) -> bool {
        let mut is_reached = vec![false; word.len() + 1];
        is_reached[0] = true;
        for at in 0..word.len() {
            if is_reached[at] {
                let fitting =
                    self.spellings.iter().filter(|spelling| word[at..].starts_with(spelling));
                fitting.for_each(|spelling| is_reached[at + spelling.len()] = true);
            }
        }
        is_reached[word.len()]
    }
}
