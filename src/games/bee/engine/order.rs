//! An order gets a hive that is drawn evenly from all that qualify, or the best of them.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::catalog::{Listing, catalog};
use super::hive::SHORTEST_WORD;
use super::index::letters_in;
use super::solver::is_bingo;
use super::{Grader, Hive, Index, Tally};
use crate::chance::Stream;
use crate::game_basics::bounds::Bounds;
use crate::words::screening::{slurs, unfit_for_family};
use crate::words::{Builtin, Dictionary, WordList};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Words(Bounds),
    Score(Bounds),
    Pangrams(Bounds),
    With(Vec<char>),
    Without(Vec<char>),
    /// The hive does not have the seven letters of any of these, whatever the center.
    Avoid(Vec<Hive>),
    /// The hive has at most so many letters in common with any of these.
    Overlap(u32, Vec<Hive>),
    Center(char),
    Difficulty(Bounds, Grader),
    /// One of the hive's pangrams is in this list.
    EverydayPangram(Builtin),
    /// This says whether each of the seven letters is to start an answer.
    Bingo(bool),
    NoSlur,
    /// The hive spells no rude word, and has no adult answer.
    Family,
    /// The hive spells none of these.
    Never(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Requirement {
    pub condition: Condition,
    /// A default is a condition that nobody asked for.
    pub is_default: bool,
}

/// An order is what a hive must meet, beside having a pangram.
#[derive(Clone, Debug, Default)]
pub(crate) struct Order(Vec<Requirement>);

#[derive(Debug)]
pub(crate) enum OrderError {
    NoPangrams,
    Unmet { obstacle: Obstacle, near_misses: Vec<NearMiss> },
}

/// An obstacle is the reason why no hive meets an order.
#[derive(Debug)]
pub(crate) enum Obstacle {
    /// No hive meets any of these, whatever the others say.
    Impossible(Vec<Requirement>),
    /// The order could be met without any one of these.
    OneTooMany(Vec<Requirement>),
    /// Leaving out one would not be enough.
    AllTogether(Vec<Requirement>),
}

/// Of the hives that meet the rest of an order, this one comes nearest to a range.
#[derive(Debug)]
pub(crate) struct NearMiss {
    pub condition: Condition,
    pub hive: Hive,
    /// The hive has this much of what the range is about.
    pub amount: u64,
}

type Result<T> = std::result::Result<T, OrderError>;
type Measure = fn(Tally) -> u64;
type Test<'a> = Box<dyn Fn(&Listing) -> bool + 'a>;

impl Condition {
    /// Gives the condition's range, with a function for the number that the range is about.
    fn measure(&self) -> Option<(Bounds, Measure)> {
        match *self {
            Self::Words(bounds) => Some((bounds, |tally| tally.words)),
            Self::Score(bounds) => Some((bounds, |tally| tally.score)),
            Self::Pangrams(bounds) => Some((bounds, |tally| tally.pangrams)),
            _ => None,
        }
    }

    /// Few hives fail such a condition, so it is tried only on the one that has been drawn.
    fn is_screening(&self) -> bool {
        matches!(self, Self::NoSlur | Self::Family | Self::Never(_))
    }

    fn near_miss(&self, candidates: &[Listing], list: &WordList) -> Option<NearMiss> {
        let (bounds, measure) = self.measure()?;
        let distance = |amount: u64| bounds.nearest(amount).abs_diff(amount);
        let nearest = candidates.iter().min_by_key(|listing| distance(measure(listing.tally)))?;
        let (hive, amount) = (nearest.hive(list.alphabet()), measure(nearest.tally));
        Some(NearMiss { condition: self.clone(), hive, amount })
    }

    fn test<'a>(&'a self, list: &'a WordList, index: &'a Index) -> Test<'a> {
        let alphabet = list.alphabet();
        let set = |letters: &[char]| letters_in(alphabet, letters.iter().copied());
        let spells_none_of = |words: Vec<String>| -> Test<'a> {
            let is_possible = |word: &&String| {
                word.chars().count() >= SHORTEST_WORD
                    && word.chars().all(|letter| alphabet.code(letter).is_some())
            };
            let sets =
                words.iter().filter(is_possible).map(|word| letters_in(alphabet, word.chars()));
            let sets = sets.collect_vec();
            Box::new(move |listing| {
                !sets
                    .iter()
                    .any(|set| set & !listing.letters == 0 && set >> listing.center & 1 == 1)
            })
        };
        match self {
            Self::NoSlur => spells_none_of(slurs().map(String::from).collect()),
            Self::Family => spells_none_of(unfit_for_family(list)),
            Self::Never(words) => spells_none_of(words.clone()),
            Self::Words(_) | Self::Score(_) | Self::Pangrams(_) => Box::new(|listing| {
                self.measure()
                    .is_some_and(|(bounds, measure)| bounds.contains(measure(listing.tally)))
            }),
            Self::With(letters) => {
                let wanted = set(letters);
                let are_known = letters.iter().all(|&letter| alphabet.code(letter).is_some());
                Box::new(move |listing| are_known && listing.letters & wanted == wanted)
            }
            Self::Without(letters) => {
                let unwanted = set(letters);
                Box::new(move |listing| listing.letters & unwanted == 0)
            }
            Self::Avoid(hives) => {
                let used: FxHashSet<_> = hives.iter().map(|hive| set(&hive.letters())).collect();
                Box::new(move |listing| !used.contains(&listing.letters))
            }
            Self::Overlap(most, hives) => {
                let used: Vec<_> = hives.iter().map(|hive| set(&hive.letters())).collect();
                Box::new(move |listing| {
                    used.iter().all(|used| (used & listing.letters).count_ones() <= *most)
                })
            }
            Self::Center(letter) => {
                let center = set(&[*letter]);
                Box::new(move |listing| center == 1 << listing.center)
            }
            Self::Difficulty(bounds, grader) => {
                let grader = grader.indexed(list);
                Box::new(move |listing| {
                    let grade = grader.grade(&listing.hive(alphabet), listing.tally.score, list);
                    grade.is_some_and(|grade| bounds.contains(grade))
                })
            }
            Self::EverydayPangram(everyday) => {
                let sets = list.index(everyday.lasting_name(), || {
                    let common = everyday.list();
                    let is_common = |place| common.contains(&alphabet.decode(list.word_at(place)));
                    let has_common = |&letters: &_| index.places_of_set(letters).any(is_common);
                    index.pangram_sets().filter(has_common).collect::<FxHashSet<_>>()
                });
                Box::new(move |listing| sets.contains(&listing.letters))
            }
            Self::Bingo(wanted) => Box::new(move |listing| {
                is_bingo(&index.places(&listing.hive(alphabet), alphabet), list) == *wanted
            }),
        }
    }
}

