//! Each way of ending a turn has a chance under play for the best average. Each lane has a stage.
//!
//! The turn is solved backward by the kernel. Then the chance of the dice flows forward, each
//! roll's to the choice that a `TurnPlan` would make there.

use std::sync::LazyLock;

use itertools::Itertools;

use super::Averages;
use super::kernel::{FOUR_DICE, Kernel, LINKS, Real, Slots, Worth, each, roll_slot};
use crate::games::yahtzee::engine::handfuls::{self, HANDFULS, ROLLS, WAYS, YAHTZEES};
use crate::games::yahtzee::engine::rules::{ROLLS_IN_A_TURN, YAHTZEE_POINTS};
use crate::games::yahtzee::engine::turn_plan::TIE;
use crate::games::yahtzee::engine::{Category, Entry, Roll, Stage};

type ByEntry<T, const N: usize> = [[[T; N]; YAHTZEE_POINTS as usize + 1]; Category::COUNT];

pub(super) struct Endings<T, const N: usize> {
    /// The kernel's slots hold chances once the worths have been copied out.
    handfuls: Box<Kernel<T, N>>,
    /// This holds the worth of each keep, with one and two rolls left.
    keeps: [Slots<T, N>; 2],
    /// A keep is beaten, and never chosen, if keeping only some of it is better in every lane.
    is_beaten: [[bool; 256]; 2],
    /// This holds the least worth that is tied with the best, by the rolls left and the roll.
    enough: [Slots<T, N>; 3],
    /// This holds the worth of each roll's best box.
    scored: Slots<T, N>,
    /// This holds the chance of each roll of all five dice.
    first_roll: Slots<T, N>,
    /// This holds the chance that the turn ends with each roll.
    finals: Slots<T, N>,
    /// This holds the worth of each entry that is no joker.
    entries: ByEntry<T, N>,
    /// An ending is a box, its points, whether the dice were a joker, and the chance of that.
    endings: Vec<(Category, u8, bool, [T; N])>,
}

/// The recorder notes the worths that the kernel asks for.
struct WorthRecorder<'a, W, T, const N: usize>(&'a mut W, &'a mut ByEntry<T, N>);

impl<W: Worth<T, N>, T: Real, const N: usize> Worth<T, N> for WorthRecorder<'_, W, T, N> {
    #[inline(always)]
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> [T; N] {
        let worth = self.0.of(category, points, is_joker);
        if !is_joker {
            self.1[category as usize][usize::from(points)] = worth;
        }
        worth
    }
}

/// Takes the `chances` of those `rolls` for which `worth` is `enough`, and gives their sum.
#[inline(always)]
fn collect<T: Real, const N: usize>(
    chances: &mut Slots<T, N>,
    rolls: &[u16],
    worth: [T; N],
    enough: &Slots<T, N>,
) -> [T; N] {
    let mut sum = [T::ZERO; N];
    for &roll in rolls {
        let at = usize::from(roll_slot(roll));
        let (chance, enough) = (chances.0[at], enough.0[at]);
        let taken: [T; N] =
            each(|lane| if worth[lane] >= enough[lane] { chance[lane] } else { T::ZERO });
        chances.0[at] = each(|lane| chance[lane] - taken[lane]);
        sum = each(|lane| sum[lane] + taken[lane]);
    }
    sum
}

/// Each keep is listed with the rolls that have it, in the order that settles ties.
static KEEPS: LazyLock<Vec<(u8, Vec<u16>)>> = LazyLock::new(|| {
    let having = |keep: u16| {
        let rolls = ROLLS.zip(&HANDFULS.keeps).filter(|(_, keeps)| keeps.contains(&keep));
        (keep as u8, rolls.map(|(roll, _)| roll as u16).collect())
    };
    let keeps = (0..ROLLS.start as u16)
        .sorted_by_key(|&keep| handfuls::precedence(HANDFULS.dice[usize::from(keep)]));
    keeps.map(having).collect()
});

