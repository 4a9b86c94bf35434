//! This solver finds the chance of reaching a goal, under play for just that.
//!
//! The lanes are the points still needed. Only the positions that can follow the starting one are
//! solved, and in each only the needs that can arise there and are still in doubt.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::Curve;
use super::kernel::{Kernel, LANES, Worth};
use super::subtotals::representative;
use crate::games::yahtzee::engine::handfuls::{self, HANDFULS, YAHTZEES};
use crate::games::yahtzee::engine::rules::{UPPER_TARGET, YAHTZEE_BONUS};
use crate::games::yahtzee::engine::turn_plan::TurnPlan;
use crate::games::yahtzee::engine::{Card, Category, Entry, Rules, Stage};
use crate::work::cancel::Interrupted;
use crate::work::parallel::Workers;
use crate::work::progress::Progress;
use crate::work::simd::Simd;

/// Earlier targets' tables are kept for the other players, up to so many bytes in all.
const KEPT_BYTES: usize = 256 << 20;

/// A position is the start of a turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Position {
    mover: Stage,
    /// A rival moves next and plays to win too. The mover then needs the rival's lead.
    rival: Option<Stage>,
}

/// A layer holds the positions at one turn, each with its needs that are in doubt.
type Layer = Vec<(Position, Range<i32>)>;

impl Position {
    fn new(mover: Stage, rival: Option<Stage>) -> Self {
        Self { mover: representative(mover), rival: rival.map(representative) }
    }

    /// Gives the position once the mover has come to `next`.
    #[inline(always)]
    fn after(self, next: Stage) -> Self {
        let next = representative(next);
        match self.rival {
            Some(rival) => Self { mover: rival, rival: Some(next) },
            None => Self { mover: next, rival: None },
        }
    }
}

pub(in crate::games::yahtzee::engine) struct Chances {
    rules: Rules,
    /// These are the chances once the cards are full.
    at_end: Curve,
    /// Each position has the chances of the player who has just moved.
    curves: FxHashMap<Position, Curve>,
}

/// No play from `stage` makes more.
fn most_to_come(rules: Rules, stage: Stage) -> i32 {
    let best = stage.open.iter().filter_map(|category| handfuls::scores(rules, category).last());
    let boxes: u32 = best.map(|&(points, _)| u32::from(points)).sum();
    let bonuses = match stage.open.has(Category::Yahtzee) {
        true => rules.max_bonuses().min(stage.open.len() as u8 - 1),
        false => stage.bonuses_left,
    };
    let may_reach_target = stage.upper < UPPER_TARGET && !stage.open.upper().is_empty();
    let upper_bonus = if may_reach_target { rules.upper_bonus() } else { 0 };
    (boxes + u32::from(bonuses) * YAHTZEE_BONUS + upper_bonus) as i32
}

/// Gives the entries that matter to which stages and needs can follow. A lower box's points between
/// its least and its most lead nowhere else.
fn telling_entries(rules: Rules, stage: Stage) -> impl Iterator<Item = Entry> {
    let plain = stage.open.iter().flat_map(move |category| {
        let scores = handfuls::scores(rules, category);
        let step = if category.face().is_some() { 1 } else { scores.len() - 1 };
        scores.iter().step_by(step).map(move |&(points, _)| stage.entry(category, points, false))
    });
    let jokers = YAHTZEES
        .filter(move |_| stage.bonuses_left > 0)
        .flat_map(move |roll| stage.options(rules, HANDFULS.dice[roll]));
    plain.chain(jokers)
}

impl Chances {
    /// Gives tables that answer for `stage` with `need` points to go, and for all that can follow.
    pub fn of_target(
        rules: Rules,
        stage: Stage,
        need: i32,
        progress: &Progress,
    ) -> Result<Arc<Self>, Interrupted> {
        static SOLVED: Mutex<Vec<Arc<Chances>>> = Mutex::new(Vec::new());
        let solved = || SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
        let start = Position::new(stage, None);
        let covers = |known: &&Arc<Self>| {
            known.rules == rules
                && known.curves.get(&start).is_some_and(|curve| curve.needs().contains(&need))
        };
        if let Some(known) = solved().iter().find(covers) {
            return Ok(known.clone());
        }
        // Room is made before solving, since that is when the most memory is in use.
        let mut kept = 0;
        solved().retain(|known| {
            kept += known.curves.values().map(Curve::bytes).sum::<usize>();
            kept <= KEPT_BYTES
        });
        let chances = Arc::new(Self::solve(rules, start, need, Curve::new(1, []), progress)?);
        solved().insert(0, chances.clone());
        Ok(chances)
    }

    /// Plans a turn of `card`, against a `rival` who plays to win too if there is one. `at_end` has
    /// the chance that each final deficit brings, which with no rival is the negated total.
    pub fn plan_to_win(
        card: &Card,
        rival: Option<&Card>,
        at_end: Curve,
        progress: &Progress,
    ) -> Result<TurnPlan, Interrupted> {
        let need = rival.map_or(0, Card::total) as i32 - card.total() as i32;
        let (stage, rival) = (card.stage(), rival.map(Card::stage));
        let start = Position::new(stage, rival);
        Ok(Self::solve(card.rules(), start, need, at_end, progress)?.plan(stage, rival, need))
    }

