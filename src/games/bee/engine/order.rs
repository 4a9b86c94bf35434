//! Hives to order: one drawn evenly from all that qualify, or the best of them.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::catalog::catalog;
use super::error::{BeeError, NearMiss, Obstacle, Result};
use super::index::{Letters, letters_in};
use super::solver::is_bingo;
use super::{Grader, Hive, Index, Listing, Tally};
use crate::chance::Stream;
use crate::game_basics::bounds::Bounds;

use crate::words::{Builtin, Dictionary, WordList};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Words(Bounds),
    Score(Bounds),
    Pangrams(Bounds),
    With(Vec<char>),
    Without(Vec<char>),
    /// Not the seven letters of any of these, whatever the center.
    Avoid(Vec<Hive>),
    /// At most so many letters in common with any of these.
    Overlap(u32, Vec<Hive>),
    Center(char),
    Difficulty(Bounds, Grader),
    /// One of its pangrams is in this list.
    EverydayPangram(Builtin),
    /// Whether each of the seven letters starts an answer.
    Bingo(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Requirement {
    pub condition: Condition,
    /// Whether nobody asked for it.
    pub is_default: bool,
}

/// What a hive must meet, beside having a pangram.
#[derive(Clone, Debug, Default)]
pub(crate) struct Order(Vec<Requirement>);

type Measure = fn(Tally) -> u64;
type Test<'a> = Box<dyn Fn(&Listing) -> bool + 'a>;

impl Condition {
    /// The number that a range is about.
    fn measure(&self) -> Option<(Bounds, Measure)> {
        match *self {
            Self::Words(bounds) => Some((bounds, |tally| tally.words)),
            Self::Score(bounds) => Some((bounds, |tally| tally.score)),
            Self::Pangrams(bounds) => Some((bounds, |tally| tally.pangrams)),
            _ => None,
        }
    }

    fn near_miss(&self, candidates: &[Listing], list: &WordList) -> Option<NearMiss> {
        let (bounds, measure) = self.measure()?;
        let distance = |amount: u64| bounds.nearest(amount).abs_diff(amount);
        let nearest = candidates.iter().min_by_key(|listing| distance(measure(listing.tally)))?;
        Some(NearMiss {
            condition: self.clone(),
            hive: nearest.hive(list.alphabet()),
            amount: measure(nearest.tally),
        })
    }

    fn test<'a>(&'a self, list: &'a WordList, index: &'a Index) -> Test<'a> {
        let alphabet = list.alphabet();
        let set = |letters: &[char]| letters_in(alphabet, letters.iter().copied());
        match self {
            Self::Words(_) | Self::Score(_) | Self::Pangrams(_) => Box::new(|listing| {
                self.measure()
                    .is_some_and(|(bounds, measure)| bounds.contains(measure(listing.tally)))
            }),
            Self::With(letters) => {
                let (wanted, are_known) =
                    (set(letters), letters.iter().all(|&letter| alphabet.code(letter).is_some()));
                Box::new(move |listing| are_known && listing.letters & wanted == wanted)
            }
            Self::Without(letters) => {
                let unwanted = set(letters);
                Box::new(move |listing| listing.letters & unwanted == 0)
            }
            Self::Avoid(hives) => {
                let used: FxHashSet<Letters> =
                    hives.iter().map(|hive| set(&hive.letters())).collect();
                Box::new(move |listing| !used.contains(&listing.letters))
            }
            Self::Overlap(most, hives) => {
                let used: Vec<Letters> = hives.iter().map(|hive| set(&hive.letters())).collect();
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
                    grader
                        .grade(&listing.hive(alphabet), listing.tally.score, list)
                        .is_some_and(|grade| bounds.contains(grade))
                })
            }
            Self::EverydayPangram(everyday) => {
                let sets = list.index(everyday.lasting_name(), || {
                    let (common, pangrams) = (everyday.list(), index.pangram_sets());
                    let is_common = |place| common.contains(&alphabet.decode(list.word_at(place)));
                    let has_common = |letters: &Letters| {
                        index
                            .group(*letters)
                            .is_some_and(|group| index.places_in(group).any(is_common))
                    };
                    pangrams.filter(has_common).collect::<FxHashSet<_>>()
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
    pub fn require(&mut self, condition: Condition) {
        self.0.push(Requirement { condition, is_default: false });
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

    /// A hive like a newspaper's, or any with a pangram if a short list has none of those.
    pub fn draw_usual(dictionary: &Dictionary, chance: &mut Stream) -> Result<Hive> {
        let list = dictionary.list();
        let everyday = dictionary.is_builtin().then(|| dictionary.everyday_list());
        let usual = Self::default().with_defaults(everyday);
        usual.draw(&list, chance).or_else(|_| Self::default().draw(&list, chance))
    }

    /// The hives that meet the conditions whose numbers are `wanted`.
    pub(super) fn matching(
        &self,
        list: &WordList,
        wanted: impl Fn(usize) -> bool,
        mut visit: impl FnMut(Listing),
    ) {
        let index = Index::of(list);
        let numbers = (0..self.0.len()).filter(|&number| wanted(number));
        let mut conditions: Vec<_> = numbers.map(|number| &self.0[number].condition).collect();
        // The slow ones go last.
        conditions.sort_by_key(|condition| match condition {
            Condition::Overlap(..) => 1,
            Condition::Bingo(_) | Condition::Difficulty(..) => 2,
            _ => 0,
        });
        let tests: Vec<_> =
            conditions.iter().map(|condition| condition.test(list, &index)).collect();
        for family in catalog(list).iter() {
            family
                .listings()
                .filter(|listing| tests.iter().all(|test| test(listing)))
                .for_each(&mut visit);
        }
    }

    fn all_matching(&self, list: &WordList, wanted: impl Fn(usize) -> bool) -> Vec<Listing> {
        let mut listings = Vec::new();
        self.matching(list, wanted, |listing| listings.push(listing));
        listings
    }

    /// Each hive that meets the order is as likely as any other.
    pub fn draw(&self, list: &WordList, chance: &mut Stream) -> Result<Hive> {
        match self.all_matching(list, |_| true).as_slice() {
            [] => Err(self.why_none(list)),
            listings => Ok(chance.pick(listings).hive(list.alphabet())),
        }
    }

    /// From one to `top` hives, the highest score first. Ties go alphabetically.
    pub fn best(&self, list: &WordList, top: usize) -> Result<Vec<Listing>> {
        let (mut leaders, mut least_score) = (Vec::new(), 0);
        let rank = |leaders: &mut Vec<Listing>| {
            leaders.sort_by_cached_key(|listing| {
                (Reverse(listing.tally.score), listing.alphabetical_key())
            });
            leaders.truncate(top);
        };
        self.matching(
            list,
            |_| true,
            |listing| {
                leaders.extend((listing.tally.score >= least_score).then_some(listing));
                if leaders.len() > 2 * top {
                    rank(&mut leaders);
                    least_score = leaders[top - 1].tally.score;
                }
            },
        );
        rank(&mut leaders);
        if leaders.is_empty() { Err(self.why_none(list)) } else { Ok(leaders) }
    }

    fn why_none(&self, list: &WordList) -> BeeError {
        if catalog(list).is_empty() {
            return BeeError::NoPangrams;
        }
        let numbers = Vec::from_iter(0..self.0.len());
        let is_impossible =
            |&number: &usize| self.all_matching(list, |other| other == number).is_empty();
        let impossible: Vec<_> = numbers.iter().copied().filter(is_impossible).collect();

        // A condition that no hive meets is to blame whatever the others say.
        let suspects = if impossible.is_empty() { &numbers } else { &impossible };
        let (mut dispensable, mut near_misses) = (Vec::new(), Vec::new());
        for &number in suspects {
            let without_it = self.all_matching(list, |other| other != number);
            dispensable.extend((!without_it.is_empty()).then_some(number));
            near_misses.extend(self.0[number].condition.near_miss(&without_it, list));
        }

        let those = |numbers: &[usize]| numbers.iter().map(|&at| self.0[at].clone()).collect();
        let obstacle = if !impossible.is_empty() {
            Obstacle::Impossible(those(&impossible))
        } else if !dispensable.is_empty() {
            Obstacle::OneTooMany(those(&dispensable))
        } else {
            Obstacle::AllTogether(those(&numbers))
        };
        BeeError::UnmetOrder { obstacle, near_misses }
    }
}
