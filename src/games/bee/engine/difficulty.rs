//! A hive is graded by the share of its points that is in words outside the everyday list.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::hive::points;
use super::index::letters_of;
use super::{Hive, Index};
use crate::games::word_game::engine::Answers;
use crate::words::{Builtin, Dictionary, WordList};

/// A share is a hive's obscure points and all of its points.
type Share = (u64, u64);

/// These are the shares of the hardest hives in the first four fifths of the daily calendar.
/// Working them out would take longer than all else in solving one hive, so a test does it.
const LATEST_FIFTHS: [Share; 4] = [(51, 203), (32, 98), (105, 271), (101, 220)];
/// An earlier edition keeps the grades that it had.
const EDITION_2_FIFTHS: [Share; 4] = [(77, 347), (78, 263), (71, 198), (112, 262)];
const EDITION_1_FIFTHS: [Share; 4] = [(53, 221), (105, 338), (90, 240), (86, 193)];

pub(crate) fn obscure_answers(answers: &Answers, dictionary: &Dictionary) -> Answers {
    let everyday = dictionary.everyday_list().list();
    answers.clone().only(|word| !everyday.contains(word))
}

/// A grader grades from 1 to 5, by one edition of the everyday words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grader(Builtin);

impl Grader {
    /// Gives nothing for a list from a file, whose everyday words are not known.
    pub fn of(dictionary: &Dictionary) -> Option<Self> {
        dictionary.is_builtin().then(|| Self(dictionary.everyday_list()))
    }

    /// Gives nothing for a hive with no points.
    pub fn grade(self, (obscure, all): Share) -> Option<u64> {
        let fifths =
            [EDITION_1_FIFTHS, EDITION_2_FIFTHS, LATEST_FIFTHS][usize::from(self.0.edition() - 1)];
        let passed = fifths.iter().filter(|&&(part, whole)| obscure * whole > part * all).count();
        (all > 0).then_some(1 + passed as u64)
    }

    /// Looks each word of the list up once, for grading many hives.
    pub fn indexed(self, list: &WordList) -> IndexedGrader {
        // Each list is graded by only one list of everyday words.
        let obscure = list.index("obscure points", || {
            let everyday = self.0.list();
            let is_obscure = |word: &[u8]| {
                letters_of(word).count_ones() <= 7
                    && !everyday.contains(&list.alphabet().decode(word))
            };
            let worth = |word: &[u8]| points(word.len(), letters_of(word).count_ones() == 7);
            let words = list.placed_words().filter(|(_, word)| is_obscure(word));
            words.map(|(place, word)| (place, worth(word))).collect()
        });
        IndexedGrader { grader: self, index: Index::of(list), obscure }
    }
}

#[derive(Clone)]
pub(crate) struct IndexedGrader {
    grader: Grader,
    index: Arc<Index>,
    /// Each obscure word's place in the list maps to its points.
    obscure: Arc<FxHashMap<u32, u32>>,
}

impl IndexedGrader {
    /// `score` is the points of all the hive's answers.
    pub fn grade(&self, hive: &Hive, score: u64, list: &WordList) -> Option<u64> {
        let places = self.index.places(hive, list.alphabet());
        let obscure = places.iter().filter_map(|place| self.obscure.get(place));
        self.grader.grade((obscure.copied().map(u64::from).sum(), score))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bee::engine::daily::calendar;
    use crate::games::bee::engine::solve;

    #[test]
    fn the_grades_cut_the_calendar_into_fifths() {
        let dictionary = Dictionary::default();
        let (list, grader) = (dictionary.list(), Grader::of(&dictionary).unwrap());
        let share = |hive: Hive| {
            let answers = Answers::new(solve(&hive, &list), &hive);
            let share = (obscure_answers(&answers, &dictionary).score(), answers.score());
            let indexed = grader.indexed(&list).grade(&hive, share.1, &list);
            assert_eq!(indexed, grader.grade(share), "{hive}");
            share
        };
        let mut shares: Vec<_> = calendar().map(share).collect();
        shares.sort_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
        assert_eq!([1, 2, 3, 4].map(|fifth| shares[fifth * shares.len() / 5 - 1]), LATEST_FIFTHS);
    }

    #[test]
    fn each_edition_keeps_its_own_grades() {
        let grade = |list, obscure| Grader(list).grade((obscure, 100)).unwrap();
        assert_eq!(
            [22, 23, 36, 43].map(|obscure| grade(Builtin::SecondCommon, obscure)),
            [1, 2, 4, 5]
        );
        assert_eq!(
            [23, 24, 38, 45].map(|obscure| grade(Builtin::FirstCommon, obscure)),
            [1, 2, 4, 5]
        );
    }
}
