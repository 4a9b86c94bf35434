//! The catalog lists every hive that has a pangram, with its size.

use std::sync::Arc;

use rayon::prelude::*;

use super::index::{Letters, subsets};
use super::{Hive, Index, Tally};
use crate::words::{Alphabet, WordList};
use crate::work::parallel::on_own_pool;

/// A family is the seven hives of one set of letters, by their centers in alphabetical order.
pub(super) struct Family {
    letters: Letters,
    pangrams: u32,
    words: [u32; 7],
    points: [u32; 7],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(super) letters: Letters,
    /// The center is given by its place in the alphabet.
    pub(super) center: u32,
    pub tally: Tally,
}

/// Gives the places in the alphabet of seven letters, in order.
fn places(mut letters: Letters) -> [u32; 7] {
    std::array::from_fn(|_| {
        let place = letters.trailing_zeros();
        letters &= letters - 1;
        place
    })
}

impl Listing {
    /// Sorts as the hives' letters do: the center, then the others.
    pub(super) fn alphabetical_key(&self) -> (u32, [u32; 7]) {
        (self.center, places(self.letters))
    }

    pub fn hive(&self, alphabet: &Alphabet) -> Hive {
        let mut places = places(self.letters);
        places.sort_by_key(|&place| place != self.center);
        Hive::of_distinct(places.map(|place| alphabet.letters()[place as usize]))
    }
}

impl Family {
    pub fn listings(&self) -> impl Iterator<Item = Listing> {
        places(self.letters).into_iter().enumerate().map(|(at, center)| {
            let (words, score) = (self.words[at].into(), self.points[at].into());
            let tally = Tally { words, score, pangrams: self.pangrams.into() };
            Listing { letters: self.letters, center, tally }
        })
    }

    /// The seven hives share their 127 look-ups.
    fn new(letters: Letters, index: &Index) -> Self {
        // Words in the high half and points in the low, so that one addition does for both.
        let mut sizes = [0; 128];
        index.visit(&subsets::<128>(0, letters), |number, group| {
            sizes[number] = u64::from(group.words) << 32 | u64::from(group.points)
        });
        let mut family =
            Self { letters, pangrams: (sizes[127] >> 32) as u32, words: [0; 7], points: [0; 7] };
        // The upper half has the last letter. Folding it onto the lower leaves the same question
        // for one letter fewer.
        for at in (0..7).rev() {
            let (without, with) = sizes[..2 << at].split_at_mut(1 << at);
            let size: u64 = with.iter().sum();
            (family.words[at], family.points[at]) = ((size >> 32) as u32, size as u32);
            without.iter_mut().zip(with).for_each(|(without, with)| *without += *with);
        }
        family
    }
}

/// The order of the families depends only on the list.
pub(super) fn catalog(list: &WordList) -> Arc<Vec<Family>> {
    let index = Index::of(list);
    list.index("bee catalog", || {
        let mut sets: Vec<_> = index.pangram_sets().collect();
        sets.sort_unstable();
        on_own_pool(|| sets.par_iter().map(|&letters| Family::new(letters, &index)).collect())
    })
}
