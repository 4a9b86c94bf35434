//! Cards filled in by hand, and points written down without their dice.

use super::error::{BonusLimit, Result, YahtzeeError};
use super::handfuls::{self, HANDFULS, YAHTZEES};
use super::rules::YAHTZEE_POINTS;
use super::{Card, Category, Dice, Entry, Rules};

impl Card {
    /// Refuses a card that no game could give.
    pub fn filled_in(rules: Rules, boxes: &[(Category, u64)], bonuses: u64) -> Result<Self> {
        let blank = Self::new(rules);
        let mut entries = Vec::new();
        for &(category, points) in boxes {
            // Jokers bring no points that other dice do not.
            entries.push(blank.entry_for_points(category, points, None)?);
            if entries[..entries.len() - 1].iter().any(|earlier| earlier.category == category) {
                return Err(YahtzeeError::FilledTwice(category));
            }
        }
        let card_of = |entries: &mut dyn Iterator<Item = &Entry>| {
            entries.fold(blank, |card, &entry| card.with(entry))
        };
        let fifty = entries
            .iter()
            .find(|entry| (entry.category, entry.points) == (Category::Yahtzee, YAHTZEE_POINTS));
        // A joker came at the earliest right after the 50, and at the latest after all the rest.
        let may_be_joker = |entry: &&Entry| {
            let earliest = card_of(&mut fifty.into_iter());
            let latest = card_of(&mut entries.iter().filter(|other| other != entry));
            let bonus = Entry { earns_bonus: true, ..**entry };
            [earliest, latest].iter().any(|card| {
                HANDFULS.dice[YAHTZEES]
                    .iter()
                    .any(|&dice| card.options(dice).any(|option| option == bonus))
            })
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

    /// The entry for `points` in a box, if some dice give it. Unless `earns_bonus` says, there is
    /// a Yahtzee bonus only where no other dice give these points.
    pub(super) fn entry_for_points(
        &self,
        category: Category,
        points: u64,
        earns_bonus: Option<bool>,
    ) -> Result<Entry> {
        self.check_open(category)?;
        let mut possible: Vec<_> = handfuls::rolls()
            .iter()
            .flat_map(|&dice| self.options(dice))
            .filter(|entry| entry.category == category)
            .collect();
        possible.sort_unstable();
        possible.dedup();
        let mut fitting =
            possible.iter().filter(|entry| u64::from(entry.points) == points).peekable();
        if fitting.peek().is_none() {
            let mut possible: Vec<_> = possible.iter().map(|entry| entry.points).collect();
            possible.dedup();
            let joker = self.why_no_joker_gives(category, points).map(Box::new);
            return Err(YahtzeeError::ImpossiblePoints { category, points, possible, joker });
        }
        let is_as_stated =
            |entry: &&Entry| earns_bonus.is_none_or(|stated| entry.earns_bonus == stated);
        let is_claimed = earns_bonus == Some(true);
        fitting.find(is_as_stated).copied().ok_or(YahtzeeError::WrongBonus {
            category,
            points,
            is_claimed,
        })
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
