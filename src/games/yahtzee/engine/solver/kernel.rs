//! The worth of one turn for several positions at once, one in each lane of a vector.
//!
//! It is plain loops over arrays, which the compiler turns into whatever vectors its caller may
//! use. No lane meets another and no sum is reordered, so every CPU gives the same bits.

use std::ops::{Add, Div, Mul, Range, Sub};
use std::sync::LazyLock;

use crate::games::yahtzee::engine::category::Categories;
use crate::games::yahtzee::engine::handfuls::{self, HANDFULS, ROLLS, WAYS, YAHTZEES};
use crate::games::yahtzee::engine::{Category, Rules};

/// So many `f32` fill the widest vector.
pub(super) const LANES: usize = 16;

/// `f32` or `f64`.
pub(super) trait Real:
    Copy
    + Send
    + PartialOrd
    + From<f32>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    const ZERO: Self;
    const SIXTH: Self;
}

impl Real for f32 {
    const ZERO: Self = 0.0;
    const SIXTH: Self = 1.0 / 6.0;
}

impl Real for f64 {
    const ZERO: Self = 0.0;
    const SIXTH: Self = 1.0 / 6.0;
}

#[inline(always)]
pub(super) fn each<T: Real, const N: usize>(mut lane: impl FnMut(usize) -> T) -> [T; N] {
    let mut lanes = [T::ZERO; N];
    for (at, value) in lanes.iter_mut().enumerate() {
        *value = lane(at);
    }
    lanes
}

#[inline(always)]
fn larger<T: Real, const N: usize>(a: [T; N], b: &[T; N]) -> [T; N] {
    each(|lane| if a[lane] > b[lane] { a[lane] } else { b[lane] })
}

/// What the entries of a turn are worth, in each lane.
pub(super) trait Worth<T, const N: usize> {
    /// More points in a box are never worth less. Boxes come one after another.
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> [T; N];
}

/// A vector for each keep, or for each roll. There are 256, so that a byte needs no check of bounds.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Slots<T, const N: usize>(pub [[T; N]; 256]);

impl<T: Real, const N: usize> Slots<T, N> {
    pub const ZEROS: Self = Self([[T::ZERO; N]; 256]);

    #[inline(always)]
    pub fn at(&mut self, slot: u8) -> &mut [T; N] {
        &mut self.0[usize::from(slot)]
    }

    #[inline(always)]
    fn mean(&self, six: &[u8; 6]) -> [T; N] {
        let [a, b, c, d, e, f] = six.map(|slot| &self.0[usize::from(slot)]);
        // The sixth is rounded, which callers make harmless by keeping the values small.
        each(|at| ((a[at] + b[at]) + (c[at] + d[at]) + (e[at] + f[at])) * T::SIXTH)
    }

    #[inline(always)]
    fn best(&self, mut best: [T; N], among: &[u8]) -> [T; N] {
        for &slot in among {
            best = larger(best, &self.0[usize::from(slot)]);
        }
        best
    }
}

/// The slot of a handful among the keeps, or among the rolls.
#[inline(always)]
pub(super) fn slot(handful: u16) -> u8 {
    handful.checked_sub(ROLLS.start as u16).unwrap_or(handful) as u8
}

/// The slots of the keeps of four dice, which one more die makes a roll.
pub(super) const FOUR_DICE: Range<usize> = 84..ROLLS.start;

/// How one die leads between handfuls, in slots.
pub(super) struct Links {
    /// For each keep.
    pub larger: Vec<[u8; 6]>,
    smaller_than_keeps: Vec<Run>,
    smaller_than_rolls: Vec<Run>,
}

/// Handfuls in a row that show equally many faces, and so have equally many with one die less.
struct Run {
    slots: Range<usize>,
    faces: usize,
    smaller: Vec<u8>,
}

pub(super) static LINKS: LazyLock<Links> = LazyLock::new(|| {
    let runs = |mut first: usize, smaller: &[Vec<u16>]| {
        let run = |run: &[Vec<u16>]| {
            first += run.len();
            let smaller = run.iter().flatten().map(|&less| slot(less)).collect();
            Run { slots: first - run.len()..first, faces: run[0].len(), smaller }
        };
        smaller.chunk_by(|a, b| a.len() == b.len()).map(run).collect()
    };
    Links {
        larger: HANDFULS.larger.iter().map(|six| six.map(slot)).collect(),
        smaller_than_keeps: runs(1, &HANDFULS.smaller[1..ROLLS.start]),
        smaller_than_rolls: runs(0, &HANDFULS.smaller[ROLLS]),
    }
});

