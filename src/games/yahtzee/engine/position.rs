//! Cards can be filled in by hand, and points written down without their dice.

use itertools::{Itertools, iproduct};

use super::error::{BonusLimit, Result, YahtzeeError};
use super::handfuls::{HANDFULS, ROLLS, YAHTZEES};
use super::rules::YAHTZEE_POINTS;
use super::{Card, Category, Dice, Entry, Rules};

impl Card {
    /// Refuses a card that no game could give.
    pub fn filled_in(rules: Rules, boxes: &[(Category, u64)], bonuses: u64) -> Result<Self> {
        let blank = Self::new(rules);
        let mut entries = Vec::<Entry>::new();
        for &(category, points) in boxes {
            // Jokers bring no points that other dice do not.
            let entry = blank.entry_for_points(category, points, None)?;
            if entries.iter().any(|earlier| earlier.category == category) {
                return Err(YahtzeeError::FilledTwice(category));
            }
            entries.push(entry);
        }
        let fifty = entries
            .iter()
            .find(|entry| (entry.category, entry.points) == (Category::Yahtzee, YAHTZEE_POINTS));
        // A joker came at the earliest right after the 50, and at the latest after all the rest.
        let earliest = fifty.map_or(blank, |&fifty| blank.with(fifty));
        let may_be_joker = |&&entry: &&Entry| {
            let others = entries.iter().copied().filter(|&other| other != entry);
            let cards = [earliest, others.fold(blank, Self::with)];
            iproduct!(cards, &HANDFULS.dice[YAHTZEES])
                .flat_map(|(card, &dice)| card.options(dice))
                .contains(&Entry { earns_bonus: true, ..entry })
        };
        let jokers: Vec<_> =
            entries.iter().filter(may_be_joker).take(rules.max_bonuses().into()).collect();
        if bonuses > jokers.len() as u64 {
            let limit = match (fifty, rules.max_bonuses()) {
                (_, 0) => BonusLimit::RulesHaveNone,
                (None, _) => BonusLimit::NoFifty,
                (_, most) if bonuses > most.into() => BonusLimit::RulesAllow(most),
                _ => BonusLimit::Jokers(jokers.len()),
            };
            return Err(YahtzeeError::TooManyBonuses { bonuses, limit });
        }
        let earning = &jokers[..bonuses as usize];
        Ok(entries.iter().fold(blank, |card, entry| {
            card.with(Entry { earns_bonus: earning.contains(&entry), ..*entry })
        }))
    }

    /// Gives the entry for `points` in a box, if some dice give it. Unless `earns_bonus` says,
    /// there is a Yahtzee bonus only where no other dice give these points.
    pub(super) fn entry_for_points(
        &self,
        category: Category,
        points: u64,
        earns_bonus: Option<bool>,
    ) -> Result<Entry> {
        self.check_open(category)?;
        let options = HANDFULS.dice[ROLLS].iter().flat_map(|&dice| self.options(dice));
        let possible = options.filter(|entry| entry.category == category).sorted().collect_vec();
        let mut fitting = possible.iter().filter(|entry| u64::from(entry.points) == points);
        if fitting.clone().next().is_none() {
            let possible = possible.iter().map(|entry| entry.points).dedup().collect();
            let joker = self.why_no_joker_gives(category, points).map(Box::new);
            return Err(YahtzeeError::ImpossiblePoints { category, points, possible, joker });
        }
        let stated =
            fitting.find(|entry| earns_bonus.is_none_or(|earns| entry.earns_bonus == earns));
        let is_claimed = earns_bonus == Some(true);
        stated.copied().ok_or(YahtzeeError::WrongBonus { category, points, is_claimed })
    }

    /// Perhaps only five alike give those points, and the joker rule sends them elsewhere.
    fn why_no_joker_gives(&self, category: Category, points: u64) -> Option<YahtzeeError> {
        let gives_them = |&&dice: &&Dice| {
            self.is_joker(dice) && u64::from(self.rules().points(category, dice, false)) == points
        };
        let &dice = HANDFULS.dice[YAHTZEES].iter().find(gives_them)?;
        self.entry(category, dice).err()
    }
}
