//! The tiles that a board may have, and the words as rows of them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::lexicon::{Letter, Tiles};
use crate::games::boggle::engine::error::{BoggleError, Result};
use crate::games::boggle::engine::{Rules, Tile};
use crate::words::{Dictionary, letter_index};

pub(super) struct Tiling {
    /// One for each letter of the list's alphabet. Q is spelled as the rules say.
    pub tiles: Vec<Tile>,
    /// Those that score and that fit on the board, with their points.
    pub words: Vec<(Tiles, u8)>,
}

impl Tiling {
    pub fn of(dictionary: &Dictionary, rules: &Rules, cells: usize) -> Self {
        let (list, accents) = (dictionary.list(), dictionary.accents());
        let alphabet = list.alphabet();
        let tiles: Vec<_> =
            alphabet.letters().iter().map(|&letter| Tile::for_letter(letter, accents)).collect();
        let spellings: Vec<_> =
            tiles.iter().map(|&tile| alphabet.encode(&rules.spell(tile, accents))).collect();
        // No two tiles start with the same letter, so a word is spelled in one way or in none.
        let tiled = |mut word: &[u8]| {
            let (mut tiles, points) = (Tiles::new(), rules.points(word.len()));
            while let Some(&code) = word.first() {
                word = word.strip_prefix(spellings[letter_index(code)].as_deref()?)?;
                tiles.try_push(letter_index(code) as Letter).ok()?;
            }
            (points > 0 && tiles.len() <= cells).then_some((tiles, points as u8))
        };
        let words: Vec<_> = list.words().filter_map(tiled).collect();
        Self { tiles, words }.by_value()
    }

    /// Renumbers the letters by the points of the words that have them. Both steps of the proof
    /// decide on letters in that order, so that their bounds fall early.
    fn by_value(mut self) -> Self {
        let mut values = vec![0_u64; self.tiles.len()];
        for (word, points) in &self.words {
            let firsts =
                word.iter().enumerate().filter(|&(at, letter)| !word[..at].contains(letter));
            firsts.for_each(|(_, &letter)| values[usize::from(letter)] += u64::from(*points));
        }
        let order: Vec<_> = (0..values.len()).sorted_by_key(|&old| Reverse(values[old])).collect();
        let numbers: Vec<_> = (0..order.len()).sorted_by_key(|&new| order[new]).collect();
        for letter in self.words.iter_mut().flat_map(|(word, _)| word) {
            *letter = numbers[usize::from(*letter)] as Letter;
        }
        Self { tiles: order.iter().map(|&old| self.tiles[old]).collect(), ..self }
    }

    /// A word that its own tiles spell in more ways than there may be layers is only partly
    /// followed. If most points are in such words, the bounds are of no use.
    pub fn check_repetition(&self, most_layers: usize) -> Result<()> {
        let is_repetitive = |word: &Tiles| {
            let times =
                |at: usize| word[..=at].iter().filter(|&&letter| letter == word[at]).count();
            (0..word.len()).map(times).fold(1, usize::saturating_mul) > most_layers
        };
        let (mut balance, mut example) = (0_i64, None);
        for (word, points) in &self.words {
            if is_repetitive(word) {
                balance += i64::from(*points);
                example.get_or_insert(word);
            } else {
                balance -= i64::from(*points);
            }
        }
        let Some(word) = example.filter(|_| balance > 0) else { return Ok(()) };
        let example =
            word.iter().flat_map(|&letter| self.tiles[usize::from(letter)].letters()).collect();
        Err(BoggleError::WordsTooRepetitive { example })
    }
}
