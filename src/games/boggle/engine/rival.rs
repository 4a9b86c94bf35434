//! The rival is a computer that finds words as a person does.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::chance::Generator;
use crate::game_basics::tag::id_from;
use crate::words::Dictionary;

pub(crate) const RIVAL_NAME: &str = "cpu";

/// Each level's number is the percentage that it finds of the words within a person's reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum RivalLevel {
    Easy = 10,
    Medium = 22,
    Hard = 40,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rival {
    pub level: RivalLevel,
    /// The words are in the order in which the rival comes upon them.
    pub words: Arc<[String]>,
}

impl Rival {
    /// The same answers give the same rival, so it takes no draw, and the day's is everyone's.
    pub fn new(level: RivalLevel, mut answers: Vec<String>, dictionary: &Dictionary) -> Self {
        /// The effort of finding a word is measured in hundredths of a letter.
        const LETTER: usize = 100;
        const RARITY: usize = 350;
        const MOST_LUCK: usize = 450;
        // A sheet has its answers in the language's order, and must get the same rival.
        answers.sort_unstable();
        let everyday = dictionary.everyday_list().list();
        let mut chance = Generator::new(id_from(&answers.join(" "))).draw().stream(0);
        // A list in another language has no everyday words.
        let familiar = answers.iter().filter(|word| everyday.contains(word)).count();
        let within_reach = familiar.max(answers.len().div_ceil(3));
        let with_effort = |word: String| {
            let rarity = if everyday.contains(&word) { 0 } else { RARITY };
            (LETTER * word.chars().count() + rarity + chance.below(MOST_LUCK), word)
        };
        let wanted = (within_reach * level as usize).div_ceil(100);
        let easiest = answers.into_iter().map(with_effort).k_smallest(wanted);
        Self { level, words: easiest.map(|(_, word)| word).collect() }
    }

    /// Gives its words when this share of the time is used. They come more slowly toward the end.
    pub(super) fn words_after(&self, share: f64) -> &[String] {
        let found = share * (1.4 - 0.4 * share) * self.words.len() as f64;
        &self.words[..(found.round() as usize).min(self.words.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::boggle::engine::{DiceSet, Rules, solve};
    use crate::work::cancel::Cancel;

    #[test]
    fn a_level_takes_about_the_same_share_of_poor_and_rich_boards() {
        let (dictionary, rules, draw) =
            (Dictionary::default(), Rules::default(), Generator::new(1).draw());
        let answers = |number| {
            let board = DiceSet::default().shake(&mut draw.stream(number));
            solve(&board, &rules, &dictionary, None, &Cancel::default()).unwrap()
        };
        let boards: Vec<_> = (0..300).map(answers).sorted_by_key(Vec::len).collect();
        let points = |words: &[String]| {
            words.iter().map(|word| f64::from(rules.points(word.len()))).sum::<f64>()
        };
        let share = |level, boards: &[Vec<String>]| {
            let taken = boards
                .iter()
                .map(|answers| points(&Rival::new(level, answers.clone(), &dictionary).words));
            taken.sum::<f64>() / boards.iter().map(|answers| points(answers)).sum::<f64>()
        };
        let mut weaker = 0.0;
        for level in [RivalLevel::Easy, RivalLevel::Medium, RivalLevel::Hard] {
            let (poor, rich) = (share(level, &boards[30..90]), share(level, &boards[240..]));
            assert!(
                (0.66..1.5).contains(&(poor / rich)) && rich > 1.5 * weaker,
                "{level:?} {poor} {rich}"
            );
            weaker = rich;
        }
    }
}
