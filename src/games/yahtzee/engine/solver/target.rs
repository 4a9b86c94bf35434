//! The chance of making so many more points, under play for just that.
//!
//! The lanes are the points still needed. Only the stages that can follow the starting one are
//! solved, and in each only the needs that can arise there and still be met.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::kernel::{Kernel, LANES, Lanes, Worth, each};
use super::subtotals::representative;
use crate::cancel::Interrupted;
use crate::games::yahtzee::engine::handfuls::{self, HANDFULS, YAHTZEES};
use crate::games::yahtzee::engine::rules::{UPPER_TARGET, YAHTZEE_BONUS};
use crate::games::yahtzee::engine::stage::Stage;
use crate::games::yahtzee::engine::turn_plan::TurnPlan;
use crate::games::yahtzee::engine::{Category, Entry, Rules};
use crate::parallel::Workers;
use crate::progress::Progress;
use crate::simd::Simd;

/// Earlier tables are kept for the other players, while together they hold no more than this.
const KEPT_VALUES: usize = 64 << 20;

pub(in crate::games::yahtzee::engine) struct Chances {
    rules: Rules,
    /// By representative stage.
    curves: FxHashMap<Stage, Curve>,
}

/// The chances from one stage. Those of needs beyond `needs` are sure, hopeless or never asked.
#[derive(Default)]
struct Curve {
    needs: Range<i32>,
    chances: Box<[f32]>,
}

impl Curve {
    #[inline(always)]
    fn at(&self, need: i32) -> f32 {
        let solved = self.chances.get(need.wrapping_sub(self.needs.start) as usize);
        solved.copied().unwrap_or(if need <= 0 { 1.0 } else { 0.0 })
    }
}

/// No play from `stage` makes more.
fn most_to_come(rules: Rules, stage: Stage) -> i32 {
    let boxes: u32 = stage
        .open
        .iter()
        .filter_map(|category| handfuls::scores(rules, category).last())
        .map(|&(points, _)| u32::from(points))
        .sum();
    let bonuses = match stage.open.has(Category::Yahtzee) {
        true => rules.max_bonuses().min(stage.open.len() as u8 - 1),
        false => stage.bonuses_left,
    };
    let upper_bonus = if stage.upper < UPPER_TARGET && !stage.open.upper().is_empty() {
        rules.upper_bonus()
    } else {
        0
    };
    (boxes + u32::from(bonuses) * YAHTZEE_BONUS + upper_bonus) as i32
}

/// The entries that matter to which stages and needs can follow: a lower box's points between
/// its least and its most lead nowhere else.
fn telling_entries(rules: Rules, stage: Stage) -> impl Iterator<Item = Entry> {
    let plain = stage.open.iter().flat_map(move |category| {
        let scores = handfuls::scores(rules, category);
        let step = if category.face().is_some() { 1 } else { scores.len() - 1 };
        scores.iter().step_by(step).map(move |&(points, _)| Entry {
            category,
            points,
            earns_bonus: false,
        })
    });
    let jokers = YAHTZEES
        .filter(move |_| stage.bonuses_left > 0)
        .flat_map(move |roll| stage.options(rules, HANDFULS.dice[roll]));
    plain.chain(jokers)
}

impl Chances {
    /// Tables that answer for `stage` with `need` points to go, and for all that can follow.
    pub fn of(
        rules: Rules,
        stage: Stage,
        need: i32,
        progress: &Progress,
    ) -> Result<Arc<Self>, Interrupted> {
        static SOLVED: Mutex<Vec<Arc<Chances>>> = Mutex::new(Vec::new());
        let solved = || SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
        let stage = representative(stage);
        let covers = |known: &&Arc<Self>| {
            known.rules == rules
                && known.curves.get(&stage).is_some_and(|curve| curve.needs.contains(&need))
        };
        if let Some(known) = solved().iter().find(covers) {
            return Ok(known.clone());
        }
        // Room is made before solving, since that is when the most memory is in use.
        let mut kept = 0;
        solved().retain(|known| {
            kept += known.curves.values().map(|curve| curve.chances.len() + 16).sum::<usize>();
            kept <= KEPT_VALUES
        });
        let chances = Arc::new(Self::solve(rules, stage, need, progress)?);
        solved().insert(0, chances.clone());
        Ok(chances)
    }

