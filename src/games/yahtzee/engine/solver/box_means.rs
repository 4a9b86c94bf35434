//! A table holds what each box has yet to get from every stage, under play for the best average.

use std::sync::Arc;

use super::Averages;
use super::endings::Endings;
use super::kernel::{LANES, each};
use super::stage_values::{StageValues, TableCache};
use crate::games::yahtzee::engine::rules::UPPER_TARGET;
use crate::games::yahtzee::engine::{Category, Entry, Rules, Stage};
use crate::work::simd::Simd;

/// Each box has its mean points. After them comes the chance that the upper bonus is yet to be earned.
type Means = [f32; Category::COUNT + 1];

const UPPER_BONUS: usize = Category::COUNT;

pub(in crate::games::yahtzee::engine) struct BoxMeans(StageValues<Means>);

impl BoxMeans {
    /// Works the means out at the first call for these rules.
    pub fn of(rules: Rules) -> Arc<Self> {
        static SOLVED: TableCache<BoxMeans, 2> = TableCache::new();
        let averages = Averages::of(rules);
        SOLVED.get(rules, || Self::solve(&averages, Simd::chosen()))
    }

    fn solve(averages: &Averages, simd: Simd) -> Self {
        let (rules, new_worker) = (averages.rules, Endings::<f32, LANES>::new);
        Self(StageValues::solve(rules, [0.0; _], new_worker, |later, endings, stages| {
            simd.run(
                #[inline(always)]
                || {
                    let mut means = Vec::with_capacity(stages.len());
                    for stages in stages.chunks(LANES) {
                        endings.solve(averages, stages, None);
                        for (lane, &stage) in stages.iter().enumerate() {
                            means.push(mixed(later, rules, stage, endings.of(lane, stage)));
                        }
                    }
                    means
                },
            )
        }))
    }

    /// Gives the points that an open box gets later, on average.
    pub fn to_come(&self, stage: Stage, category: Category) -> f64 {
        self.0.get(stage)[category as usize].into()
    }

    /// Gives the chance that the card ends with the upper bonus.
    pub fn upper_bonus(&self, stage: Stage) -> f64 {
        let to_come = self.0.get(stage)[UPPER_BONUS];
        if stage.upper == UPPER_TARGET { 1.0 } else { to_come.min(1.0).into() }
    }
}

/// Weighs each way in which the turn of `stage` can end by its chance.
#[inline(always)]
fn mixed(
    later: &StageValues<Means>,
    rules: Rules,
    stage: Stage,
    endings: impl Iterator<Item = (Entry, f32)>,
) -> Means {
    let (mut now, mut to_come): (Means, Means) = Default::default();
    for (entry, chance) in endings {
        let (_, next) = stage.after(rules, entry);
        let means = later.get(next);
        to_come = each(|at| to_come[at] + chance * means[at]);
        now[entry.category as usize] += chance * f32::from(entry.points);
        if stage.upper < UPPER_TARGET && next.upper == UPPER_TARGET {
            now[UPPER_BONUS] += chance;
        }
    }
    each(|at| now[at] + to_come[at])
}
