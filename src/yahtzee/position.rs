//! Cards filled in by hand, and points written down without their dice.

use super::handfuls::{self, HANDFULS, YAHTZEES};
use super::rules::YAHTZEE_POINTS;
use super::{Card, Category, Dice, Entry, Rules};
use crate::error::{Error, Result};
use crate::phrase::{count, series};

impl Card {
    /// Refuses a card that no game could give.
    pub fn filled_in(rules: Rules, boxes: &[(Category, u64)], bonuses: u64) -> Result<Self> {
        let blank = Self::new(rules);
        let mut entries = Vec::new();
        for &(category, points) in boxes {
            // Jokers bring no points that other dice do not.
            entries.push(blank.entry_for_points(category, points, None)?);
            if entries[..entries.len() - 1].iter().any(|earlier| earlier.category == category) {
                return Err(Error::rule(format!("{category} is filled twice")));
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
            let reason = match fifty {
                _ if rules.max_bonuses() == 0 => "these rules have none".into(),
                None => "that takes `yahtzee=50`".into(),
                Some(_) if bonuses > rules.max_bonuses().into() => {
                    format!("these rules allow {}", rules.max_bonuses())
                }
                Some(_) => format!(
                    "each needs another box filled by five dice alike, and there are {}",
                    jokers.len()
                ),
            };
            return Err(Error::rule(format!(
                "the card cannot have {}: {reason}",
                count(bonuses, "Yahtzee bonus")
            )));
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
            possible.dedup_by_key(|entry| entry.points);
            let all: Vec<_> = possible.iter().map(|entry| entry.points).collect();
            let mut error = Error::rule(format!("{category} cannot score {points}"));
            // Perhaps only five alike give those points, and the joker rule sends them elsewhere.
            let gives_them = |&&dice: &&Dice| {
                self.is_joker(dice)
                    && u64::from(self.rules().points(category, dice, false)) == points
            };
            if let Some(refusal) = HANDFULS.dice[YAHTZEES]
                .iter()
                .find(gives_them)
                .and_then(|&dice| self.entry(category, dice).err())
            {
                error = error.with_note(refusal.cause());
            }
            return Err(error.with_help(format!("it can score {}", spans(&all))));
        }
        fitting
            .find(|entry| earns_bonus.is_none_or(|stated| entry.earns_bonus == stated))
            .copied()
            .ok_or_else(|| {
                let always_or_never =
                    if earns_bonus == Some(true) { "cannot earn" } else { "must earn" };
                Error::rule(format!(
                    "{points} in {category} {always_or_never} a Yahtzee bonus on this card"
                ))
            })
    }
}

/// "0 or 5 to 30".
fn spans(ascending: &[u8]) -> String {
    let runs = ascending.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u8::to_string).collect(),
    });
    series(runs, "or")
}
