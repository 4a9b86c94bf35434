//! How likely each way of ending a turn is under play for the best average, a stage in each lane.
//!
//! The turn is solved backward by the kernel. Then the chance of the dice flows forward, each roll's
//! to the choice that a `TurnPlan` would make there.

use super::Averages;
use super::kernel::{FOUR_DICE, Kernel, LINKS, Real, Slots, Worth, each, slot};
use crate::games::yahtzee::engine::game::ROLLS_IN_A_TURN;
use crate::games::yahtzee::engine::handfuls::{self, HANDFULS, YAHTZEES};
use crate::games::yahtzee::engine::rules::YAHTZEE_POINTS;
use crate::games::yahtzee::engine::stage::Stage;
use crate::games::yahtzee::engine::turn_plan::TIE;
use crate::games::yahtzee::engine::{Category, Entry, Roll};

type ByEntry<T, const N: usize> = [[[T; N]; YAHTZEE_POINTS as usize + 1]; Category::COUNT];

pub(super) struct Endings<T, const N: usize> {
    /// The kernel, whose slots hold chances once the worths have been copied out.
    handfuls: Box<Kernel<T, N>>,
    /// The worth of each keep, with one and two rolls left.
    keeps: [Slots<T, N>; 2],
    /// The worth of each roll, with that many rolls left.
    rolls: [Slots<T, N>; 3],
    /// The chance that the turn ends with each roll.
    finals: Slots<T, N>,
    /// The worth of each entry that is no joker.
    entries: ByEntry<T, N>,
    /// A box, its points, whether the dice were a joker, and the chance of that.
    endings: Vec<(Category, u8, bool, [T; N])>,
}

/// Notes the worths that the kernel asks for.
struct Noting<'a, W, T, const N: usize>(&'a mut W, &'a mut ByEntry<T, N>);

impl<W: Worth<T, N>, T: Real, const N: usize> Worth<T, N> for Noting<'_, W, T, N> {
    #[inline(always)]
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> [T; N] {
        let worth = self.0.of(category, points, is_joker);
        if !is_joker {
            self.1[category as usize][usize::from(points)] = worth;
        }
        worth
    }
}

/// Moves the chance in each lane of `from` to `to`, if `worth` is good enough there.
#[inline(always)]
fn flow<T: Real, const N: usize>(
    from: &mut [T; N],
    to: &mut [T; N],
    worth: &[T; N],
    enough: &[T; N],
) {
    let moved: [T; N] = each(|lane| if worth[lane] >= enough[lane] { from[lane] } else { T::ZERO });
    *from = each(|lane| from[lane] - moved[lane]);
    *to = each(|lane| to[lane] + moved[lane]);
}

#[inline(always)]
fn tied_with<T: Real, const N: usize>(best: &[T; N]) -> [T; N] {
    each(|lane| best[lane] - (TIE as f32).into())
}

impl<T: Real, const N: usize> Endings<T, N> {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            handfuls: Kernel::new(),
            keeps: [Slots::ZEROS; _],
            rolls: [Slots::ZEROS; _],
            finals: Slots::ZEROS,
            entries: [[[T::ZERO; N]; _]; _],
            endings: Vec::new(),
        })
    }

    /// Takes up to `N` stages with the same open boxes, at the start of a turn or with dice on the table.
    #[inline(always)]
    pub fn solve(&mut self, averages: &Averages, stages: &[Stage], roll: Option<Roll>) {
        let (rules, open) = (averages.rules(), stages[0].open);
        let mut worth = averages.prospects(stages);
        self.handfuls.score(rules, open, &mut Noting(&mut worth, &mut self.entries));
        self.rolls[0] = self.handfuls.rolls;
        for rolls_left in 1..=2 {
            self.handfuls.rate_keeps();
            self.keeps[rolls_left - 1] = self.handfuls.keeps;
            self.handfuls.choose_keeps();
            self.rolls[rolls_left] = self.handfuls.rolls;
        }
        self.roll_to_end(roll);

        self.endings.clear();
        for roll in YAHTZEES.filter(|&roll| rules.joker(open, HANDFULS.dice[roll]).is_some()) {
            let at = slot(roll as u16);
            let enough = tied_with(self.rolls[0].at(at));
            for (category, points) in rules.choices(open, HANDFULS.dice[roll]) {
                let mut chance = [T::ZERO; N];
                flow(self.finals.at(at), &mut chance, &worth.of(category, points, true), &enough);
                self.endings.push((category, points, true, chance));
            }
        }
        for category in open.iter() {
            for (points, rolls) in handfuls::scores(rules, category) {
                let worth = self.entries[category as usize][usize::from(*points)];
                let mut chance = [T::ZERO; N];
                for at in rolls.iter().map(|&roll| slot(roll)) {
                    flow(self.finals.at(at), &mut chance, &worth, &tied_with(self.rolls[0].at(at)));
                }
                self.endings.push((category, *points, false, chance));
            }
        }
    }

    /// Works out the `finals`.
    #[inline(always)]
    fn roll_to_end(&mut self, roll: Option<Roll>) {
        let Kernel { keeps, rolls } = &mut *self.handfuls;
        (*keeps, *rolls, self.finals) = (Slots::ZEROS, Slots::ZEROS, Slots::ZEROS);
        let certain = [1.0.into(); N];
        match roll {
            Some(roll) => *rolls.at(slot(handfuls::number(roll.dice) as u16)) = certain,
            None => keeps.0[0] = certain,
        }
        for rolls_left in
            (0..=roll.map_or(ROLLS_IN_A_TURN - 1, |roll| roll.rolls_left)).rev().map(usize::from)
        {
            for (keep, larger) in LINKS.larger.iter().enumerate() {
                let kept = std::mem::replace(keeps.at(keep as u8), [T::ZERO; N]);
                let handfuls = if keep < FOUR_DICE.start { &mut *keeps } else { &mut *rolls };
                for &next in larger {
                    let sum = handfuls.at(next);
                    *sum = each(|lane| sum[lane] + kept[lane] * T::SIXTH);
                }
            }
            for (roll, choices) in HANDFULS.keeps.iter().enumerate() {
                let at = roll as u8;
                let mut chance = std::mem::replace(rolls.at(at), [T::ZERO; N]);
                let enough = tied_with(self.rolls[rolls_left].at(at));
                flow(&mut chance, self.finals.at(at), self.rolls[0].at(at), &enough);
                let Some(worths) = rolls_left.checked_sub(1).map(|left| &mut self.keeps[left])
                else {
                    continue;
                };
                for &keep in choices {
                    flow(&mut chance, keeps.at(keep as u8), worths.at(keep as u8), &enough);
                }
            }
        }
    }

    /// Each entry that the turn of `stage`, which was solved in this lane, may end with.
    #[inline(always)]
    pub fn of(&self, lane: usize, stage: Stage) -> impl Iterator<Item = (Entry, T)> {
        let possible = self.endings.iter().filter(move |(.., chance)| chance[lane] > T::ZERO);
        possible.map(move |&(category, points, is_joker, ref chance)| {
            (stage.entry(category, points, is_joker), chance[lane])
        })
    }
}
