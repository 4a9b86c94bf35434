//! Boxes, dice and rules that come from outside the engine are checked here.

use std::num::NonZeroU8;

use super::Category::{self, *};
use super::dice::{DICE, FACES};
use super::error::{Result, YahtzeeError};
use super::{Dice, Rules, Variant};

impl Category {
    /// Reads a name or a nickname. Case, spaces, hyphens and underscores do not matter.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let squeeze = |name: &str| name.to_lowercase().replace([' ', '-', '_', '.'], "");
        let typed = squeeze(text);
        let is_meant = |category: &Self| {
            squeeze(category.name()) == typed || category.nicknames().contains(&typed.as_str())
        };
        Self::all().find(is_meant).ok_or_else(|| YahtzeeError::UnknownBox(text.into()))
    }

    /// Gives what else people call the box, without hyphens.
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
}

impl Dice {
    /// Reads `11456` or `1 1 4 5 6`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut dice = Self::NONE;
        for c in text.chars().filter(|&c| !c.is_whitespace() && c != ',') {
            let face = c.to_digit(10).map(|face| face as u8).filter(|face| FACES.contains(face));
            let face = face.ok_or_else(|| YahtzeeError::NotAFace(c.into()))?;
            if dice.len() == DICE {
                return Err(YahtzeeError::MoreThanFiveDice(text.into()));
            }
            dice = dice.with(face);
        }
        Ok(dice)
    }

    pub fn from_faces(faces: [u8; DICE]) -> Result<Self> {
        match faces.iter().find(|face| !FACES.contains(face)) {
            Some(face) => Err(YahtzeeError::NotAFace(face.to_string())),
            None => Ok(faces.into_iter().collect()),
        }
    }
}

impl Rules {
    pub fn new(variant: Variant, max_yahtzees: Option<NonZeroU8>) -> Result<Self> {
        let rules = Self { variant, max_yahtzees };
        if max_yahtzees.is_some() && !rules.has_jokers() {
            return Err(YahtzeeError::NoBonusToCap(variant));
        }
        Ok(rules)
    }
}
