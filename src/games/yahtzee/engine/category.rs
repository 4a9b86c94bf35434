//! A score card's boxes are called categories.

use strum::{Display, IntoStaticStr, VariantArray};

/// A category is a box of a Yahtzee card. Categories are ordered as on the card, and display as
/// commands spell them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Category {
    /// This box scores the sum of the ones.
    Ones,
    /// This box scores the sum of the twos.
    Twos,
    /// This box scores the sum of the threes.
    Threes,
    /// This box scores the sum of the fours.
    Fours,
    /// This box scores the sum of the fives.
    Fives,
    /// This box scores the sum of the sixes.
    Sixes,
    /// This box takes two dice alike, and only Yatzy has it.
    OnePair,
    /// This box takes two different pairs, and only Yatzy has it.
    TwoPairs,
    /// This box takes three alike or more.
    ThreeKind,
    /// This box takes four alike or more.
    FourKind,
    /// This box takes three of one face and two of another.
    FullHouse,
    /// This box takes four in a row, or in Yatzy 1 to 5.
    SmallStraight,
    /// This box takes five in a row, or in Yatzy 2 to 6.
    LargeStraight,
    /// This box takes five alike.
    Yahtzee,
    /// This box scores the sum of any dice.
    Chance,
}

impl Category {
    pub(super) const COUNT: usize = Self::VARIANTS.len();

    /// Gives every box that any [`Variant`](super::Variant) has, in the order of the card.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Gives the face that an upper box counts.
    pub(crate) fn face(self) -> Option<u8> {
        (self <= Self::Sixes).then_some(self as u8 + 1)
    }
}

/// A set of boxes has a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Categories(u16);

impl Categories {
    pub const UPPER: Self = Self(0b11_1111);

    pub fn has(self, category: Category) -> bool {
        self.0 >> category as u8 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn minus(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(super) fn only(category: Category) -> Self {
        Self(1 << category as u8)
    }

    pub(super) fn with(self, category: Category) -> Self {
        Self(self.0 | Self::only(category).0)
    }

    pub(super) fn without(self, category: Category) -> Self {
        self.minus(Self::only(category))
    }

    pub(super) fn upper(self) -> Self {
        Self(self.0 & Self::UPPER.0)
    }

    /// Gives a number that differs for each set, and is no larger than that of any superset.
    pub(super) fn number(self) -> usize {
        self.0.into()
    }

    /// Gives the subsets in the order of their numbers, from the empty set.
    pub(super) fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).filter(move |bits| bits & !self.0 == 0).map(Self)
    }

    /// Gives the boxes in the order of the card.
    pub fn iter(self) -> impl Iterator<Item = Category> + Clone {
        let rests = std::iter::successors(Some(self.0), |bits| Some(bits & bits.checked_sub(1)?));
        rests.map_while(|bits| Category::VARIANTS.get(bits.trailing_zeros() as usize).copied())
    }
}

impl FromIterator<Category> for Categories {
    fn from_iter<I: IntoIterator<Item = Category>>(categories: I) -> Self {
        categories.into_iter().fold(Self::default(), Self::with)
    }
}
