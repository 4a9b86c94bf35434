//! The words grouped by their set of letters. A hive is then 64 look-ups.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Hive;
use super::hive::{PANGRAM_BONUS, SHORTEST_WORD, points};
use crate::words::{Alphabet, WordList, letter_index};

pub(super) const NAME: &str = "bee";

/// A bit for each letter of the list's alphabet.
pub(super) type Letters = u128;

pub(super) fn letters_of(codes: &[u8]) -> Letters {
    // Looking the bit up is much quicker than shifting 128 of them.
    static BITS: [Letters; 128] = {
        let (mut bits, mut letter) = ([0; 128], 0);
        while letter < 128 {
            bits[letter] = 1 << letter;
            letter += 1;
        }
        bits
    };
    codes.iter().fold(0, |letters, &code| letters | BITS[letter_index(code)])
}

/// Leaves out those that the alphabet lacks.
pub(super) fn letters_in(alphabet: &Alphabet, letters: impl IntoIterator<Item = char>) -> Letters {
    letters
        .into_iter()
        .filter_map(|letter| alphabet.code(letter))
        .fold(0, |all, code| all | letters_of(&[code]))
}

/// What a hive's answers come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub words: u64,
    pub score: u64,
    pub pangrams: u64,
}

/// The words that have exactly one set of letters.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    pub words: u32,
    /// With the bonus, if they are pangrams. Seven letters fit only a hive of just those.
    pub points: u32,
    /// From 1, in [`Index::chain`].
    last: u32,
}

pub(crate) struct Index {
    groups: FxHashMap<Letters, Group>,
    /// Each word's place in the list, and the number of the word before it in its group.
    chain: Vec<(u32, u32)>,
}

impl Index {
    pub fn of(list: &WordList) -> Arc<Self> {
        list.index(NAME, || {
            let mut index = Self { groups: FxHashMap::default(), chain: Vec::new() };
            index.groups.reserve(list.count().min(200_000) / 4);
            for (place, word) in list.placed_words().filter(|(_, word)| word.len() >= SHORTEST_WORD)
            {
                let letters = letters_of(word);
                let distinct = letters.count_ones();
                if distinct <= 7 {
                    let group = index.groups.entry(letters).or_default();
                    index.chain.push((place, group.last));
                    let points = group.points
                        + points(word.len())
                        + if distinct == 7 { PANGRAM_BONUS } else { 0 };
                    *group =
                        Group { words: group.words + 1, points, last: index.chain.len() as u32 };
                }
            }
            index
        })
    }

    pub(super) fn group(&self, letters: Letters) -> Option<Group> {
        self.groups.get(&letters).copied()
    }

    /// The sets of seven letters that some word has, in no order.
    pub(super) fn pangram_sets(&self) -> impl Iterator<Item = Letters> {
        self.groups.keys().copied().filter(|letters| letters.count_ones() == 7)
    }

    /// The groups of a hive's answers, each with its letters.
    fn groups_of(
        &self,
        hive: &Hive,
        alphabet: &Alphabet,
    ) -> impl Iterator<Item = (Letters, Group)> + use<'_> {
        let (center, all) =
            (letters_in(alphabet, [hive.center()]), letters_in(alphabet, hive.letters()));
        let outer = all & !center;
        let subsets = std::iter::successors((center != 0).then_some(outer), move |&subset| {
            Some(subset.checked_sub(1)? & outer)
        });
        subsets.filter_map(move |subset| Some((subset | center, self.group(subset | center)?)))
    }

    pub fn tally(&self, hive: &Hive, alphabet: &Alphabet) -> Tally {
        self.groups_of(hive, alphabet).fold(Tally::default(), |tally, (letters, group)| Tally {
            words: tally.words + u64::from(group.words),
            score: tally.score + u64::from(group.points),
            // The whole set comes first.
            pangrams: if tally.words == 0 && letters.count_ones() == 7 {
                group.words.into()
            } else {
                tally.pangrams
            },
        })
    }

    pub(super) fn places_in(&self, group: Group) -> impl Iterator<Item = u32> {
        let link = |number: u32| self.chain.get((number as usize).checked_sub(1)?);
        std::iter::successors(link(group.last), move |&&(_, before)| link(before))
            .map(|&(place, _)| place)
    }

    /// Where in the list a hive's answers are, in no order.
    pub(super) fn places(
        &self,
        hive: &Hive,
        alphabet: &Alphabet,
    ) -> impl Iterator<Item = u32> + use<'_> {
        self.groups_of(hive, alphabet).flat_map(|(_, group)| self.places_in(group))
    }
}