impl<T: Real, const N: usize> Endings<T, N> {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            handfuls: Kernel::new(),
            keeps: [Slots::ZEROS; _],
            is_beaten: [[false; _]; _],
            enough: [Slots::ZEROS; _],
            scored: Slots::ZEROS,
            first_roll: Slots(LINKS.ways.map(|ways| [T::from(ways) / f32::from(WAYS).into(); N])),
            finals: Slots::ZEROS,
            entries: [[[T::ZERO; N]; _]; _],
            endings: Vec::new(),
        })
    }

    /// Solves up to `N` stages with the same open boxes, with or without dice on the table.
    #[inline(always)]
    pub fn solve(&mut self, averages: &Averages, stages: &[Stage], roll: Option<Roll>) {
        let (rules, open) = (averages.rules, stages[0].open);
        let mut worth = averages.prospects(stages);
        self.handfuls.score(rules, open, &mut WorthRecorder(&mut worth, &mut self.entries));
        self.scored = self.handfuls.rolls;
        self.note_enough(0);
        for rolls_left in 1..=2 {
            self.handfuls.rate_keeps();
            self.keeps[rolls_left - 1] = self.handfuls.keeps;
            self.handfuls.choose_keeps();
            self.note_beaten(rolls_left);
            self.note_enough(rolls_left);
        }
        self.roll_to_end(roll);

        self.endings.clear();
        let (finals, enough) = (&mut self.finals, &self.enough[0]);
        for roll in YAHTZEES.filter(|&roll| rules.joker(open, HANDFULS.dice[roll]).is_some()) {
            for (category, points) in rules.choices(open, HANDFULS.dice[roll]) {
                let chance =
                    collect(finals, &[roll as u16], worth.of(category, points, true), enough);
                self.endings.push((category, points, true, chance));
            }
        }
        for category in open.iter() {
            for &(points, ref rolls) in handfuls::scores(rules, category) {
                let worth = self.entries[category as usize][usize::from(points)];
                self.endings.push((category, points, false, collect(finals, rolls, worth, enough)));
            }
        }
    }

    #[inline(always)]
    fn note_enough(&mut self, rolls_left: usize) {
        let bests = self.handfuls.rolls.flat();
        for (enough, &best) in self.enough[rolls_left].flat().iter_mut().zip(&*bests) {
            *enough = best - (TIE as f32).into();
        }
    }

    /// The kernel has left each keep with the best worth of any part of it.
    #[inline(always)]
    fn note_beaten(&mut self, rolls_left: usize) {
        for &(keep, _) in KEEPS.iter() {
            let (own, best) = (self.keeps[rolls_left - 1].at(keep), self.handfuls.keeps.at(keep));
            self.is_beaten[rolls_left - 1][usize::from(keep)] =
                (0..N).fold(true, |all, lane| all & (own[lane] < best[lane] - (TIE as f32).into()));
        }
    }

    /// Works out the `finals`.
    #[inline(always)]
    fn roll_to_end(&mut self, roll: Option<Roll>) {
        let Kernel { keeps, rolls, .. } = &mut *self.handfuls;
        self.finals.0.fill([T::ZERO; N]);
        match roll {
            Some(roll) => {
                *rolls = Slots::ZEROS;
                *rolls.at(roll_slot(handfuls::number(roll.dice) as u16)) = [1.0.into(); N]
            }
            None => *rolls = self.first_roll,
        }
        let first = usize::from(roll.map_or(ROLLS_IN_A_TURN - 1, |roll| roll.rolls_left));
        for rolls_left in (1..=first).rev() {
            let enough = &mut self.enough[rolls_left];
            let chances = rolls.flat().iter_mut().zip(self.finals.flat());
            let worths = self.scored.flat().iter().zip(&*enough.flat());
            for ((chance, sum), (scored, enough)) in chances.zip(worths) {
                let stopping = if scored >= enough { *chance } else { T::ZERO };
                (*chance, *sum) = (*chance - stopping, *sum + stopping);
            }
            for &(keep, ref having) in KEEPS.iter() {
                *keeps.at(keep) = match self.is_beaten[rolls_left - 1][usize::from(keep)] {
                    true => [T::ZERO; N],
                    false => collect(rolls, having, *self.keeps[rolls_left - 1].at(keep), enough),
                };
            }
            for (keep, larger) in LINKS.larger.iter().enumerate() {
                let sixth: [T; N] = each(|lane| keeps.0[keep][lane] * T::SIXTH);
                let handfuls = if keep < FOUR_DICE.start { &mut *keeps } else { &mut *rolls };
                for &next in larger {
                    let sum = handfuls.at(next);
                    *sum = each(|lane| sum[lane] + sixth[lane]);
                }
            }
        }
        for (sum, &last) in self.finals.flat().iter_mut().zip(&*rolls.flat()) {
            *sum = *sum + last;
        }
    }

    /// Gives each entry that the turn of `stage`, which was solved in this lane, may end with.
    #[inline(always)]
    pub fn of(&self, lane: usize, stage: Stage) -> impl Iterator<Item = (Entry, T)> {
        let possible = self.endings.iter().filter(move |(.., chance)| chance[lane] > T::ZERO);
        possible.map(move |&(category, points, is_joker, ref chance)| {
            (stage.entry(category, points, is_joker), chance[lane])
        })
    }
}
