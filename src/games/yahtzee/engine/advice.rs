//! The coach: every legal move, and what it costs.

use super::handfuls;
use super::solver::{Averages, Chances};
use super::turn_plan::{TIE, TurnPlan};
use super::{Card, Move, Roll};
use crate::cancel::Interrupted;
use crate::progress::Progress;

/// Values are expected final totals, or for a target the chances of reaching it.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    pub value: f64,
    /// Best first. Empty with no dice on the table.
    pub moves: Vec<RankedMove>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RankedMove {
    pub play: Move,
    pub value: f64,
    /// 0 for a move that is tied with the best.
    pub loss: f64,
}

impl Advice {
    pub fn for_average(card: &Card, roll: Option<Roll>) -> Self {
        let total = f64::from(card.total());
        if card.open().is_empty() {
            return Self { value: total, moves: Vec::new() };
        }
        let mut advice =
            Self::from_plan(&Averages::of(card.rules()).plan(card.stage()), roll, total);
        // A stable sort, so that tied moves stay in the order that settles ties.
        advice.moves.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        advice
    }

    /// Moves with the same chance, as when all are sure or hopeless, go by their average.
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
        let chances = Chances::of(card.rules(), card.stage(), need, progress)?;
        let mut advice = Self::from_plan(&chances.plan(card.stage(), need), roll, 0.0);
        if roll.is_some() {
            let by_average = Self::for_average(card, roll).moves;
            advice.moves.sort_by_key(|ranked| {
                by_average.iter().position(|other| other.play == ranked.play)
            });
            // Differences this small are only rounding.
            let settled = |value: f64| {
                if value >= advice.value * (1.0 - 1e-5) { advice.value } else { value }
            };
            advice.moves.sort_by(|a, b| settled(b.value).total_cmp(&settled(a.value)));
        }
        Ok(advice)
    }

    fn from_plan(plan: &TurnPlan, roll: Option<Roll>, so_far: f64) -> Self {
        let Some(Roll { dice, rolls_left, .. }) = roll else {
            return Self { value: so_far + plan.start(), moves: Vec::new() };
        };
        let best = plan.roll(dice, rolls_left);
        let moves =
            plan.choices(handfuls::number(dice), rolls_left).map(|(choice, worth)| RankedMove {
                play: choice.into(),
                value: so_far + worth,
                loss: if worth >= best - TIE { 0.0 } else { best - worth },
            });
        Self { value: so_far + best, moves: moves.collect() }
    }
}
