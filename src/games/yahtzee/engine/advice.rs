//! The coach ranks every legal move by what it costs.

use super::handfuls;
use super::solver::{Averages, Chances};
use super::turn_plan::{Choice, TIE, TurnPlan};
use super::{Card, Move, Roll};
use crate::work::cancel::Interrupted;
use crate::work::progress::Progress;

/// Values are expected final totals, or the chances of reaching a goal.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    pub value: f64,
    /// The best move comes first. There are none with no dice on the table.
    pub moves: Vec<RankedMove>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RankedMove {
    pub play: Move,
    pub value: f64,
    /// The loss is 0 for a move that is tied with the best.
    pub loss: f64,
}

impl Advice {
    pub fn for_average(card: &Card, roll: Option<Roll>) -> Self {
        if card.open().is_empty() {
            return Self { value: card.total().into(), moves: Vec::new() };
        }
        Coach::for_average(card).advice(roll)
    }

    pub fn for_target(
        card: &Card,
        roll: Option<Roll>,
        target: u16,
        progress: &Progress,
    ) -> Result<Self, Interrupted> {
        let need = i32::from(target) - card.total() as i32;
        if card.open().is_empty() {
            return Ok(Self { value: f64::from(need <= 0), moves: Vec::new() });
        }
        let chances = Chances::of_target(card.rules(), card.stage(), need, progress)?;
        Ok(Coach::for_chances(card, chances.plan(card.stage(), None, need), 0.0).advice(roll))
    }
}

/// A coach advises on any dice of one turn.
pub(super) struct Coach {
    /// The worths of this plan are the points to come.
    averages: TurnPlan,
    total: f64,
    goal: Option<Goal>,
}

/// A goal is something other than the average to play for.
struct Goal {
    chances: TurnPlan,
    /// Beside its share of each chance, this much may be rounding.
    noise: f64,
}

impl Goal {
    /// Gives the least chance that is as good as the best one.
    fn good_enough(&self, roll: Roll) -> f64 {
        self.chances.roll(roll.dice, roll.rolls_left) * (1.0 - 1e-5) - self.noise
    }
}

impl Coach {
    /// `card` has an open box.
    pub fn for_average(card: &Card) -> Self {
        let averages = Averages::of(card.rules()).plan(card.stage());
        Self { averages, total: card.total().into(), goal: None }
    }

    /// Moves with the same chance, as when all are sure or hopeless, go by their average.
    pub fn for_chances(card: &Card, chances: TurnPlan, noise: f64) -> Self {
        Self { goal: Some(Goal { chances, noise }), ..Self::for_average(card) }
    }

    pub fn advice(&self, roll: Option<Roll>) -> Advice {
        let mut by_average = ranked(&self.averages, roll, self.total);
        // A stable sort, so that tied moves stay in the order that settles ties.
        by_average.moves.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        let Some(goal) = &self.goal else { return by_average };
        let mut advice = ranked(&goal.chances, roll, 0.0);
        if let Some(roll) = roll {
            let place = |ranked: &RankedMove| {
                by_average.moves.iter().position(|other| other.play == ranked.play)
            };
            advice.moves.sort_by_cached_key(place);
            let (best, good_enough) = (advice.value, goal.good_enough(roll));
            // A tie in points would swallow the whole of a long shot's chance.
            for ranked in &mut advice.moves {
                ranked.loss = if ranked.value >= good_enough { 0.0 } else { best - ranked.value };
            }
            let settled = |ranked: &RankedMove| ranked.value.min(good_enough);
            advice.moves.sort_by(|a, b| settled(b).total_cmp(&settled(a)));
        }
        advice
    }

    /// Gives the first move of the [`advice`](Self::advice), without ranking the others.
    pub fn choose(&self, roll: Roll) -> Choice {
        let (dice, rolls_left) = (handfuls::number(roll.dice), roll.rolls_left);
        let Some(goal) = &self.goal else { return self.averages.choose(dice, rolls_left) };
        let (good_enough, best_average) =
            (goal.good_enough(roll), self.averages.roll(roll.dice, rolls_left));
        let choices =
            goal.chances.choices(dice, rolls_left).zip(self.averages.choices(dice, rolls_left));
        let good = choices
            .filter(|((_, chance), _)| *chance >= good_enough)
            .map(|(_, by_average)| by_average);
        let chosen =
            good.min_by(|a, b| loss(best_average, a.1).total_cmp(&loss(best_average, b.1)));
        chosen.expect("the best choice is good enough").0
    }
}

fn loss(best: f64, worth: f64) -> f64 {
    if worth >= best - TIE { 0.0 } else { best - worth }
}

/// The moves are in the order that settles ties.
fn ranked(plan: &TurnPlan, roll: Option<Roll>, so_far: f64) -> Advice {
    let Some(Roll { dice, rolls_left, .. }) = roll else {
        return Advice { value: so_far + plan.start(), moves: Vec::new() };
    };
    let best = plan.roll(dice, rolls_left);
    let moves = plan.choices(handfuls::number(dice), rolls_left).map(|(choice, worth)| {
        RankedMove { play: choice.into(), value: so_far + worth, loss: loss(best, worth) }
    });
    Advice { value: so_far + best, moves: moves.collect() }
}
