//! The index groups words by their set of letters, so that a hive takes 64 look-ups.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Hive;
use super::hive::{SHORTEST_WORD, points};
use crate::words::{Alphabet, WordList, letter_index};

pub(super) const NAME: &str = "bee";

/// A set has a bit for each letter of the list's alphabet.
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

/// Leaves out the letters that the alphabet lacks.
pub(super) fn letters_in(alphabet: &Alphabet, letters: impl IntoIterator<Item = char>) -> Letters {
    let codes = letters.into_iter().filter_map(|letter| alphabet.code(letter));
    codes.fold(0, |all, code| all | letters_of(&[code]))
}

/// A tally is what a hive's answers come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub words: u64,
    pub score: u64,
    pub pangrams: u64,
}

/// A group is the words that have exactly one set of letters.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    pub words: u32,
    /// The points include any pangram bonus, since seven letters fit only a hive of just those.
    pub points: u32,
    /// This is the number of the last word in [`Index::chain`], counting from 1.
    last: u32,
}

const FILTER_WORDS: usize = 1 << 14;

/// Gives a set's word and bit in the filter.
fn filter_place(letters: Letters) -> (usize, u32) {
    let hash = (letters as u64 ^ (letters >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((hash >> 50) as usize % FILTER_WORDS, (hash >> 44) as u32 % 64)
}

/// Joins `base` with each choice of the `letters`. A subset's number has a bit for each letter
/// chosen, and those beyond 2^letters are empty.
pub(super) fn subsets<const N: usize>(base: Letters, mut letters: Letters) -> [Letters; N] {
    let (mut subsets, mut filled) = ([0; N], 1);
    subsets[0] = base;
    while letters != 0 && filled < N {
        let letter = letters & letters.wrapping_neg();
        (0..filled).for_each(|smaller| subsets[filled + smaller] = subsets[smaller] | letter);
        (letters, filled) = (letters ^ letter, 2 * filled);
    }
    subsets
}

pub(crate) struct Index {
    groups: FxHashMap<Letters, Group>,
    /// The filter has a bit for the hash of each set in `groups`. Whether a set is there is a coin
    /// toss, and this answers it without a branch.
    filter: Box<[u64; FILTER_WORDS]>,
    /// A link has a word's place in the list, and the number of the word before it in its group.
    chain: Vec<(u32, u32)>,
}

impl Index {
    pub fn of(list: &WordList) -> Arc<Self> {
        list.index(NAME, || {
            let mut groups = FxHashMap::<Letters, Group>::default();
            groups.reserve(list.count().min(200_000) / 4);
            let mut chain = Vec::new();
            let words = list.placed_words().filter(|(_, word)| word.len() >= SHORTEST_WORD);
            for (place, word) in words {
                let letters = letters_of(word);
                let distinct = letters.count_ones();
                if distinct <= 7 {
                    let group = groups.entry(letters).or_default();
                    chain.push((place, group.last));
                    let points = group.points + points(word.len(), distinct == 7);
                    *group = Group { words: group.words + 1, points, last: chain.len() as u32 };
                }
            }
            let mut filter = Box::new([0; FILTER_WORDS]);
            for (word, bit) in groups.keys().copied().map(filter_place) {
                filter[word] |= 1 << bit;
            }
            Self { groups, filter, chain }
        })
    }

    /// Tells where in the list the words with exactly these letters are.
    pub(super) fn places_of_set(&self, letters: Letters) -> impl Iterator<Item = u32> {
        self.places_in(self.groups.get(&letters).copied().unwrap_or_default())
    }

    /// Gives the sets of seven letters that some word has, in no order.
    pub(super) fn pangram_sets(&self) -> impl Iterator<Item = Letters> {
        self.groups.keys().copied().filter(|letters| letters.count_ones() == 7)
    }

    /// Visits those of the `sets` that have words, each with its number.
    #[inline]
    pub(super) fn visit<const N: usize>(
        &self,
        sets: &[Letters; N],
        mut visit: impl FnMut(usize, &Group),
    ) {
        let (mut likely, mut count) = ([0u8; N], 0);
        for (number, (word, bit)) in sets.iter().copied().map(filter_place).enumerate() {
            likely[count % N] = number as u8;
            count += (self.filter[word] >> bit & 1) as usize;
        }
        for number in likely[..count].iter().copied().map(usize::from) {
            if let Some(group) = self.groups.get(&sets[number % N]) {
                visit(number, group);
            }
        }
    }

    /// Visits the groups of a hive's answers, and tells of each whether it is the pangrams.
    fn visit_answers(&self, hive: &Hive, alphabet: &Alphabet, mut visit: impl FnMut(&Group, bool)) {
        let (center, all) =
            (letters_in(alphabet, [hive.center()]), letters_in(alphabet, hive.letters()));
        if center != 0 {
            self.visit(&subsets::<64>(center, all & !center), |number, group| {
                visit(group, number == 63)
            });
        }
    }

    pub fn tally(&self, hive: &Hive, alphabet: &Alphabet) -> Tally {
        let mut tally = Tally::default();
        self.visit_answers(hive, alphabet, |group, are_pangrams| {
            tally.words += u64::from(group.words);
            tally.score += u64::from(group.points);
            tally.pangrams += u64::from(group.words) * u64::from(are_pangrams);
        });
        tally
    }

    fn places_in(&self, group: Group) -> impl Iterator<Item = u32> {
        let link = |number: u32| self.chain.get((number as usize).checked_sub(1)?);
        std::iter::successors(link(group.last), move |&&(_, before)| link(before))
            .map(|&(place, _)| place)
    }

    /// Tells where in the list a hive's answers are, in no order.
    pub(super) fn places(&self, hive: &Hive, alphabet: &Alphabet) -> Vec<u32> {
        let mut places = Vec::new();
        self.visit_answers(hive, alphabet, |group, _| places.extend(self.places_in(*group)));
        places
    }
}
