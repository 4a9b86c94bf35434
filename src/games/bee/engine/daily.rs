//! The hive of the day comes from a calendar that never changes, since players share its hives.

use super::order::OrderError;
use super::{Hive, Order};
use crate::calendar::Day;
use crate::chance::Generator;
use crate::words::Dictionary;

const CALENDAR: &str = include_str!("../../../../data/daily-hives.txt");

/// This seed must never change, since it fixes every day's hive in other languages.
const SEED: u64 = 0xbee;

/// A list in another language has a hive of its own, which no house word moves.
pub(crate) fn daily(day: Day, dictionary: &Dictionary) -> Result<Hive, OrderError> {
    if dictionary.is_english() {
        return Ok(from_calendar(day));
    }
    let mut chance = Generator::new(SEED).draw().stream(day.number() as u64);
    Order::draw_usual(&dictionary.without_house(), &mut chance)
}

fn from_calendar(day: Day) -> Hive {
    let days = CALENDAR.lines().count() as i64;
    let letters =
        CALENDAR.lines().nth(day.number().rem_euclid(days) as usize).unwrap_or_default().as_bytes();
    Hive::of_distinct(std::array::from_fn(|at| letters[at].into()))
}

#[cfg(test)]
pub(super) fn calendar() -> impl Iterator<Item = Hive> {
    CALENDAR.lines().map(|letters| Hive::parse_any_letters(letters).unwrap())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::hash::Hasher;

    use super::*;
    use crate::games::bee::engine::solve;
    use crate::words::Builtin;

    fn answers(hive: &Hive) -> Vec<String> {
        solve(hive, &Builtin::Standard.list())
    }

    #[test]
    fn no_day_moves() {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(CALENDAR.as_bytes());
        assert_eq!(hasher.finish(), 0x1bdb_0f6d_c90b_b419);
    }

    #[test]
    fn no_day_spells_a_slur() {
        for hive in calendar() {
            let is_spelled = |word: &&str| word.len() >= 4 && hive.fits(word);
            assert_eq!(crate::words::screening::slurs().find(is_spelled), None, "{hive}");
        }
    }

    #[test]
    fn every_day_has_a_pangram() {
        for hive in calendar() {
            assert!(answers(&hive).iter().any(|word| hive.is_pangram(word)), "{hive}");
        }
    }

    #[test]
    fn every_answer_has_a_clue() {
        let answers = calendar().flat_map(|hive| answers(&hive));
        let dictionary = Dictionary::default();
        let without: BTreeSet<_> =
            answers.filter(|word| dictionary.clues(word).is_empty()).collect();
        assert_eq!(without, BTreeSet::new());
    }
}