impl Run {
    /// Gives `visit` each slot with those that have one die less.
    #[inline(always)]
    fn visit(&self, visit: impl FnMut(u8, &[u8])) {
        #[inline(always)]
        fn unrolled<const FACES: usize>(run: &Run, mut visit: impl FnMut(u8, &[u8])) {
            for (slot, smaller) in run.slots.clone().zip(run.smaller.as_chunks::<FACES>().0) {
                visit(slot as u8, smaller);
            }
        }
        match self.faces {
            1 => unrolled::<1>(self, visit),
            2 => unrolled::<2>(self, visit),
            3 => unrolled::<3>(self, visit),
            4 => unrolled::<4>(self, visit),
            _ => unrolled::<5>(self, visit),
        }
    }
}

/// The worth of each handful.
pub(super) struct Kernel<T = f32, const N: usize = LANES> {
    pub keeps: Slots<T, N>,
    pub rolls: Slots<T, N>,
}

impl<T: Real, const N: usize> Kernel<T, N> {
    pub fn new() -> Box<Self> {
        Box::new(Self { keeps: Slots::ZEROS, rolls: Slots::ZEROS })
    }

    /// The worth of a turn with these `open` boxes, played best, before its first roll.
    #[inline(always)]
    pub fn turn(&mut self, rules: Rules, open: Categories, worth: &mut impl Worth<T, N>) -> [T; N] {
        self.score(rules, open, worth);
        for _ in 0..2 {
            self.rate_keeps();
            self.choose_keeps();
        }
        let mut sum = [T::ZERO; N];
        for (roll, &ways) in self.rolls.0.iter().zip(&HANDFULS.ways) {
            sum = each(|lane| sum[lane] + roll[lane] * f32::from(ways).into());
        }
        each(|lane| sum[lane] / f32::from(WAYS).into())
    }

    /// Gives each roll the worth of its best box.
    #[inline(always)]
    pub fn score(&mut self, rules: Rules, open: Categories, worth: &mut impl Worth<T, N>) {
        let worthless = [f32::NEG_INFINITY.into(); N];
        // Any roll may as well be allowed a zero, since its real points there are worth no less.
        let mut best_zero = worthless;
        for category in open.iter().filter(|&category| category != Category::Chance) {
            best_zero = larger(best_zero, &worth.of(category, 0, false));
        }
        self.rolls.0.fill(best_zero);
        for category in open.iter() {
            for (points, rolls) in
                handfuls::scores(rules, category).iter().filter(|(points, _)| *points > 0)
            {
                let worth = worth.of(category, *points, false);
                for &roll in rolls {
                    let best = self.rolls.at(roll.wrapping_sub(ROLLS.start as u16) as u8);
                    // Adding zero keeps the compiler from making this a masked store, which is
                    // several times slower on AMD processors.
                    *best = larger(worth, &each(|lane| best[lane] + T::ZERO));
                }
            }
        }
        for roll in YAHTZEES.filter(|&roll| rules.joker(open, HANDFULS.dice[roll]).is_some()) {
            let mut best = worthless;
            for (category, points) in rules.choices(open, HANDFULS.dice[roll]) {
                best = larger(best, &worth.of(category, points, true));
            }
            self.rolls.0[roll - ROLLS.start] = best;
        }
    }

    /// Gives each keep the average worth of the rolls that it leads to.
    #[inline(always)]
    pub fn rate_keeps(&mut self) {
        let larger = &LINKS.larger;
        for (keep, rolls) in self.keeps.0[FOUR_DICE].iter_mut().zip(&larger[FOUR_DICE]) {
            *keep = self.rolls.mean(rolls);
        }
        for (keep, keeps) in larger[..FOUR_DICE.start].iter().enumerate().rev() {
            self.keeps.0[keep] = self.keeps.mean(keeps);
        }
    }

    /// Gives each roll its worth with one more roll left. The keeps are used up.
    #[inline(always)]
    pub fn choose_keeps(&mut self) {
        let Self { keeps, rolls } = self;
        for run in &LINKS.smaller_than_keeps {
            run.visit(
                #[inline(always)]
                |keep, smaller| *keeps.at(keep) = keeps.best(keeps.0[usize::from(keep)], smaller),
            );
        }
        for run in &LINKS.smaller_than_rolls {
            run.visit(
                #[inline(always)]
                |roll, smaller| *rolls.at(roll) = keeps.best(*rolls.at(roll), smaller),
            );
        }
    }
}
