//! The computer players.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::dice::FACES;
use super::game::ROLLS_IN_A_TURN;
use super::handfuls::{self, HANDFULS};
use super::rules::UPPER_TARGET;
use super::solver::Averages;
use super::stage::Stage;
use super::turn_plan::{Choice, TurnPlan};
use super::{Card, Category, Dice, Entry, Rules, Variant};
use crate::chance::Stream;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Level {
    /// Chases whatever it has most of, and takes the most points.
    Easy,
    /// Plays each turn for the most points above what the box usually brings.
    Medium,
    /// Plays for the best average over the whole game.
    #[default]
    Perfect,
}

impl Level {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Solves the game if that is needed.
    pub fn strategy(self, rules: Rules) -> Strategy {
        Strategy(match self {
            Self::Easy => Method::Chase,
            Self::Medium => Method::OneTurn,
            Self::Perfect => Method::WholeGame(Averages::of(rules)),
        })
    }
}

/// A level with all that it needs to play.
pub(crate) struct Strategy(Method);

enum Method {
    Chase,
    OneTurn,
    WholeGame(Arc<Averages>),
}

impl Strategy {
    /// How it will answer any dice and rolls left in the next turn of `card`.
    pub(super) fn for_turn(&self, card: Card) -> impl Fn(Dice, u8) -> Choice {
        let (rules, stage) = (card.rules(), card.stage());
        let plan = match &self.0 {
            Method::Chase => None,
            Method::OneTurn => {
                Some(TurnPlan::new(rules, stage, |entry| above_usual(rules, stage, entry)))
            }
            Method::WholeGame(averages) => Some(averages.plan(stage)),
        };
        move |dice, rolls_left| match &plan {
            Some(plan) => plan.choose(handfuls::number(dice), rolls_left),
            None => chase(&card, dice, rolls_left),
        }
    }

    /// The final total of a solitaire game.
    pub fn play_alone(&self, rules: Rules, chance: &mut Stream) -> u32 {
        let mut card = Card::new(rules);
        while !card.open().is_empty() {
            let (choose, mut kept) = (self.for_turn(card), Dice::NONE);
            for rolls_left in (0..ROLLS_IN_A_TURN).rev() {
                match choose(kept.fill(chance), rolls_left) {
                    Choice::Keep(keep) => kept = HANDFULS.dice[keep],
                    Choice::Score(entry) => {
                        card = card.with(entry);
                        break;
                    }
                }
            }
        }
        card.total()
    }
}

fn chase(card: &Card, dice: Dice, rolls_left: u8) -> Choice {
    const TOO_GOOD_TO_RISK: u8 = 25;
    let richest = card
        .options(dice)
        .min_by_key(|entry| std::cmp::Reverse(entry.points))
        .expect("a card in play has an open box");
    let face = FACES.max_by_key(|&face| dice.count(face)).unwrap_or(1);
    if rolls_left == 0 || richest.points >= TOO_GOOD_TO_RISK || dice.count(face) == 5 {
        return Choice::Score(richest);
    }
    Choice::Keep(handfuls::number(
        (0..dice.count(face)).fold(Dice::NONE, |kept, _| kept.with(face)),
    ))
}

/// An entry's points, less what its box would usually bring later.
fn above_usual(rules: Rules, stage: Stage, entry: Entry) -> f64 {
    use Category::*;
    let points = f64::from(entry.points);
    let usual = match (entry.category, rules.variant) {
        (OnePair, _) => 9.0,
        (TwoPairs, _) => 15.0,
        (ThreeKind | FourKind | SmallStraight | LargeStraight, Variant::Yatzy) => 8.0,
        (ThreeKind, _) => 18.0,
        (FourKind, _) => 10.0,
        (FullHouse, _) => 17.0,
        (SmallStraight, _) => 25.0,
        (LargeStraight, _) => 24.0,
        (Yahtzee, _) => 12.0,
        (Chance, _) => 22.0,
        (upper, _) => 2.2 * f64::from(upper.face().unwrap_or(0)),
    };
    // Three of each face just make the upper bonus.
    let toward_bonus = match entry.category.face() {
        Some(face) if stage.upper < UPPER_TARGET => 0.7 * (points - 2.6 * f64::from(face)),
        _ => 0.0,
    };
    points + f64::from(entry.yahtzee_bonus()) - usual + toward_bonus
}
