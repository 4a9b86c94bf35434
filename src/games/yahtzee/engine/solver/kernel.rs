//! The kernel finds the worth of one turn for several positions, one in each lane of a vector.
//!
//! It is plain loops over arrays, which the compiler turns into whatever vectors its caller may
//! use. No lane meets another and no sum is reordered, so every CPU gives the same bits.

use std::ops::{Add, Div, Mul, Range, Sub};
use std::sync::LazyLock;

use crate::games::yahtzee::engine::handfuls::{self, HANDFULS, ROLLS, WAYS, YAHTZEES};
use crate::games::yahtzee::engine::{Categories, Category, Rules};

/// So many `f32` fill the widest vector.
pub(super) const LANES: usize = 16;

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

/// This trait tells what the entries of a turn are worth, in each lane.
pub(super) trait Worth<T, const N: usize> {
    /// More points in a box are never worth less. Boxes come one after another.
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> [T; N];
}

/// Each keep, or each roll, has a vector. There are 256, so that a byte needs no check of bounds.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Slots<T, const N: usize>(pub [[T; N]; 256]);

impl<T: Real, const N: usize> Slots<T, N> {
    pub const ZEROS: Self = Self([[T::ZERO; N]; 256]);

    #[inline(always)]
    pub fn at(&mut self, slot: u8) -> &mut [T; N] {
        &mut self.0[usize::from(slot)]
    }

    /// Serves a loop over all slots. In a loop over vectors, the compiler would gather across them.
    #[inline(always)]
    pub fn flat(&mut self) -> &mut [T] {
        self.0.as_flattened_mut()
    }

    #[inline(always)]
    fn mean(&self, six: &[u8; 6]) -> [T; N] {
        // Not an array's `map`, which the compiler does not always inline.
        let nth = |nth: usize| &self.0[usize::from(six[nth])];
        let [a, b, c, d, e, f] = [nth(0), nth(1), nth(2), nth(3), nth(4), nth(5)];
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

/// Gives the slot of a handful among the keeps, or among the rolls.
fn slot(handful: u16) -> u8 {
    handful.checked_sub(ROLLS.start as u16).unwrap_or(handful) as u8
}

#[inline(always)]
pub(super) fn roll_slot(roll: u16) -> u8 {
    roll.wrapping_sub(ROLLS.start as u16) as u8
}

/// The keeps of four dice, which one more die makes a roll, have these slots.
pub(super) const FOUR_DICE: Range<usize> = 84..ROLLS.start;

/// The links tell how one die leads between handfuls, in slots.
pub(super) struct Links {
    /// Each keep leads to six larger handfuls.
    pub larger: Vec<[u8; 6]>,
    smaller_than_keeps: Vec<Run>,
    smaller_than_rolls: Vec<Run>,
    /// Each roll falls in so many ways.
    pub ways: [f32; 256],
}

/// The handfuls of a run show equally many faces, and so have equally many with one die less.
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
        ways: std::array::from_fn(|roll| HANDFULS.ways.get(roll).map_or(0.0, |&ways| ways.into())),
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

/// The kernel holds the worth of each handful.
pub(super) struct Kernel<T = f32, const N: usize = LANES> {
    pub keeps: Slots<T, N>,
    pub rolls: Slots<T, N>,
    /// Each joker may score these, under the last rules and open boxes that were asked about.
    jokers: Vec<(u8, Category, u8)>,
    jokers_are_for: Option<(Rules, Categories)>,
}

impl<T: Real, const N: usize> Kernel<T, N> {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            keeps: Slots::ZEROS,
            rolls: Slots::ZEROS,
            jokers: Vec::new(),
            jokers_are_for: None,
        })
    }

    /// Gives the worth of a turn with these `open` boxes, played best, before its first roll.
    #[inline(always)]
    pub fn turn(&mut self, rules: Rules, open: Categories, worth: &mut impl Worth<T, N>) -> [T; N] {
        self.score(rules, open, worth);
        self.rate_keeps();
        self.choose_keeps();
        self.rate_keeps();
        let (mut sum, ways) = ([T::ZERO; N], &LINKS.ways);
        self.visit_choices(
            #[inline(always)]
            |roll, _, best| {
                sum = each(|lane| sum[lane] + best[lane] * ways[usize::from(roll)].into())
            },
        );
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
            let scores = handfuls::scores(rules, category);
            for (points, rolls) in scores.iter().filter(|(points, _)| *points > 0) {
                let worth = worth.of(category, *points, false);
                for &roll in rolls {
                    let best = self.rolls.at(roll_slot(roll));
                    // Adding zero keeps the compiler from making this a masked store, which is
                    // several times slower on AMD processors.
                    let larger = larger(worth, best);
                    *best = each(|lane| larger[lane] + T::ZERO);
                }
            }
        }
        if self.jokers_are_for != Some((rules, open)) {
            self.list_jokers(rules, open);
        }
        for choices in self.jokers.chunk_by(|a, b| a.0 == b.0) {
            let mut best = worthless;
            for &(_, category, points) in choices {
                best = larger(best, &worth.of(category, points, true));
            }
            *self.rolls.at(choices[0].0) = best;
        }
    }

    fn list_jokers(&mut self, rules: Rules, open: Categories) {
        self.jokers_are_for = Some((rules, open));
        self.jokers.clear();
        for roll in YAHTZEES.filter(|&roll| rules.joker(open, HANDFULS.dice[roll]).is_some()) {
            let slot = roll_slot(roll as u16);
            let choices = rules.choices(open, HANDFULS.dice[roll]);
            self.jokers.extend(choices.map(|(category, points)| (slot, category, points)));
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
        self.visit_choices(
            #[inline(always)]
            |_, worth, best| *worth = best,
        );
    }

    /// Gives `visit` each roll's slot, its worth, and its worth with one more roll left.
    #[inline(always)]
    fn visit_choices(&mut self, mut visit: impl FnMut(u8, &mut [T; N], [T; N])) {
        let Self { keeps, rolls, .. } = self;
        for run in &LINKS.smaller_than_keeps {
            run.visit(
                #[inline(always)]
                |keep, smaller| *keeps.at(keep) = keeps.best(keeps.0[usize::from(keep)], smaller),
            );
        }
        for run in &LINKS.smaller_than_rolls {
            run.visit(
                #[inline(always)]
                |roll, smaller| {
                    let best = keeps.best(*rolls.at(roll), smaller);
                    visit(roll, rolls.at(roll), best)
                },
            );
        }
    }
}
