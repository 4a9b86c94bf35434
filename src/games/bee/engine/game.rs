//! A game holds the hive being played, and those that were played lately.

use std::borrow::Cow;

use super::Hive;
use crate::game_basics::player_name::{self, MAX_PLAYERS, UNNAMED};
use crate::game_basics::tag::GameTag;
use crate::games::word_game::engine::{Found, Hints, Recent, Remembered};
use crate::words::{Dictionary, OwnAnswers};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BeeGame {
    pub round: Option<Round>,
    pub recent: Recent<Round>,
}

#[derive(Debug)]
pub(crate) enum RoundError {
    NoPuzzle,
    AnswersDoNotFit { hive: Hive, words: Vec<String> },
    NoAnswers,
    TooManyPlayers { most: usize },
}

type Result<T> = std::result::Result<T, RoundError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub hive: Hive,
    /// These are the user's own words.
    pub found: Found,
    /// The players who have a name are in order of their first guess.
    pub others: Vec<(String, Found)>,
    pub hints: Hints,
    /// These answers count in place of the word list, for as long as the hive stays on the table.
    pub own_answers: Option<OwnAnswers>,
    pub tag: GameTag,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct HiveChange {
    pub leaves_words: bool,
    pub brings_back_words: bool,
}

impl Round {
    pub fn new(hive: Hive) -> Self {
        Self {
            hive,
            found: Found::default(),
            others: Vec::new(),
            hints: Hints::default(),
            own_answers: None,
            tag: GameTag::default(),
        }
    }

    pub fn has_words(&self) -> bool {
        !self.found.is_empty() || self.others.iter().any(|(_, found)| !found.is_empty())
    }

    /// Tells whether the hive is only other people's.
    pub fn is_at_table(&self) -> bool {
        self.found.is_empty() && !self.others.is_empty()
    }

    /// Seats a player who is new.
    pub fn found_by(&mut self, name: &str) -> Result<&mut Found> {
        match self.others.iter().position(|(known, _)| player_name::same(known, name)) {
            _ if player_name::same(name, UNNAMED) => Ok(&mut self.found),
            Some(seat) => Ok(&mut self.others[seat].1),
            None if self.others.len() == MAX_PLAYERS => {
                Err(RoundError::TooManyPlayers { most: MAX_PLAYERS })
            }
            None => Ok(&mut self.others.push_mut((name.into(), Found::default())).1),
        }
    }

    /// Gives the dictionary that judges this round, given the session's.
    pub fn dictionary<'a>(&self, usual: &'a Dictionary) -> Cow<'a, Dictionary> {
        match &self.own_answers {
            Some(answers) => Cow::Owned(usual.narrowed_to(answers)),
            None => Cow::Borrowed(usual),
        }
    }
}

/// Fails if there are none, or if any cannot be made in the hive.
pub(crate) fn own_answers(hive: &Hive, words: impl Iterator<Item = String>) -> Result<OwnAnswers> {
    let (fitting, others): (Vec<_>, Vec<_>) = words.partition(|word| hive.fits(word));
    if !others.is_empty() {
        return Err(RoundError::AnswersDoNotFit { hive: *hive, words: others });
    }
    OwnAnswers::new(&fitting).ok().filter(|_| !fitting.is_empty()).ok_or(RoundError::NoAnswers)
}

impl Remembered for Round {
    const KEPT: usize = 30;

    fn has_same_puzzle(&self, other: &Self) -> bool {
        self.hive.is_like(&other.hive)
    }

    /// A daily hive that was given up without a word is still the day's one game.
    fn was_played(&self) -> bool {
        let is_given_up = self.tag.daily.is_some() && !self.tag.shown.is_empty();
        self.has_words() || is_given_up || !self.tag.codes.is_empty()
    }

    fn add_words_of(&mut self, other: &Self) {
        self.found.add_all(&other.found);
        for (name, theirs) in &other.others {
            self.found_by(name).into_iter().for_each(|found| found.add_all(theirs));
        }
        self.tag.learn_from(&other.tag);
    }
}

impl BeeGame {
    pub fn round(&self) -> Result<&Round> {
        self.round.as_ref().ok_or(RoundError::NoPuzzle)
    }

    pub fn round_mut(&mut self) -> Result<&mut Round> {
        self.round.as_mut().ok_or(RoundError::NoPuzzle)
    }

    /// A hive that is there already, or was lately, keeps its words unless it is to be `fresh`.
    pub fn set_hive(&mut self, hive: Hive, fresh: bool) -> HiveChange {
        let is_alike = |round: &Round| round.hive.is_like(&hive);
        let old = self.round.take();
        let is_same = old.as_ref().is_some_and(is_alike);
        let own_answers = old.as_ref().filter(|_| is_same).and_then(|old| old.own_answers.clone());
        let had_words = old.as_ref().is_some_and(Round::has_words);
        old.iter().for_each(|old| self.set_aside(old.clone()));
        let earlier = self.recent.take(is_alike).or(old.filter(is_alike)).filter(|_| !fresh);
        let change = HiveChange {
            leaves_words: had_words && (fresh || !is_same),
            brings_back_words: earlier.as_ref().is_some_and(Round::has_words) && !is_same,
        };
        self.round =
            Some(Round { hive, own_answers, ..earlier.unwrap_or_else(|| Round::new(hive)) });
        change
    }

    /// Puts a round on the table as it is.
    pub fn take_up(&mut self, round: Round) {
        self.round.take().into_iter().for_each(|old| self.set_aside(old));
        self.recent.take(|earlier| earlier.has_same_puzzle(&round));
        self.round = Some(round);
    }

    fn set_aside(&mut self, mut round: Round) {
        if round.was_played() {
            let earlier = self.recent.take(|earlier| earlier.has_same_puzzle(&round));
            earlier.iter().for_each(|earlier| round.add_words_of(earlier));
            self.recent.add_latest(Round { own_answers: None, ..round });
        }
    }
}
