//! A tiling has the tiles that a board may have, and the words as rows of them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::lexicon::{Letter, Tiles};
use crate::games::boggle::engine::error::{BoggleError, Result};
use crate::games::boggle::engine::{Merit, Rules, Tally, Tile};
use crate::words::{Dictionary, letter_index};

pub(super) struct Tiling {
    /// There is a tile for each letter of the list's alphabet. Q is spelled as the rules say.
    pub tiles: Vec<Tile>,
    /// These words score and fit on the board. Each comes with its points, or with 1 if words are
    /// counted.
    pub words: Vec<(Tiles, u8)>,
    /// Each letter has the points of the words that have it.
    pub values: Vec<u64>,
}

impl Tiling {
    pub fn of(dictionary: &Dictionary, rules: &Rules, merit: Merit, cells: usize) -> Self {
        let (list, accents) = (dictionary.list(), dictionary.accents());
        let alphabet = list.alphabet();
        let tiles = Tile::for_alphabet(&list, accents);
        let spellings: Vec<_> =
            tiles.iter().map(|&tile| alphabet.encode(&rules.spell(tile, accents))).collect();
        // No two tiles start with the same letter, so a word is spelled in one way or in none.
        let tiled = |mut word: &[u8]| {
            let (mut tiles, points) = (Tiles::new(), rules.points(word.len()));
            while let Some(&code) = word.first() {
                word = word.strip_prefix(spellings[letter_index(code)].as_deref()?)?;
                tiles.try_push(letter_index(code) as Letter).ok()?;
            }
            let worth = merit.of(Tally { words: 1, score: points.into(), longest: 0 });
            (points > 0 && tiles.len() <= cells).then_some((tiles, worth as u8))
        };
        let words: Vec<_> = list.words().filter_map(tiled).collect();
        Self::by_value(&tiles, words)
    }

    /// Renumbers the letters by the points of the words that have them. Both steps of the proof
    /// decide on letters in that order, so that their bounds fall early.
    fn by_value(tiles: &[Tile], mut words: Vec<(Tiles, u8)>) -> Self {
        let mut values = vec![0_u64; tiles.len()];
        for (word, points) in &words {
            let firsts =
                word.iter().enumerate().filter(|&(at, letter)| !word[..at].contains(letter));
            firsts.for_each(|(_, &letter)| values[usize::from(letter)] += u64::from(*points));
        }
        let order: Vec<_> = (0..values.len()).sorted_by_key(|&old| Reverse(values[old])).collect();
        let numbers: Vec<_> = (0..order.len()).sorted_by_key(|&new| order[new]).collect();
        for letter in words.iter_mut().flat_map(|(word, _)| word) {
            *letter = numbers[usize::from(*letter)] as Letter;
        }
        let (tiles, values) = order.iter().map(|&old| (tiles[old], values[old])).unzip();
        Self { tiles, words, values }
    }

    /// A word that its own tiles spell in very many ways is hardly followed at all. If most points
    /// are in such words, the bounds are of no use.
    pub fn check_repetition(&self) -> Result<()> {
        /// Six equal tiles have so many orders.
        const MOST_WAYS: usize = 720;
        let is_repetitive = |word: &Tiles| {
            let times =
                |at: usize| word[..=at].iter().filter(|&&letter| letter == word[at]).count();
            (0..word.len()).map(times).fold(1, usize::saturating_mul) > MOST_WAYS
        };
        let points = |(_, points): &(Tiles, u8)| u64::from(*points);
        let mut repetitive = self.words.iter().filter(|(word, _)| is_repetitive(word));
        let are_most =
            2 * repetitive.clone().map(points).sum::<u64>() > self.words.iter().map(points).sum();
        let Some((word, _)) = repetitive.next().filter(|_| are_most) else { return Ok(()) };
        let example =
            word.iter().flat_map(|&letter| self.tiles[usize::from(letter)].letters()).collect();
        Err(BoggleError::WordsTooRepetitive { example })
    }
}
