//! Hives to order: one drawn evenly from all that qualify, or the best of them.

use std::cmp::Reverse;
use std::fmt;

use rustc_hash::FxHashSet;

use super::catalog::catalog;
use super::index::{Letters, letters_in, letters_of};
use super::{Hive, Index, Listing, Tally};
use crate::bounds::Bounds;
use crate::chance::Stream;
use crate::error::{Error, Result};
use crate::phrase::{quote, series};
use crate::words::{Builtin, WordList, capitals};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Words(Bounds),
    Score(Bounds),
    Pangrams(Bounds),
    With(Vec<char>),
    Without(Vec<char>),
    /// Not the seven letters of any of these, whatever the center.
    Avoid(Vec<Hive>),
    /// One of the pangrams is in the list `common`.
    EverydayPangram,
    /// Whether each of the seven letters starts an answer.
    Bingo(bool),
}

/// Conditions on a hive that has a pangram, each with whether it is only a default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Order(Vec<(Condition, bool)>);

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
            Self::EverydayPangram => {
                let sets = list.index("everyday pangrams", || {
                    let (common, pangrams) = (Builtin::Common.list(), index.pangram_sets());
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
                let firsts = index
                    .places(&listing.hive(alphabet), alphabet)
                    .into_iter()
                    .map(|place| letters_of(&[list.first_letter_at(place)]));
                (firsts.fold(0, |all, first| all | first) == listing.letters) == *wanted
            }),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Words(bounds) => write!(f, "`words={bounds}`"),
            Self::Score(bounds) => write!(f, "`score={bounds}`"),
            Self::Pangrams(bounds) => write!(f, "`pangrams={bounds}`"),
            Self::With(letters) => write!(f, "`with={}`", capitals(letters.iter().copied())),
            Self::Without(letters) => write!(f, "`without={}`", capitals(letters.iter().copied())),
            Self::Avoid(_) => f.write_str("`avoid=`"),
            Self::EverydayPangram => f.write_str("`everyday=true`"),
            Self::Bingo(wanted) => write!(f, "`bingo={wanted}`"),
        }
    }
}

impl Order {
    pub fn require(&mut self, condition: Condition) {
        self.0.push((condition, false));
    }

    /// Adds what a newspaper's puzzles are like, where the order has nothing to say. Only with a
    /// built-in list is it known which words are everyday ones.
    pub fn with_defaults(mut self, needs_everyday_pangram: bool) -> Self {
        let is_stated =
            |test: fn(&Condition) -> bool| self.0.iter().any(|(condition, _)| test(condition));
        let defaults = [
            (
                !is_stated(|stated| matches!(stated, Condition::Words(_))),
                Condition::Words(Bounds::new(20, 65)),
            ),
            (
                !is_stated(|stated| {
                    matches!(stated, Condition::Without(_))
                        || matches!(stated, Condition::With(letters) if letters.contains(&'s'))
                }),
                Condition::Without(vec!['s']),
            ),
            (needs_everyday_pangram, Condition::EverydayPangram),
        ];
        self.0.extend(
            defaults
                .into_iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, condition)| (condition, true)),
        );
        self
    }

    /// The hives that meet the conditions whose numbers are `wanted`.
    pub(super) fn matching(
        &self,
        list: &WordList,
        wanted: impl Fn(usize) -> bool,
        mut visit: impl FnMut(Listing),
    ) {
        let index = Index::of(list);
        let mut conditions: Vec<_> = self
            .0
            .iter()
            .enumerate()
            .filter(|(number, _)| wanted(*number))
            .map(|(_, (condition, _))| condition)
            .collect();
        // Bingo has to look at the words, so it goes last.
        conditions.sort_by_key(|condition| matches!(condition, Condition::Bingo(_)));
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

    fn why_none(&self, list: &WordList) -> Error {
        if catalog(list).is_empty() {
            return Error::rule(
                "no hive has a pangram: no word in the list has exactly seven different letters",
            );
        }
        let name = |number: usize| {
            format!("{}{}", if self.0[number].1 { "the default " } else { "" }, self.0[number].0)
        };
        // A condition that no hive meets is to blame whatever the others say.
        let numbers = 0..self.0.len();
        let impossible: Vec<_> = numbers
            .clone()
            .filter(|&number| self.all_matching(list, |other| other == number).is_empty())
            .collect();
        let suspects =
            if impossible.is_empty() { numbers.clone().collect() } else { impossible.clone() };
        let ways_out: Vec<_> = suspects
            .into_iter()
            .map(|number| (number, self.all_matching(list, |other| other != number)))
            .filter(|(_, hives)| !hives.is_empty())
            .collect();

        let cause = match (impossible.as_slice(), ways_out.as_slice()) {
            ([], []) => format!("no hive meets all of {}", series(numbers.map(name), "and")),
            ([], _) => format!(
                "no hive meets the order; it would without {}",
                series(ways_out.iter().map(|way| name(way.0)), "or")
            ),
            _ => format!("no hive meets {}", series(impossible.into_iter().map(name), "or")),
        };
        let nearest = ways_out.iter().filter_map(|(number, hives)| {
            let (bounds, measure) = self.0[*number].0.measure()?;
            let nearest = hives.iter().min_by_key(|listing| {
                bounds.nearest(measure(listing.tally)).abs_diff(measure(listing.tally))
            })?;
            Some(format!(
                "the nearest to {} is {}, with {}",
                self.0[*number].0,
                quote(nearest.hive(list.alphabet()).to_string()),
                measure(nearest.tally)
            ))
        });
        nearest.fold(Error::rule(cause), Error::with_note)
    }
}
