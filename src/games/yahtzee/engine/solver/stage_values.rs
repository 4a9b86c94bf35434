//! A table holds a value for every stage of the solitaire game.

use std::sync::{Arc, Mutex, PoisonError};

use itertools::iproduct;

use super::subtotals::Subtotals;
use crate::games::yahtzee::engine::{Categories, Category, Rules, Stage};
use crate::work::parallel::{Workers, on_own_pool};

#[derive(PartialEq)]
pub(super) struct StageValues<V> {
    /// The blocks are indexed by the number of a set of open boxes.
    blocks: Vec<Block<V>>,
}

/// A block holds the stages that have one set of open boxes: each class of subtotal with no bonuses
/// left, then each again for every other number of them that can be left.
#[derive(PartialEq)]
pub(super) struct Block<V> {
    values: Box<[V]>,
    subtotals: &'static Subtotals,
    fewest_bonuses: u8,
}

impl<V> Block<V> {
    #[inline(always)]
    pub fn get(&self, stage: Stage) -> &V {
        let plane = usize::from((stage.bonuses_left + 1).saturating_sub(self.fewest_bonuses));
        &self.values
            [plane * self.subtotals.representatives.len() + self.subtotals.class(stage.upper)]
    }
}

/// Gives the numbers of bonuses, other than none, that a card with these open boxes can have left.
fn bonus_counts(rules: Rules, open: Categories) -> std::ops::Range<u8> {
    let (turns_left, most) = (open.len() as u8, rules.max_bonuses());
    let turns_since_fifty = (rules.categories().len() as u8 - turns_left).saturating_sub(1);
    let fewest = most.saturating_sub(turns_since_fifty).min(turns_left).max(1);
    fewest..if open.has(Category::Yahtzee) { 0 } else { most.min(turns_left) + 1 }
}

impl<V: Send + Sync> StageValues<V> {
    /// A full card has the value `at_end`. `solve` gives the values of stages that have the same
    /// open boxes, from a table of all the later ones.
    pub fn solve<W: Send>(
        rules: Rules,
        at_end: V,
        new_worker: fn() -> W,
        solve: impl Fn(&Self, &mut W, &[Stage]) -> Vec<V> + Sync,
    ) -> Self {
        let block = |open, values: Vec<V>, fewest_bonuses| Block {
            values: values.into(),
            subtotals: Subtotals::of(open),
            fewest_bonuses,
        };
        let (mut sets, none): (Vec<_>, _) =
            (rules.categories().subsets().collect(), Categories::default());
        let unsolved = (0..rules.categories().number()).map(|_| block(none, Vec::new(), 1));
        let mut table =
            Self { blocks: [block(none, vec![at_end], 1)].into_iter().chain(unsolved).collect() };
        // Sets with equally many open boxes do not depend on one another.
        sets.sort_by_key(|open| open.len());
        let workers = Workers::new(new_worker);
        for level in sets[1..].chunk_by(|a, b| a.len() == b.len()) {
            let blocks = workers.map(level, |worker, &open| {
                let bonuses = bonus_counts(rules, open);
                let planes = std::iter::once(0).chain(bonuses.clone());
                let stages: Vec<_> = iproduct!(planes, &Subtotals::of(open).representatives)
                    .map(|(left, &upper)| Stage::new(open, upper, left))
                    .collect();
                block(open, solve(&table, worker, &stages), bonuses.start)
            });
            level.iter().zip(blocks).for_each(|(open, block)| table.blocks[open.number()] = block);
        }
        table
    }

    #[inline(always)]
    pub fn block(&self, open: Categories) -> &Block<V> {
        &self.blocks[open.number()]
    }

    #[inline(always)]
    pub fn get(&self, stage: Stage) -> &V {
        self.block(stage.open).get(stage)
    }
}

/// Tables are kept for the process, for the `MOST` rule sets that were solved last.
pub(super) struct TableCache<T, const MOST: usize>(Mutex<Vec<(Rules, Arc<T>)>>);

impl<T: Send + Sync, const MOST: usize> TableCache<T, MOST> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get(&self, rules: Rules, solve: impl Fn() -> T + Sync) -> Arc<T> {
        let mut solved = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_alike = |other: Rules| {
            (other.variant, other.max_bonuses()) == (rules.variant, rules.max_bonuses())
        };
        if let Some((_, table)) = solved.iter().find(|(known, _)| is_alike(*known)) {
            return table.clone();
        }
        solved.truncate(MOST - 1);
        let table = Arc::new(on_own_pool(solve));
        solved.insert(0, (rules, table.clone()));
        table
    }
}
