//! A card holds one player's scores.

use itertools::Itertools;

use super::error::{Result, YahtzeeError};
use super::rules::{UPPER_TARGET, YAHTZEE_BONUS, YAHTZEE_POINTS};
use super::{Categories, Category, Dice, Entry, Rules, Stage, handfuls};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Card {
    rules: Rules,
    boxes: [Option<u8>; Category::COUNT],
    open: Categories,
    bonuses: u8,
}

impl Card {
    pub fn new(rules: Rules) -> Self {
        Self { rules, boxes: [None; Category::COUNT], open: rules.categories(), bonuses: 0 }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn points(&self, category: Category) -> Option<u8> {
        self.boxes[category as usize]
    }

    pub fn open(&self) -> Categories {
        self.open
    }

    pub fn filled(&self) -> usize {
        self.boxes.iter().flatten().count()
    }

    pub(super) fn stage(&self) -> Stage {
        let bonuses_left = match self.points(Category::Yahtzee) {
            Some(YAHTZEE_POINTS) => self.rules.max_bonuses() - self.bonuses,
            _ => 0,
        };
        Stage::new(self.open, self.upper() as u8, bonuses_left)
    }

    pub fn is_joker(&self, dice: Dice) -> bool {
        self.rules.joker(self.open, dice).is_some()
    }

    /// Gives every entry that five dice allow, in the order of the card.
    pub fn options(&self, dice: Dice) -> impl Iterator<Item = Entry> + use<> {
        self.stage().options(self.rules, dice)
    }

    /// Gives what the dice write in a box, or why they may not go there.
    pub(super) fn entry(&self, category: Category, dice: Dice) -> Result<Entry> {
        self.check_open(category)?;
        self.options(dice).find(|entry| entry.category == category).ok_or_else(|| {
            let allowed = self.options(dice).map(|entry| entry.category).collect();
            YahtzeeError::MisplacedJoker { dice, allowed }
        })
    }

    pub(super) fn check_open(&self, category: Category) -> Result<()> {
        let open = self.open;
        match self.points(category) {
            _ if open.has(category) => Ok(()),
            Some(points) => {
                let has_bonus_elsewhere =
                    category == Category::Yahtzee && self.stage().bonuses_left > 0;
                Err(YahtzeeError::BoxFilled { category, points, open, has_bonus_elsewhere })
            }
            None => Err(YahtzeeError::BoxNotInRules { category, open }),
        }
    }

    /// Gives what the box scores, if that does not depend on the faces.
    pub fn fixed_points(&self, category: Category) -> Option<u8> {
        let scores = handfuls::scores(self.rules, category).iter();
        scores.map(|&(points, _)| points).filter(|&points| points > 0).exactly_one().ok()
    }

    /// `entry` is one that this card offered.
    pub(super) fn with(mut self, entry: Entry) -> Self {
        self.boxes[entry.category as usize] = Some(entry.points);
        self.open = self.open.without(entry.category);
        self.bonuses += u8::from(entry.earns_bonus);
        self
    }

    pub fn upper(&self) -> u32 {
        self.boxes[..6].iter().flatten().map(|&points| u32::from(points)).sum()
    }

    pub fn upper_bonus(&self) -> u32 {
        if self.upper() >= UPPER_TARGET.into() { self.rules.upper_bonus() } else { 0 }
    }

    pub fn upper_total(&self) -> u32 {
        self.upper() + self.upper_bonus()
    }

    pub fn bonuses(&self) -> u8 {
        self.bonuses
    }

    pub fn yahtzee_bonus(&self) -> u32 {
        u32::from(self.bonuses) * YAHTZEE_BONUS
    }

    /// Gives the lower subtotal, which includes the Yahtzee bonus.
    pub fn lower(&self) -> u32 {
        self.boxes[6..].iter().flatten().map(|&points| u32::from(points)).sum::<u32>()
            + self.yahtzee_bonus()
    }

    pub fn total(&self) -> u32 {
        self.upper_total() + self.lower()
    }
}
