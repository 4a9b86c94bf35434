//! The boxes of a score card.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::error::{Result, YahtzeeError};

/// A box of a Yahtzee card. They are ordered as on the card, and display as commands spell them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Category {
    /// The sum of the ones.
    Ones,
    /// The sum of the twos.
    Twos,
    /// The sum of the threes.
    Threes,
    /// The sum of the fours.
    Fours,
    /// The sum of the fives.
    Fives,
    /// The sum of the sixes.
    Sixes,
    /// Only in Yatzy.
    OnePair,
    /// Only in Yatzy.
    TwoPairs,
    /// Three alike or more.
    ThreeKind,
    /// Four alike or more.
    FourKind,
    /// Three of one face and two of another.
    FullHouse,
    /// Four in a row, or in Yatzy 1 to 5.
    SmallStraight,
    /// Five in a row, or in Yatzy 2 to 6.
    LargeStraight,
    /// Five alike.
    Yahtzee,
    /// The sum of any dice.
    Chance,
}

use Category::*;

impl Category {
    pub(super) const COUNT: usize = Self::VARIANTS.len();

    /// Every box that any [`Variant`](super::Variant) has, in the order of the card.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Case, spaces, hyphens and underscores do not matter.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let squeeze = |name: &str| name.to_lowercase().replace([' ', '-', '_', '.'], "");
        let typed = squeeze(text);
        let is_meant = |category: &Self| {
            squeeze(category.name()) == typed || category.nicknames().contains(&typed.as_str())
        };
        Self::all().find(is_meant).ok_or_else(|| YahtzeeError::UnknownBox(text.into()))
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// What else people call it, without hyphens.
    fn nicknames(self) -> &'static [&'static str] {
        match self {
            Ones => &["1", "1s", "one", "aces", "ace"],
            Twos => &["2", "2s", "two", "deuces"],
            Threes => &["3", "3s", "three"],
            Fours => &["4", "4s", "four"],
            Fives => &["5", "5s", "five"],
            Sixes => &["6", "6s", "six"],
            OnePair => &["pair", "1pair", "1p"],
            TwoPairs => &["twopair", "2pair", "2pairs", "2p"],
            ThreeKind => {
                &["threeofakind", "threeofkind", "3ofakind", "3kind", "3k", "3oak", "trips"]
            }
            FourKind => &["fourofakind", "fourofkind", "4ofakind", "4kind", "4k", "4oak", "quads"],
            FullHouse => &["fh", "house", "full"],
            SmallStraight => &["ss", "small", "smstraight", "lowstraight", "shortstraight"],
            LargeStraight => {
                &["ls", "large", "lgstraight", "highstraight", "bigstraight", "longstraight"]
            }
            Yahtzee => {
                &["y", "yatzy", "yahtzy", "yatzee", "fiveofakind", "fivekind", "5kind", "5k"]
            }
            Chance => &["c", "ch"],
        }
    }

    /// The face that an upper box counts.
    pub(crate) fn face(self) -> Option<u8> {
        (self <= Sixes).then_some(self as u8 + 1)
    }

    pub(super) fn of_face(face: u8) -> Self {
        Self::VARIANTS[usize::from(face - 1)]
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some of the boxes, a bit for each.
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

    /// Different for each set, and no larger than that of any set that holds it.
    pub(super) fn number(self) -> usize {
        self.0.into()
    }

    /// In the order of their numbers, from the empty set.
    pub(super) fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).filter(move |bits| bits & !self.0 == 0).map(Self)
    }

    /// In the order of the card.
    pub fn iter(self) -> impl Iterator<Item = Category> + Clone {
        let rests = std::iter::successors(Some(self.0), |bits| Some(bits & bits.checked_sub(1)?));
        rests.map_while(|bits| Category::VARIANTS.get(bits.trailing_zeros() as usize).copied())
    }
}

impl FromIterator<Category> for Categories {
    fn from_iter<I: IntoIterator<Item = Category>>(categories: I) -> Self {
        Self(categories.into_iter().fold(0, |bits, category| bits | 1 << category as u8))
    }
}
