//! The computer plays at four levels.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::advice::Coach;
use super::dice::FACES;
use super::handfuls;
use super::rules::UPPER_TARGET;
use super::turn_plan::{Choice, TurnPlan};
use super::{Card, Category, Dice, Entry, Move, Outlook, Roll, Rules, Stage, Standings, Variant};
use crate::work::cancel::{Cancel, Interrupted};
use crate::work::progress::Progress;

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
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Level {
    /// This level chases whatever it has most of, and takes the most points.
    Easy,
    /// This level plays each turn for the most points above what the box usually brings.
    Medium,
    /// This level plays for the best average over the whole game.
    #[default]
    Perfect,
    /// This level plays to win, or when alone for the best average.
    Champion,
}

impl Level {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Gives the level's answers to any dice in the next turn, and solves the game if it must.
    pub fn for_turn(self, standings: &Standings, cancel: &Cancel) -> Result<Policy, Interrupted> {
        let card = standings.card();
        let (rules, stage) = (card.rules(), card.stage());
        let to_win = if self == Self::Champion && standings.cards().len() > 1 {
            Outlook::of(standings, &Progress::hidden(cancel.clone()))?.coach
        } else {
            None
        };
        let worth = |entry| above_usual(rules, stage, entry);
        Ok(Policy(match self {
            Self::Easy => Method::Chase(*card),
            Self::Medium => Method::OneTurn(TurnPlan::new(rules, stage, worth)),
            Self::Perfect | Self::Champion => {
                Method::Coached(to_win.unwrap_or_else(|| Coach::for_average(card)).into())
            }
        }))
    }
}

/// A policy holds a level's moves for one turn.
pub(crate) struct Policy(Method);

enum Method {
    Chase(Card),
    OneTurn(TurnPlan),
    Coached(Box<Coach>),
}

impl Policy {
    pub fn choose(&self, roll: Roll) -> Move {
        self.choice(roll).into()
    }

    pub(super) fn choice(&self, roll: Roll) -> Choice {
        match &self.0 {
            Method::Chase(card) => chase(card, roll.dice, roll.rolls_left),
            Method::OneTurn(plan) => plan.choose(handfuls::number(roll.dice), roll.rolls_left),
            Method::Coached(coach) => coach.choose(roll),
        }
    }
}

fn chase(card: &Card, dice: Dice, rolls_left: u8) -> Choice {
    const TOO_GOOD_TO_RISK: u8 = 25;
    let richest = card.options(dice).min_by_key(|entry| std::cmp::Reverse(entry.points));
    let richest = richest.expect("a card in play has an open box");
    let face = FACES.max_by_key(|&face| dice.count(face)).unwrap_or(1);
    if rolls_left == 0 || richest.points >= TOO_GOOD_TO_RISK || dice.count(face) == 5 {
        return Choice::Score(richest);
    }
    Choice::Keep(handfuls::number(dice.faces().filter(|&other| other == face).collect()))
}

/// Gives an entry's points, less what its box would usually bring later.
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
    // Three of each face make the upper bonus, so a little under three counts as par.
    let toward_bonus = match entry.category.face() {
        Some(face) if stage.upper < UPPER_TARGET => 0.7 * (points - 2.6 * f64::from(face)),
        _ => 0.0,
    };
    points + f64::from(entry.yahtzee_bonus()) - usual + toward_bonus
}
