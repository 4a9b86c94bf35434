//! A rule set says which boxes there are, what dice score in them, and how jokers work.

use std::num::NonZeroU8;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::Category::{self, *};
use super::dice::FACES;
use super::{Categories, Dice};

pub(super) const ROLLS_IN_A_TURN: u8 = 3;
/// This upper subtotal earns the bonus.
pub(super) const UPPER_TARGET: u8 = 63;
pub(super) const YAHTZEE_POINTS: u8 = 50;
pub(super) const YAHTZEE_BONUS: u32 = 100;

/// A variant is a rule set for Yahtzee.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Variant {
    /// A joker must go in its own upper box while that is open.
    #[default]
    Official,
    /// A joker may go in any box.
    FreeJoker,
    /// There are no jokers and no Yahtzee bonus.
    NoBonus,
    /// This is the Scandinavian game of 15 boxes.
    Yatzy,
}

impl Variant {
    /// Gives every rule set.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub variant: Variant,
    /// So many Yahtzees earn points of their own, counting the 50 and the bonuses.
    pub max_yahtzees: Option<NonZeroU8>,
}

impl Rules {
    pub fn categories(self) -> Categories {
        let is_yatzy = self.variant == Variant::Yatzy;
        Category::all().filter(|each| is_yatzy || !matches!(each, OnePair | TwoPairs)).collect()
    }

    pub fn upper_bonus(self) -> u32 {
        if self.variant == Variant::Yatzy { 50 } else { 35 }
    }

    pub fn has_jokers(self) -> bool {
        matches!(self.variant, Variant::Official | Variant::FreeJoker)
    }

    /// Tells how many Yahtzee bonuses one card can earn.
    pub(super) fn max_bonuses(self) -> u8 {
        const LATER_TURNS: u8 = 12;
        match self.max_yahtzees {
            _ if !self.has_jokers() => 0,
            Some(most) => (most.get() - 1).min(LATER_TURNS),
            None => LATER_TURNS,
        }
    }

    /// Gives the face of five dice that are a joker on a card with these `open` boxes.
    pub(super) fn joker(self, open: Categories, dice: Dice) -> Option<u8> {
        if self.has_jokers() && !open.has(Yahtzee) { dice.highest_with(5) } else { None }
    }

    /// Gives the boxes that five dice may go in, with their points.
    pub(super) fn choices(
        self,
        open: Categories,
        dice: Dice,
    ) -> impl Iterator<Item = (Category, u8)> {
        let own_box = self.joker(open, dice).map(|face| Category::VARIANTS[usize::from(face - 1)]);
        let (lower, is_forced) = (open.minus(Categories::UPPER), self.variant == Variant::Official);
        let allowed = match own_box {
            Some(own) if is_forced && open.has(own) => Categories::only(own),
            Some(_) if is_forced && !lower.is_empty() => lower,
            _ => open,
        };
        let is_wild = own_box.is_some_and(|own| !open.has(own));
        allowed.iter().map(move |category| (category, self.points(category, dice, is_wild)))
    }

    /// Wild dice count as a full house or a straight.
    pub(super) fn points(self, category: Category, dice: Dice, is_wild: bool) -> u8 {
        let has_run =
            |first: u8, length: u8| (first..first + length).all(|face| dice.count(face) > 0);
        let has_exactly = |count| FACES.into_iter().any(|face| dice.count(face) == count);
        let is_full_house = has_exactly(3) && has_exactly(2);
        let alike = |count: u8| dice.highest_with(count).map(|face| face * count);
        let points = match (category, self.variant) {
            (Ones | Twos | Threes | Fours | Fives | Sixes, _) => {
                category.face().map(|face| face * dice.count(face))
            }
            (OnePair, _) => alike(2),
            (TwoPairs, _) => {
                let pairs = FACES.filter(|&face| dice.count(face) >= 2);
                (pairs.clone().count() == 2).then(|| 2 * pairs.sum::<u8>())
            }
            (ThreeKind, Variant::Yatzy) => alike(3),
            (FourKind, Variant::Yatzy) => alike(4),
            (FullHouse, Variant::Yatzy) => is_full_house.then(|| dice.sum()),
            (SmallStraight, Variant::Yatzy) => has_run(1, 5).then_some(15),
            (LargeStraight, Variant::Yatzy) => has_run(2, 5).then_some(20),
            (ThreeKind, _) => alike(3).map(|_| dice.sum()),
            (FourKind, _) => alike(4).map(|_| dice.sum()),
            (FullHouse, _) => (is_wild || is_full_house).then_some(25),
            (SmallStraight, _) => (is_wild || (1..=3).any(|first| has_run(first, 4))).then_some(30),
            (LargeStraight, _) => (is_wild || (1..=2).any(|first| has_run(first, 5))).then_some(40),
            (Yahtzee, _) => alike(5).map(|_| YAHTZEE_POINTS),
            (Chance, _) => Some(dice.sum()),
        };
        points.unwrap_or(0)
    }
}
