//! Cuts the hands into slices of about equal work, without going through them.
//!
//! The families lie in order along the line from 0 to 1, each as long as a guess at its work. Each
//! first column of a family has a point in that stretch, and belongs to the slice that has the point.
//! A poor guess makes slices uneven, but loses no board.
//! The only arithmetic is what IEEE 754 fixes to the last bit, so all machines cut alike.

use std::ops::Range;

use super::lexicon::{Letter, Tiles};
use super::wild::Rarity;

/// The work for a hand grows about as this power of the points of all its words.
const STEEPNESS: usize = 6;

/// Each wild tile cuts the work of the hands that it stands for to about this share.
const WILD_SHARE: f64 = 0.25;

/// Takes the letters to be independent, so that a hand's work is a product with a factor for each.
pub(super) struct WorkEstimate {
    /// Each letter has a factor for each number of its tiles.
    factors: Vec<Vec<f64>>,
    /// For each letter, this is the work of all ways to deal so many tiles of it and later ones.
    rests: Vec<Vec<f64>>,
}

impl WorkEstimate {
    pub fn new(words: &[(Tiles, u8)], rarity: &Rarity, cells: usize) -> Self {
        let letters = rarity.letters;
        // By letter, the points of the words that have it at least so many times.
        let mut needing = vec![vec![0_u64; cells + 2]; letters];
        for (tiles, points) in words {
            for (at, &letter) in tiles.iter().enumerate() {
                let times = tiles[..=at].iter().filter(|&&other| other == letter).count();
                needing[usize::from(letter)][times] += u64::from(*points);
            }
        }
        let all: u64 = words.iter().map(|&(_, points)| u64::from(points)).sum();
        let factors_of = |needing: &Vec<u64>| {
            // The extra keeps a letter that all words need from taking the whole line.
            let within_reach = |tiles: usize| (all - needing[tiles + 1] + all / 16 + 1) as f64;
            let power = |base: f64| std::iter::repeat_n(base, STEEPNESS).product();
            (0..=cells).map(|tiles| power(within_reach(tiles) / within_reach(0))).collect()
        };
        let factors: Vec<Vec<f64>> = needing.iter().map(factors_of).collect();
        let mut rests = vec![vec![0.0; cells + 1]; letters + 1];
        rests[letters][0] = 1.0;
        let mut without_wilds = rests.clone();
        for letter in (0..letters).rev() {
            for tiles in 0..=cells {
                let after = |rests: &[f64]| {
                    (0..=tiles).map(|own| factors[letter][own] * rests[tiles - own]).sum()
                };
                without_wilds[letter][tiles] = after(&without_wilds[letter + 1]);
                rests[letter][tiles] = match rarity.wild_letters(None, tiles).contains(&letter) {
                    true => {
                        (0..tiles).fold(without_wilds[letter][tiles], |work, _| work * WILD_SHARE)
                    }
                    false => after(&rests[letter + 1]),
                };
            }
        }
        Self { factors, rests }
    }

    /// Gives the work of all hands. It has no unit, but another estimate would give another number.
    pub fn whole_work(&self) -> f64 {
        self.rests[0].iter().sum()
    }

    /// Shares out the `stretch` of the hands that start with `dealt` by their next letter. `left`
    /// tiles are still to come. The letter `first_wild` stands for all from there on.
    pub fn split(
        &self,
        stretch: &Range<f64>,
        dealt: &[Letter],
        left: usize,
        first_wild: usize,
    ) -> Vec<Range<f64>> {
        let last = dealt.last().map_or(0, |&letter| usize::from(letter));
        let run = dealt.iter().filter(|&&letter| usize::from(letter) == last).count();
        let with_more = |letter: usize, so_far: usize| -> f64 {
            let with =
                |more| self.factors[letter][so_far + more] * self.rests[letter + 1][left - more];
            (1..=left).map(with).sum()
        };
        let work = |letter: usize| match letter {
            _ if letter == first_wild => self.factors[last][run] * self.rests[letter][left],
            _ if letter == last => with_more(last, run),
            _ => self.factors[last][run] * with_more(letter, 0),
        };
        let works: Vec<_> = (last..=first_wild).map(work).collect();
        let (length, all) = (stretch.end - stretch.start, works.iter().sum::<f64>());
        let (mut parts, mut before) = (vec![stretch.start..stretch.start; last], 0.0);
        let cut = |before: f64| (stretch.start + length * (before / all)).min(stretch.end);
        for work in works {
            parts.push(cut(before)..cut(before + work));
            before += work;
        }
        parts
    }
}

/// A share is as much of some hands as lies in one slice.
#[derive(Clone)]
pub(super) struct Share {
    slice: Range<f64>,
    /// The hands lie here. It no longer matters where, once they all lie in the slice.
    stretch: Option<Range<f64>>,
}

/// These are the shares of some hands, by their next letter.
pub(super) struct Shares {
    slice: Range<f64>,
    stretches: Option<Vec<Range<f64>>>,
}

impl Share {
    /// Gives the slice's share of all hands.
    pub fn of(slice: &Range<f64>) -> Self {
        Self { slice: slice.clone(), stretch: Some(0.0..1.0) }
    }

    pub fn split(&self, split: impl FnOnce(&Range<f64>) -> Vec<Range<f64>>) -> Shares {
        Shares { slice: self.slice.clone(), stretches: self.stretch.as_ref().map(split) }
    }

    /// Tells whether a family's first column of this number is in the slice.
    pub fn has(&self, number: u32) -> bool {
        self.stretch.as_ref().is_none_or(|stretch| self.slice.contains(&point_in(stretch, number)))
    }
}

/// Steps of the golden ratio give each part of a family's stretch some first columns of every kind.
pub(super) fn point_in(&Range { start, end }: &Range<f64>, number: u32) -> f64 {
    let along = f64::from(number.wrapping_mul(0x9e37_79b9)) / f64::from(u32::MAX);
    (start + (end - start) * along).min(end)
}

impl Shares {
    /// Gives nothing if none of that letter's hands reach into the slice.
    pub fn get(&self, letter: usize) -> Option<Share> {
        let (slice, stretch) =
            (self.slice.clone(), self.stretches.as_ref().map(|all| all[letter].clone()));
        if stretch.as_ref().is_some_and(|own| own.start >= slice.end || own.end < slice.start) {
            return None;
        }
        let stretch = stretch.filter(|own| own.start < slice.start || own.end >= slice.end);
        Some(Share { slice, stretch })
    }
}