    fn solve(
        rules: Rules,
        start: Position,
        need: i32,
        at_end: Curve,
        progress: &Progress,
    ) -> Result<Self, Interrupted> {
        let mut chances = Self { rules, at_end, curves: FxHashMap::default() };
        let layers = chances.reachable(start, need, progress)?;
        progress.set_total(layers.iter().flatten().map(|(_, needs)| needs.len() as u64).sum());
        chances.curves.reserve(layers.iter().map(Vec::len).sum());
        let (workers, simd) = (Workers::new(Kernel::new), Simd::chosen());
        for layer in layers.into_iter().rev() {
            let curves = workers.map(&layer, |kernel, (position, needs)| {
                progress.advance(needs.len() as u64)?;
                let curve = simd.run(
                    #[inline(always)]
                    || chances.solve_curve(*position, needs.clone(), kernel),
                );
                Ok((*position, if position.rival.is_some() { curve.for_rival() } else { curve }))
            });
            chances.curves.extend(curves.into_iter().collect::<Result<Vec<_>, Interrupted>>()?);
        }
        Ok(chances)
    }

    #[inline(always)]
    fn solve_curve(&self, position: Position, needs: Range<i32>, kernel: &mut Kernel) -> Curve {
        let outcomes = Vec::with_capacity(128);
        let mut worth = NeedLanes { chances: self, position, first_need: 0, outcomes, asked: 0 };
        let mut chances = vec![1.0; needs.len().next_multiple_of(LANES)];
        for (at, lanes) in chances.as_chunks_mut().0.iter_mut().enumerate().rev() {
            (worth.first_need, worth.asked) = (needs.start + (at * LANES) as i32, 0);
            *lanes = kernel.turn(self.rules, position.mover.open, &mut worth);
            // Smaller needs are no less sure.
            if lanes[0] >= 1.0 - f32::EPSILON {
                break;
            }
        }
        Curve::new(needs.start, chances[..needs.len()].iter().copied())
    }

    /// A position is missing once the cards are full, or if the one before it was not in doubt.
    /// Then the needs that are asked for are beyond doubt on the last curve too.
    #[inline(always)]
    fn curve(&self, position: Position) -> &Curve {
        self.curves.get(&position).unwrap_or(&self.at_end)
    }

    /// Plans a turn that these tables answer for. Its worths are chances.
    pub fn plan(&self, stage: Stage, rival: Option<Stage>, need: i32) -> TurnPlan {
        let position = Position::new(stage, rival);
        TurnPlan::new(self.rules, stage, |entry| {
            let (gain, next) = stage.after(self.rules, entry);
            let [chance, ..] = self.curve(position.after(next)).lanes_from(need - gain as i32);
            chance.clamp(0.0, 1.0).into()
        })
    }

    /// Gives the positions that can follow `start`, turn by turn.
    fn reachable(
        &self,
        start: Position,
        need: i32,
        progress: &Progress,
    ) -> Result<Vec<Layer>, Interrupted> {
        let mut layers = Vec::new();
        let mut arising = FxHashMap::from_iter([(start, need..need + 1)]);
        while !arising.is_empty() {
            let unfinished =
                arising.drain().filter(|(position, _)| !position.mover.open.is_empty());
            let mut layer: Vec<_> = unfinished
                .map(|(position, needs)| (position, self.in_doubt(position, needs)))
                .collect();
            // Neighbors lead to the same positions, which are then still in the cache.
            layer.sort_unstable_by_key(|&(position, _)| position);
            for (position, needs) in layer.iter().filter(|(_, needs)| !needs.is_empty()) {
                progress.cancel.check()?;
                for entry in telling_entries(self.rules, position.mover) {
                    let (gain, next) = position.mover.after(self.rules, entry);
                    let (start, end) = (needs.start - gain as i32, needs.end - gain as i32);
                    let after =
                        if position.rival.is_some() { 1 - end..1 - start } else { start..end };
                    let known = arising.entry(position.after(next)).or_insert(after.clone());
                    *known = known.start.min(after.start)..known.end.max(after.end);
                }
            }
            layers.push(layer);
        }
        Ok(layers)
    }

    /// Gives the needs in doubt. If none is, the range is empty, with all the sure ones below it.
    fn in_doubt(&self, Position { mover, rival }: Position, needs: Range<i32>) -> Range<i32> {
        let last = self.at_end.needs();
        let start =
            needs.start.max(last.start - rival.map_or(0, |rival| most_to_come(self.rules, rival)));
        start..needs.end.min(last.end + most_to_come(self.rules, mover)).max(start)
    }
}

/// The lanes are sixteen needs in a row, all at one position.
struct NeedLanes<'a> {
    chances: &'a Chances,
    position: Position,
    first_need: i32,
    /// Each entry has a gain, a stage and a curve. The kernel asks for the same entries in the same
    /// order each time, so they are looked up only for the first sixteen needs.
    outcomes: Vec<(i32, Stage, &'a Curve)>,
    asked: usize,
}

impl Worth<f32, LANES> for NeedLanes<'_> {
    #[inline(always)]
    fn of(&mut self, category: Category, points: u8, is_joker: bool) -> [f32; LANES] {
        if self.asked == self.outcomes.len() {
            let stage = self.position.mover;
            let (gain, next) =
                stage.after(self.chances.rules, stage.entry(category, points, is_joker));
            let curve = match self.outcomes.last() {
                Some(&(_, before, curve)) if before == next => curve,
                _ => self.chances.curve(self.position.after(next)),
            };
            self.outcomes.push((gain as i32, next, curve));
        }
        let (gain, _, curve) = self.outcomes[self.asked];
        self.asked += 1;
        curve.lanes_from(self.first_need - gain)
    }
}
