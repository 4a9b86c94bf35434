//! The computer players.

use super::dice::DICE;
use super::rules::UPPER_TARGET;
use super::turn_plan::TurnPlan;
use super::{Card, Category, Dice, Entry, Move, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Level {
    /// Plays each turn for the most points above what the box usually brings.
    #[default]
    Medium,
}

impl Level {
    pub const ALL: [Self; 1] = [Self::Medium];

    pub fn name(self) -> &'static str {
        "medium"
    }

    pub(super) fn choose(self, card: &Card, dice: Dice, rolls_left: u8) -> Move {
        let best_entry =
            |dice| card.options(dice).max_by(|a, b| worth(card, *a).total_cmp(&worth(card, *b)));
        let entry = best_entry(dice).expect("a card in play has an open box");
        let mut best = (worth(card, entry), Move::Score(entry.category));
        if rolls_left > 0 {
            let plan =
                TurnPlan::new(|dice| best_entry(dice).map_or(0.0, |entry| worth(card, entry)));
            for kept in dice.subsets().into_iter().filter(|kept| kept.len() < DICE) {
                if plan.keep(kept, rolls_left) > best.0 {
                    best = (plan.keep(kept, rolls_left), Move::Keep(kept));
                }
            }
        }
        best.1
    }
}

/// An entry's points, less what its box would usually bring later.
fn worth(card: &Card, entry: Entry) -> f64 {
    use Category::*;
    let points = f64::from(entry.points);
    let usual = match (entry.category, card.rules().variant) {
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
        Some(face) if card.upper() < UPPER_TARGET => 0.7 * (points - 2.6 * f64::from(face)),
        _ => 0.0,
    };
    points + f64::from(entry.yahtzee_bonus()) - usual + toward_bonus
}
