//! Cuts the hands into slices of about equal work, without going through them.
//!
//! The hands lie in order along the line from 0 to 1, each as long as a guess at its work. A hand
//! belongs to the slice in which it starts. A poor guess makes slices uneven, but loses no hand.
//! The only arithmetic is what IEEE 754 fixes to the last bit, so all machines cut alike.

use std::ops::Range;

use super::lexicon::{Letter, Tiles};

/// The work for a hand grows about as this power of the points of all its words.
const STEEPNESS: usize = 5;

/// Takes the letters to be independent, so that a hand's work is a product with a factor for each.
pub(super) struct WorkEstimate {
    /// Each letter has a factor for each number of its tiles.
    factors: Vec<Vec<f64>>,
    /// For each letter, this is the work of all ways to deal so many tiles of it and later ones.
    rests: Vec<Vec<f64>>,
}

impl WorkEstimate {
    pub fn new(words: &[(Tiles, u8)], letters: usize, cells: usize) -> Self {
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
        for letter in (0..letters).rev() {
            for tiles in 0..=cells {
                let with = |own: usize| factors[letter][own] * rests[letter + 1][tiles - own];
                rests[letter][tiles] = (0..=tiles).map(with).sum();
            }
        }
        Self { factors, rests }
    }

    /// Gives the work of all hands. It has no unit, but another estimate would give another number.
    pub fn whole_work(&self) -> f64 {
        self.rests[0].iter().sum()
    }

    /// Shares out the `stretch` of the hands that start with `dealt` by their next letter. `left`
    /// tiles are still to come.
    pub fn split(&self, stretch: &Range<f64>, dealt: &[Letter], left: usize) -> Vec<Range<f64>> {
        let last = dealt.last().map_or(0, |&letter| usize::from(letter));
        let run = dealt.iter().filter(|&&letter| usize::from(letter) == last).count();
        let with_more = |letter: usize, so_far: usize| -> f64 {
            let with =
                |more| self.factors[letter][so_far + more] * self.rests[letter + 1][left - more];
            (1..=left).map(with).sum()
        };
        let work = |letter: usize| match letter == last {
            true => with_more(last, run),
            false => self.factors[last][run] * with_more(letter, 0),
        };
        let works: Vec<_> = (last..self.factors.len()).map(work).collect();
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
