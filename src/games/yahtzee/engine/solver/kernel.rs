//! The worth of one turn for sixteen positions at once, one in each lane of a vector.
//!
//! It is plain loops over arrays, which the compiler turns into whatever vectors its caller may
//! use. No lane meets another and no sum is reordered, so every CPU gives the same bits.

use crate::games::yahtzee::engine::category::Categories;
use crate::games::yahtzee::engine::handfuls::{self, HANDFULS, ROLLS, WAYS, YAHTZEES};
use crate::games::yahtzee::engine::{Category, Rules};

pub(super) const LANES: usize = 16;

pub(super) type Lanes = [f32; LANES];

/// A power of two above the number of handfuls, so that a mask does for a check of bounds.
const SLOTS: usize = 512;

/// A value for each handful.
#[repr(align(64))]
pub(super) struct Kernel([Lanes; SLOTS]);

#[inline(always)]
pub(super) fn each(mut lane: impl FnMut(usize) -> f32) -> Lanes {
    let mut lanes = [0.0; LANES];
    for (at, value) in lanes.iter_mut().enumerate() {
        *value = lane(at);
    }
    lanes
}

#[inline(always)]
fn larger(a: Lanes, b: &Lanes) -> Lanes {
    each(|lane| if a[lane] > b[lane] { a[lane] } else { b[lane] })
}

/// What the entries of a turn are worth, in each lane.
pub(super) trait Worth {
    /// More points in a box are never worth less. Boxes come one after another.
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> Lanes;
}

impl Kernel {
    pub fn new() -> Box<Self> {
        Box::new(Self([[0.0; LANES]; SLOTS]))
    }

    #[inline(always)]
    fn slot(&mut self, handful: u16) -> &mut Lanes {
        &mut self.0[usize::from(handful) % SLOTS]
    }

    /// The worth of a turn with these `open` boxes, played best, before its first roll.
    #[inline(always)]
    pub fn turn(&mut self, rules: Rules, open: Categories, worth: &mut impl Worth) -> Lanes {
        self.score(rules, open, worth);
        for _ in 0..2 {
            self.reroll();
        }
        let mut sum = [0.0; LANES];
        for (roll, &ways) in self.0[ROLLS].iter().zip(&HANDFULS.ways) {
            sum = each(|lane| sum[lane] + roll[lane] * f32::from(ways));
        }
        each(|lane| sum[lane] / f32::from(WAYS))
    }

    /// Gives each roll the worth of its best box.
    #[inline(always)]
    fn score(&mut self, rules: Rules, open: Categories, worth: &mut impl Worth) {
        // Any roll may as well be allowed a zero, since its real points there are worth no less.
        let mut best_zero = [f32::NEG_INFINITY; LANES];
        for category in open.iter().filter(|&category| category != Category::Chance) {
            best_zero = larger(best_zero, &worth.of(category, 0, false));
        }
        self.0[ROLLS].fill(best_zero);
        for category in open.iter() {
            for (points, rolls) in
                handfuls::scores(rules, category).iter().filter(|(points, _)| *points > 0)
            {
                let worth = worth.of(category, *points, false);
                for &roll in rolls {
                    // Adding zero keeps the compiler from making this a masked store, which is
                    // several times slower on AMD processors.
                    let old = *self.slot(roll);
                    *self.slot(roll) = larger(worth, &each(|lane| old[lane] + 0.0));
                }
            }
        }
        for roll in YAHTZEES.filter(|&roll| rules.joker(open, HANDFULS.dice[roll]).is_some()) {
            let mut best = [f32::NEG_INFINITY; LANES];
            for (category, points) in rules.choices(open, HANDFULS.dice[roll]) {
                best = larger(best, &worth.of(category, points, true));
            }
            self.0[roll] = best;
        }
    }

    /// Gives each roll its worth with one more roll left.
    #[inline(always)]
    fn reroll(&mut self) {
        let handfuls = &*HANDFULS;
        for (keep, larger) in handfuls.larger.iter().enumerate().rev() {
            let [a, b, c, d, e, f] = larger.map(|next| usize::from(next) % SLOTS);
            let slots = &self.0;
            let sum = each(|at| {
                (slots[a][at] + slots[b][at])
                    + (slots[c][at] + slots[d][at])
                    + (slots[e][at] + slots[f][at])
            });
            // The sixth is rounded, which callers make harmless by keeping the values small.
            self.0[keep % SLOTS] = each(|lane| sum[lane] * (1.0 / 6.0));
        }
        for (handful, smaller) in handfuls.smaller.iter().enumerate() {
            let mut best = self.0[handful % SLOTS];
            for &less in smaller {
                best = larger(best, self.slot(less));
            }
            self.0[handful % SLOTS] = best;
        }
    }
}