    fn solve(
        rules: Rules,
        start: Stage,
        need: i32,
        progress: &Progress,
    ) -> Result<Self, Interrupted> {
        let levels = reachable(rules, start, need, progress)?;
        progress.set_total(levels.iter().flatten().map(|(_, needs)| needs.len() as u64).sum());
        let mut chances = Self { rules, curves: FxHashMap::default() };
        let (workers, simd) = (Workers::new(Kernel::new), Simd::chosen());
        for level in levels.into_iter().rev() {
            let curves = workers.map(&level, |kernel, (stage, needs)| {
                progress.advance(needs.len() as u64)?;
                Ok((
                    *stage,
                    simd.run(
                        #[inline(always)]
                        || chances.solve_curve(*stage, needs.clone(), kernel),
                    ),
                ))
            });
            chances.curves.extend(curves.into_iter().collect::<Result<Vec<_>, Interrupted>>()?);
        }
        Ok(chances)
    }

    #[inline(always)]
    fn solve_curve(&self, stage: Stage, needs: Range<i32>, kernel: &mut Kernel) -> Curve {
        let mut worth =
            Needs { chances: self, stage, first_need: 0, outcomes: Vec::new(), asked: 0 };
        let mut chances = Vec::with_capacity(needs.len());
        for first_need in needs.clone().step_by(LANES) {
            (worth.first_need, worth.asked) = (first_need, 0);
            chances.extend(
                kernel
                    .turn(self.rules, stage.open, &mut worth)
                    .iter()
                    .take(needs.len() - chances.len()),
            );
        }
        Curve { needs, chances: chances.into() }
    }

    /// An entry's gain, and the chances after it unless nothing more can be made of them.
    fn outcome(&self, stage: Stage, entry: Entry) -> (i32, Option<&Curve>) {
        let (gain, next) = stage.after(self.rules, entry);
        (gain as i32, self.curves.get(&representative(next)))
    }

    /// A turn from a stage and need that these tables answer for. Its worths are chances.
    pub fn plan(&self, stage: Stage, need: i32) -> TurnPlan {
        TurnPlan::new(self.rules, stage, |entry| {
            let (gain, curve) = self.outcome(stage, entry);
            curve.unwrap_or(&Curve::default()).at(need - gain).clamp(0.0, 1.0).into()
        })
    }
}

/// The stages of one turn, each with its needs that are still in doubt.
type Level = Vec<(Stage, Range<i32>)>;

/// Turn by turn, what can follow `start`.
fn reachable(
    rules: Rules,
    start: Stage,
    need: i32,
    progress: &Progress,
) -> Result<Vec<Level>, Interrupted> {
    let mut levels = Vec::new();
    let mut arising = FxHashMap::from_iter([(start, need..need + 1)]);
    while !arising.is_empty() {
        let in_doubt = |(stage, needs): (Stage, Range<i32>)| {
            (stage, needs.start.max(1)..needs.end.min(most_to_come(rules, stage) + 1))
        };
        let level: Vec<_> =
            arising.drain().map(in_doubt).filter(|(_, needs)| !needs.is_empty()).collect();
        for (stage, needs) in &level {
            progress.cancel().check()?;
            for entry in telling_entries(rules, *stage) {
                let (gain, next) = stage.after(rules, entry);
                let after = needs.start - gain as i32..needs.end - gain as i32;
                let known = arising.entry(representative(next)).or_insert(after.clone());
                *known = known.start.min(after.start)..known.end.max(after.end);
            }
        }
        levels.push(level);
    }
    Ok(levels)
}

/// One stage, with sixteen needs in a row.
struct Needs<'a> {
    chances: &'a Chances,
    stage: Stage,
    first_need: i32,
    /// The kernel asks for the same entries in the same order each time, so they are looked up
    /// only for the first sixteen needs.
    outcomes: Vec<(i32, Option<&'a Curve>)>,
    asked: usize,
}

impl Worth for Needs<'_> {
    #[inline(always)]
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> Lanes {
        if self.asked == self.outcomes.len() {
            let entry =
                Entry { category, points, earns_bonus: is_joker && self.stage.bonuses_left > 0 };
            self.outcomes.push(self.chances.outcome(self.stage, entry));
        }
        let (gain, curve) = self.outcomes[self.asked];
        self.asked += 1;
        let first = self.first_need - gain;
        let Some(curve) = curve else { return each(|lane| f32::from(first + lane as i32 <= 0)) };
        let solved = usize::try_from(first - curve.needs.start)
            .ok()
            .and_then(|at| curve.chances.get(at..)?.first_chunk());
        match solved {
            Some(lanes) => *lanes,
            None => each(|lane| curve.at(first + lane as i32)),
        }
    }
}