impl Order {
    pub fn new(conditions: impl IntoIterator<Item = Condition>) -> Self {
        let stated = |condition| Requirement { condition, is_default: false };
        Self(conditions.into_iter().map(stated).collect())
    }

    /// Adds what a newspaper's puzzles are like, where the order has nothing to say. Only with a
    /// built-in list is it known which words are everyday ones.
    pub fn with_defaults(mut self, everyday: Option<Builtin>) -> Self {
        let mut stated = self.0.iter().map(|requirement| &requirement.condition);
        let has_size = stated.clone().any(|stated| matches!(stated, Condition::Words(_)));
        let settles_s = stated.any(|stated| match stated {
            Condition::Without(_) => true,
            Condition::With(letters) => letters.contains(&'s'),
            Condition::Center(letter) => *letter == 's',
            _ => false,
        });
        let defaults = [
            (!has_size).then_some(Condition::Words(Bounds::new(20, 65))),
            (!settles_s).then(|| Condition::Without(vec!['s'])),
            everyday.map(Condition::EverydayPangram),
        ];
        for condition in defaults.into_iter().flatten() {
            self.0.push(Requirement { condition, is_default: true });
        }
        self
    }

    /// Draws a hive like a newspaper's, or any with a pangram if a short list has none of those.
    pub fn draw_usual(dictionary: &Dictionary, chance: &mut Stream) -> Result<Hive> {
        let list = dictionary.list();
        let everyday = dictionary.is_builtin().then(|| dictionary.everyday_list());
        let for_family = dictionary.is_for_children().then_some(Condition::Family);
        let least = Self::new(for_family.into_iter().chain([Condition::NoSlur]));
        least
            .clone()
            .with_defaults(everyday)
            .draw(&list, chance)
            .or_else(|_| least.draw(&list, chance))
    }

