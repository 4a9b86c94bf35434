//! A table holds the points still to come from every stage, under play for the best average.

use std::sync::Arc;

use super::kernel::{Kernel, LANES, Real, Worth, each};
use super::stage_values::{StageValues, TableCache};
use crate::games::yahtzee::engine::turn_plan::TurnPlan;
use crate::games::yahtzee::engine::{Category, Rules, Stage};
use crate::work::simd::Simd;

pub(in crate::games::yahtzee::engine) struct Averages {
    pub rules: Rules,
    table: StageValues<f32>,
}

impl Averages {
    /// Solves the game at the first call for these rules.
    pub fn of(rules: Rules) -> Arc<Self> {
        static SOLVED: TableCache<Averages, { usize::MAX }> = TableCache::new();
        SOLVED.get(rules, || Self::solve(rules, Simd::chosen()))
    }

    fn solve(rules: Rules, simd: Simd) -> Self {
        let table = StageValues::solve(rules, 0.0, <Kernel>::new, |later, kernel, stages| {
            simd.run(
                #[inline(always)]
                || {
                    let mut values = Vec::with_capacity(stages.len());
                    for stages in stages.chunks(LANES) {
                        let mut worth = Prospects::new(rules, later, stages);
                        let turn = kernel.turn(rules, stages[0].open, &mut worth);
                        let to_come: [_; LANES] = each(|lane| turn[lane] + worth.base[lane]);
                        values.extend(&to_come[..stages.len()]);
                    }
                    values
                },
            )
        });
        Self { rules, table }
    }

    /// Gives the points still to come, on average.
    pub fn to_come(&self, stage: Stage) -> f64 {
        f64::from(*self.table.get(stage))
    }

    /// Plans a turn from `stage`. Its worths are the points still to come.
    pub fn plan(&self, stage: Stage) -> TurnPlan {
        TurnPlan::new(self.rules, stage, |entry| {
            let (gain, next) = stage.after(self.rules, entry);
            f64::from(gain) + self.to_come(next)
        })
    }

    #[inline(always)]
    pub(super) fn prospects<T: Real, const N: usize>(
        &self,
        stages: &[Stage],
    ) -> Prospects<'_, T, N> {
        Prospects::new(self.rules, &self.table, stages)
    }
}

/// Each lane has a stage, and all have the same open boxes.
pub(super) struct Prospects<'a, T, const N: usize> {
    rules: Rules,
    averages: &'a StageValues<f32>,
    stages: [Stage; N],
    /// The base is taken off every worth, since small numbers lose less to rounding.
    base: [T; N],
    /// Most lower boxes lead to the same stage whatever they score, so that is looked up once.
    after_lower: [[Option<[T; N]>; Category::COUNT]; 2],
}

impl<'a, T: Real, const N: usize> Prospects<'a, T, N> {
    /// Lanes that are left over repeat the last of the `stages`.
    #[inline(always)]
    fn new(rules: Rules, averages: &'a StageValues<f32>, stages: &[Stage]) -> Self {
        let stages = std::array::from_fn(|lane| stages[lane.min(stages.len() - 1)]);
        let mut prospects =
            Self { rules, averages, stages, base: [T::ZERO; N], after_lower: [[None; _]; 2] };
        if let Some(category) = stages[0].open.iter().last() {
            let zero = prospects.look_up(category, 0, false);
            // About what a turn adds to a zero.
            prospects.base = each(|lane| zero[lane] + 16.0.into());
        }
        prospects
    }

    #[inline(always)]
    fn look_up(&self, category: Category, points: u8, is_joker: bool) -> [T; N] {
        let block = self.averages.block(self.stages[0].open.without(category));
        each(
            #[inline(always)]
            |lane| {
                let stage = self.stages[lane];
                let (gain, next) = stage.after(self.rules, stage.entry(category, points, is_joker));
                (T::from(*block.get(next)) - self.base[lane]) + (gain as f32).into()
            },
        )
    }
}

impl<T: Real, const N: usize> Worth<T, N> for Prospects<'_, T, N> {
    #[inline(always)]
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> [T; N] {
        if category.face().is_some() || category == Category::Yahtzee {
            return self.look_up(category, points, is_joker);
        }
        let known = self.after_lower[usize::from(is_joker)][category as usize];
        let zero = match known {
            Some(zero) => zero,
            None => self.look_up(category, 0, is_joker),
        };
        self.after_lower[usize::from(is_joker)][category as usize] = Some(zero);
        each(|lane| zero[lane] + f32::from(points).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_vector_gives_the_same_bits() {
        let solved = Averages::of(Rules::default());
        for simd in Simd::available() {
            assert!(Averages::solve(Rules::default(), simd).table == solved.table, "{simd:?}");
        }
    }
}
