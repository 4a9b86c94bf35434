//! The points still to come from every stage, under play for the best average.

use std::sync::{Arc, Mutex, PoisonError};

use super::kernel::{Kernel, LANES, Lanes, Worth, each};
use super::subtotals::Subtotals;
use crate::games::yahtzee::engine::category::Categories;
use crate::games::yahtzee::engine::stage::Stage;
use crate::games::yahtzee::engine::turn_plan::TurnPlan;
use crate::games::yahtzee::engine::{Category, Entry, Rules};
use crate::parallel::{Workers, on_own_pool};
use crate::simd::Simd;

pub(in crate::games::yahtzee::engine) struct Averages {
    rules: Rules,
    /// By the number of a set of open boxes.
    blocks: Vec<Block>,
}

/// The stages that have one set of open boxes: each class of subtotal with no bonuses left, then
/// each again for every other number of them that can be left.
#[derive(Clone, Debug, Default, PartialEq)]
struct Block {
    values: Box<[f32]>,
    classes: u8,
    fewest_bonuses: u8,
}

impl Block {
    #[inline(always)]
    fn value(&self, subtotals: &Subtotals, stage: Stage) -> f32 {
        let plane = (stage.bonuses_left + 1).saturating_sub(self.fewest_bonuses);
        self.values[usize::from(plane) * usize::from(self.classes) + subtotals.class(stage.upper)]
    }
}

/// The numbers of bonuses, other than none, that a card with these open boxes can have left.
fn bonus_counts(rules: Rules, open: Categories) -> std::ops::Range<u8> {
    let (turns_left, most) = (open.len() as u8, rules.max_bonuses());
    let turns_since_fifty = (rules.categories().len() as u8 - turns_left).saturating_sub(1);
    let fewest = most.saturating_sub(turns_since_fifty).min(turns_left).max(1);
    fewest..if open.has(Category::Yahtzee) { 0 } else { most.min(turns_left) + 1 }
}

impl Averages {
    /// Solves the game at the first call for these rules.
    pub fn of(rules: Rules) -> Arc<Self> {
        static SOLVED: Mutex<Vec<Arc<Averages>>> = Mutex::new(Vec::new());
        let mut solved = SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
        let is_alike = |other: Rules| {
            (other.variant, other.max_bonuses()) == (rules.variant, rules.max_bonuses())
        };
        solved.iter().find(|known| is_alike(known.rules)).cloned().unwrap_or_else(|| {
            let averages = Arc::new(on_own_pool(|| Self::solve(rules, Simd::chosen())));
            solved.push(averages.clone());
            averages
        })
    }

    fn solve(rules: Rules, simd: Simd) -> Self {
        let mut sets: Vec<_> = rules.categories().subsets().collect();
        let mut averages =
            Self { rules, blocks: vec![Block::default(); rules.categories().number() + 1] };
        averages.blocks[0] = Block { values: [0.0].into(), classes: 1, fewest_bonuses: 1 };
        // Sets with equally many open boxes do not depend on one another.
        sets.sort_by_key(|open| open.len());
        let workers = Workers::new(Kernel::new);
        for level in sets[1..].chunk_by(|a, b| a.len() == b.len()) {
            let blocks = workers.map(level, |kernel, &open| {
                simd.run(
                    #[inline(always)]
                    || averages.solve_block(open, kernel),
                )
            });
            level
                .iter()
                .zip(blocks)
                .for_each(|(open, block)| averages.blocks[open.number()] = block);
        }
        averages
    }

    #[inline(always)]
    fn solve_block(&self, open: Categories, kernel: &mut Kernel) -> Block {
        let (subtotals, bonuses) =
            (&Subtotals::of(open).representatives, bonus_counts(self.rules, open));
        let planes = std::iter::once(0).chain(bonuses.clone());
        let stages: Vec<_> = planes
            .flat_map(|left| subtotals.iter().map(move |&upper| Stage::new(open, upper, left)))
            .collect();
        let mut values = Vec::with_capacity(stages.len());
        for stages in stages.chunks(LANES) {
            let mut worth = Prospects::new(
                self,
                std::array::from_fn(|lane| stages[lane.min(stages.len() - 1)]),
            );
            let turn = kernel.turn(self.rules, open, &mut worth);
            values.extend(&each(|lane| turn[lane] + worth.base[lane])[..stages.len()]);
        }
        Block {
            values: values.into(),
            classes: subtotals.len() as u8,
            fewest_bonuses: bonuses.start,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The points still to come, on average.
    pub fn to_come(&self, stage: Stage) -> f64 {
        self.blocks[stage.open.number()].value(Subtotals::of(stage.open), stage).into()
    }

    /// A turn from `stage`, whose worths are the points still to come.
    pub fn plan(&self, stage: Stage) -> TurnPlan {
        TurnPlan::new(self.rules, stage, |entry| {
            let (gain, next) = stage.after(self.rules, entry);
            f64::from(gain) + self.to_come(next)
        })
    }
}

/// Sixteen stages with the same open boxes.
struct Prospects<'a> {
    averages: &'a Averages,
    stages: [Stage; LANES],
    /// Taken off every worth, since small numbers lose less to rounding.
    base: Lanes,
    /// Most lower boxes lead to the same stage whatever they score, so that is looked up once.
    after_lower: [[Option<Lanes>; Category::COUNT]; 2],
}

impl<'a> Prospects<'a> {
    #[inline(always)]
    fn new(averages: &'a Averages, stages: [Stage; LANES]) -> Self {
        let mut prospects =
            Self { averages, stages, base: [0.0; LANES], after_lower: [[None; _]; 2] };
        if let Some(category) = stages[0].open.iter().last() {
            let zero = prospects.look_up(category, 0, false);
            // About what a turn adds to a zero.
            prospects.base = each(|lane| zero[lane] + 16.0);
        }
        prospects
    }

    #[inline(always)]
    fn look_up(&self, category: Category, points: u8, is_joker: bool) -> Lanes {
        let open = self.stages[0].open.without(category);
        let (block, subtotals) = (&self.averages.blocks[open.number()], Subtotals::of(open));
        each(|lane| {
            let stage = self.stages[lane];
            let (gain, next) = stage.after(
                self.averages.rules,
                Entry { category, points, earns_bonus: is_joker && stage.bonuses_left > 0 },
            );
            (block.value(subtotals, next) - self.base[lane]) + gain as f32
        })
    }
}

impl Worth for Prospects<'_> {
    #[inline(always)]
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> Lanes {
        if category.face().is_some() || category == Category::Yahtzee {
            return self.look_up(category, points, is_joker);
        }
        let known = self.after_lower[usize::from(is_joker)][category as usize];
        let zero = match known {
            Some(zero) => zero,
            None => self.look_up(category, 0, is_joker),
        };
        self.after_lower[usize::from(is_joker)][category as usize] = Some(zero);
        each(|lane| zero[lane] + f32::from(points))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_vector_gives_the_same_bits() {
        let solved = Averages::of(Rules::default());
        for simd in Simd::available() {
            assert!(Averages::solve(Rules::default(), simd).blocks == solved.blocks, "{simd:?}");
        }
    }
}