    pub(super) fn visit_matching(&self, list: &WordList, mut visit: impl FnMut(Listing)) {
        let index = Index::of(list);
        let conditions = self.0.iter().map(|requirement| &requirement.condition);
        // The slow ones go last.
        let conditions = conditions.sorted_by_key(|condition| match condition {
            Condition::Overlap(..) => 1,
            Condition::Bingo(_) | Condition::Difficulty(..) => 2,
            _ if condition.is_screening() => 1,
            _ => 0,
        });
        let tests: Vec<_> = conditions.map(|condition| condition.test(list, &index)).collect();
        let passes = |listing: &Listing| tests.iter().all(|test| test(listing));
        for family in catalog(list).iter() {
            family.listings().filter(passes).for_each(&mut visit);
        }
    }

    fn matching(&self, list: &WordList) -> Vec<Listing> {
        let mut listings = Vec::new();
        self.visit_matching(list, |listing| listings.push(listing));
        listings
    }

    /// Each hive that meets the order is as likely as any other.
    pub fn draw(&self, list: &WordList, chance: &mut Stream) -> Result<Hive> {
        let (screening, others): (Vec<_>, _) =
            self.0.iter().cloned().partition(|one| one.condition.is_screening());
        let (mut listings, index) = (Self(others).matching(list), Index::of(list));
        let tests = screening.iter().map(|one| one.condition.test(list, &index)).collect_vec();
        while !listings.is_empty() {
            let listing = listings.swap_remove(chance.below(listings.len()));
            if tests.iter().all(|test| test(&listing)) {
                return Ok(listing.hive(list.alphabet()));
            }
        }
        Err(self.why_none(list))
    }

    /// Gives from one to `top` hives, the highest score first. Ties go alphabetically.
    pub fn best(&self, list: &WordList, top: usize) -> Result<Vec<Listing>> {
        let (mut leaders, mut least_score) = (Vec::new(), 0);
        let rank = |leaders: &mut Vec<Listing>| {
            leaders.sort_by_cached_key(|listing| {
                (Reverse(listing.tally.score), listing.alphabetical_key())
            });
            leaders.truncate(top);
        };
        self.visit_matching(list, |listing| {
            leaders.extend((listing.tally.score >= least_score).then_some(listing));
            if leaders.len() > 2 * top {
                rank(&mut leaders);
                least_score = leaders[top - 1].tally.score;
            }
        });
        rank(&mut leaders);
        if leaders.is_empty() { Err(self.why_none(list)) } else { Ok(leaders) }
    }

    fn why_none(&self, list: &WordList) -> OrderError {
        if catalog(list).is_empty() {
            return OrderError::NoPangrams;
        }
        let is_impossible =
            |one: &&Requirement| Self(vec![(*one).clone()]).matching(list).is_empty();
        let impossible: Vec<_> = self.0.iter().filter(is_impossible).cloned().collect();

        // A condition that no hive meets is to blame whatever the others say.
        let is_suspect = |one: &Requirement| impossible.is_empty() || impossible.contains(one);
        let (mut dispensable, mut near_misses) = (Vec::new(), Vec::new());
        for at in self.0.iter().positions(is_suspect) {
            let mut rest = self.clone();
            let suspect = rest.0.remove(at);
            let without_it = rest.matching(list);
            near_misses.extend(suspect.condition.near_miss(&without_it, list));
            dispensable.extend((!without_it.is_empty()).then_some(suspect));
        }

        let obstacle = if !impossible.is_empty() {
            Obstacle::Impossible(impossible)
        } else if !dispensable.is_empty() {
            Obstacle::OneTooMany(dispensable)
        } else {
            Obstacle::AllTogether(self.0.clone())
        };
        OrderError::Unmet { obstacle, near_misses }
    }
}
