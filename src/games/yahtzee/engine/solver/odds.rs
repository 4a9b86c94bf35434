//! The exact distribution of the final total, under play for the best average.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Averages;
use super::subtotals::representative;
use crate::cancel::Interrupted;
use crate::distribution::Distribution;
use crate::games::yahtzee::engine::game::ROLLS_IN_A_TURN;
use crate::games::yahtzee::engine::handfuls::{self, COUNT, HANDFULS, ROLLS};
use crate::games::yahtzee::engine::stage::Stage;
use crate::games::yahtzee::engine::turn_plan::Choice;
use crate::games::yahtzee::engine::{Card, Entry, Roll};
use crate::progress::Progress;

/// The chance of being at a stage with each total, from `least` up.
struct Totals {
    least: usize,
    chances: Vec<f64>,
}

/// One way for a turn to end.
struct Step {
    next: Stage,
    gain: u16,
    chance: f64,
}

/// Goes forward turn by turn, carrying every stage's totals to the stages that follow it.
pub(crate) fn final_totals(
    card: &Card,
    mut roll: Option<Roll>,
    progress: &Progress,
) -> Result<Distribution, Interrupted> {
    /// Steps take more room than the totals that they carry, so not all are kept at once.
    const STAGES_AT_ONCE: usize = 4096;
    let averages = Averages::of(card.rules());
    let mut level =
        vec![(card.stage(), Totals { least: card.total() as usize, chances: vec![1.0] })];
    progress.set_total(card.open().len() as u64);
    for _ in 0..card.open().len() {
        let (mut numbers, mut next_level) = (FxHashMap::default(), Vec::new());
        for stages in level.chunks(STAGES_AT_ONCE) {
            progress.advance(0)?;
            let steps: Vec<_> =
                stages.par_iter().map(|(stage, _)| steps(&averages, *stage, roll)).collect();
            // Each stage adds up what reaches it in a fixed order, whatever the threads do.
            let mut arrivals = vec![Vec::new(); next_level.len()];
            for ((_, totals), steps) in stages.iter().zip(&steps) {
                for step in steps {
                    let number = *numbers.entry(step.next).or_insert_with(|| {
                        next_level.push((
                            step.next,
                            Totals {
                                least: totals.least + usize::from(step.gain),
                                chances: Vec::new(),
                            },
                        ));
                        arrivals.push(Vec::new());
                        arrivals.len() - 1
                    });
                    arrivals[number].push((totals, step));
                }
            }
            next_level
                .par_iter_mut()
                .zip(arrivals)
                .for_each(|((_, totals), arrivals)| totals.add(&arrivals));
        }
        (level, roll) = (next_level, None);
        progress.advance(1)?;
    }
    let mut distribution = Distribution::default();
    for (_, totals) in level {
        (totals.least as u64..)
            .zip(totals.chances)
            .for_each(|(total, chance)| distribution.add(total, chance));
    }
    Ok(distribution)
}

impl Totals {
    fn add(&mut self, arrivals: &[(&Self, &Step)]) {
        let start = |(from, step): &(&Self, &Step)| from.least + usize::from(step.gain);
        let least = arrivals.iter().map(start).fold(self.least, usize::min);
        let end = arrivals
            .iter()
            .map(|arrival| start(arrival) + arrival.0.chances.len())
            .fold(self.least + self.chances.len(), usize::max);
        if end - least > self.chances.len() {
            let mut wider = vec![0.0; end - least];
            wider[self.least - least..][..self.chances.len()].copy_from_slice(&self.chances);
            *self = Self { least, chances: wider };
        }
        for arrival @ (from, step) in arrivals {
            let here = self.chances[start(arrival) - least..].iter_mut();
            here.zip(&from.chances).for_each(|(sum, chance)| *sum += chance * step.chance);
        }
    }
}

/// How a turn from `stage` ends, from its start or from the dice of `roll`.
fn steps(averages: &Averages, stage: Stage, roll: Option<Roll>) -> Vec<Step> {
    let (plan, handfuls) = (averages.plan(stage), &*HANDFULS);
    let mut chances = [0.0; COUNT];
    chances[roll.map_or(0, |roll| handfuls::number(roll.dice))] = 1.0;
    let mut entries = FxHashMap::<Entry, f64>::with_capacity_and_hasher(100, Default::default());
    for rolls_left in (0..=roll.map_or(ROLLS_IN_A_TURN - 1, |roll| roll.rolls_left)).rev() {
        for (keep, larger) in handfuls.larger.iter().enumerate() {
            let sixth = std::mem::take(&mut chances[keep]) / 6.0;
            larger.iter().for_each(|&next| chances[usize::from(next)] += sixth);
        }
        for roll in ROLLS {
            let chance = std::mem::take(&mut chances[roll]);
            match (chance > 0.0).then(|| plan.choose(roll, rolls_left)) {
                Some(Choice::Keep(keep)) => chances[keep] += chance,
                Some(Choice::Score(entry)) => *entries.entry(entry).or_default() += chance,
                None => {}
            }
        }
    }
    let step = |(entry, chance)| {
        let (gain, next) = stage.after(averages.rules(), entry);
        Step { next: representative(next), gain: gain as u16, chance }
    };
    let mut entries = Vec::from_iter(entries);
    entries.sort_unstable_by_key(|&(entry, _)| entry);
    entries.into_iter().map(step).collect()
}
