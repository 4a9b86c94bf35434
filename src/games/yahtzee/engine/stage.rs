//! A stage is as much of a card as matters to the rest of the game.

use super::rules::{UPPER_TARGET, YAHTZEE_BONUS, YAHTZEE_POINTS};
use super::{Categories, Category, Dice, Rules};

/// An entry is what one turn writes on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Entry {
    pub category: Category,
    pub points: u8,
    pub earns_bonus: bool,
}

impl Entry {
    pub fn yahtzee_bonus(self) -> u32 {
        if self.earns_bonus { YAHTZEE_BONUS } else { 0 }
    }
}

/// An entry reads as "25 in full-house".
impl std::fmt::Display for Entry {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let bonus = if self.earns_bonus { " and a Yahtzee bonus of 100" } else { "" };
        write!(f, "{} in {}{bonus}", self.points, self.category)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stage {
    pub open: Categories,
    /// The upper subtotal is counted no further than the bonus needs.
    pub upper: u8,
    /// So many more Yahtzees would earn a bonus: none without a 50, and at most one a turn.
    pub bonuses_left: u8,
}

impl Stage {
    pub fn new(open: Categories, upper: u8, bonuses_left: u8) -> Self {
        let bonuses_left = bonuses_left.min(open.len() as u8);
        Self { open, upper: upper.min(UPPER_TARGET), bonuses_left }
    }

    /// Gives every entry that five dice allow, in the order of the card.
    pub fn options(self, rules: Rules, dice: Dice) -> impl Iterator<Item = Entry> + use<> {
        let is_joker = rules.joker(self.open, dice).is_some();
        let choices = rules.choices(self.open, dice);
        choices.map(move |(category, points)| self.entry(category, points, is_joker))
    }

    #[inline(always)]
    pub fn entry(self, category: Category, points: u8, is_joker: bool) -> Entry {
        Entry { category, points, earns_bonus: is_joker && self.bonuses_left > 0 }
    }

    /// Gives what the entry adds to the total, with both kinds of bonus, and the stage after it.
    #[inline]
    pub fn after(self, rules: Rules, entry: Entry) -> (u32, Self) {
        let upper = self.upper + if entry.category.face().is_some() { entry.points } else { 0 };
        let reaches_target = self.upper < UPPER_TARGET && upper >= UPPER_TARGET;
        let upper_bonus = if reaches_target { rules.upper_bonus() } else { 0 };
        let bonuses_left = match (entry.category, entry.points) {
            (Category::Yahtzee, YAHTZEE_POINTS) => rules.max_bonuses(),
            _ => self.bonuses_left - u8::from(entry.earns_bonus),
        };
        let next = Self::new(self.open.without(entry.category), upper, bonuses_left);
        (u32::from(entry.points) + upper_bonus + entry.yahtzee_bonus(), next)
    }
}
