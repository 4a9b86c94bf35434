//! The session keeps Spelling Bee's rounds, and a save stores them in this form.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::engine::{BeeGame, Hive, Round, own_answers};
use crate::error::Result;
use crate::game_basics::progress::GameProgress;
use crate::game_basics::tag::GameTag;
use crate::games::word_game::engine::{Found, Remembered};
use crate::games::word_game::save::{PlayerWords, StoredClue, unplayable};
use crate::shell::GameState;
use crate::words::OwnAnswers;
use crate::work::cancel::Cancel;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    puzzle: Option<StoredRound>,
    /// The latest round comes first.
    recent: Vec<StoredRound>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRound {
    letters: String,
    found: Vec<String>,
    clue: Option<StoredClue>,
    /// Format 1 has neither of these.
    #[serde(default)]
    revealed: Vec<String>,
    #[serde(default)]
    shown: Vec<String>,
    /// These players have names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<PlayerWords>,
    /// These answers came with the puzzle.
    answers: Option<Vec<String>>,
    tag: Option<GameTag>,
}

impl StoredRound {
    fn of(round: &Round) -> Self {
        Self {
            letters: round.hive.to_string(),
            found: round.found.words().cloned().collect(),
            players: round
                .others
                .iter()
                .map(|(name, found)| PlayerWords::of(name, found))
                .collect(),
            tag: Some(round.tag.clone()),
            clue: StoredClue::of(&round.hints),
            answers: round.own_answers.as_ref().map(OwnAnswers::words),
            revealed: round.found.revealed().cloned().collect(),
            shown: round.tag.shown.words().map(String::from).collect(),
        }
    }

    fn restore(self) -> Result<Round> {
        let hive = Hive::parse_any_letters(&self.letters)?;
        let mut round = Round::new(hive);
        round.found = Found::from_iter(self.found).with_revealed(&self.revealed);
        for player in self.players {
            let (name, found) = player.restore()?;
            round.found_by(&name)?.add_all(&found);
        }
        let lists = [&round.found].into_iter().chain(round.others.iter().map(|(_, found)| found));
        if let Some(word) = lists.flat_map(Found::words).find(|word| !hive.fits(word)) {
            return Err(unplayable(word));
        }
        let own_answers =
            self.answers.map(|words| own_answers(&hive, words.into_iter())).transpose()?;
        let mut tag = self.tag.unwrap_or_else(|| GameTag::described_as(&key_of(&hive)));
        tag.shown = self.shown.into_iter().collect();
        Ok(Round { hints: StoredClue::restore(self.clue), own_answers, tag, ..round })
    }
}

/// The key is the same however the hive is shuffled.
fn key_of(hive: &Hive) -> String {
    format!("{} {}", hive.center(), hive.letters().iter().sorted().collect::<String>())
}

impl GameState for BeeGame {
    type Stored = StoredGame;

    /// A hive is never over, since a change of list may give it more answers.
    fn progress(&self) -> GameProgress {
        match &self.round {
            None => GameProgress::NotBegun,
            Some(round) if round.has_words() => GameProgress::UnderWay,
            Some(_) => GameProgress::Untouched,
        }
    }

    fn tag(&self) -> Option<&GameTag> {
        self.round().ok().map(|round| &round.tag)
    }

    fn tag_mut(&mut self) -> Option<&mut GameTag> {
        self.round_mut().ok().map(|round| &mut round.tag)
    }

    fn store(&self) -> StoredGame {
        StoredGame {
            puzzle: self.round().ok().map(StoredRound::of),
            recent: self.recent.iter().map(StoredRound::of).collect(),
        }
    }

    fn restore(stored: StoredGame, _: &Cancel) -> Result<Self> {
        let recent = stored.recent.into_iter().map(StoredRound::restore).collect::<Result<_>>()?;
        Ok(Self { round: stored.puzzle.map(StoredRound::restore).transpose()?, recent })
    }

    fn differs_from(&self, other: &Self) -> bool {
        self.round != other.round
    }

    fn puzzle_key(&self) -> Option<String> {
        self.round().ok().map(|round| key_of(&round.hive))
    }

    fn remember(&mut self, earlier: &Self) {
        self.recent.add_older(earlier.round.iter().chain(earlier.recent.iter()).cloned());
    }

    fn alone(&self) -> Self {
        Self { round: self.round.clone(), ..Self::default() }
    }

    fn earlier(&self) -> Vec<Self> {
        let alone = |round| Self { round: Some(round), ..Self::default() };
        self.recent.iter().cloned().map(alone).collect()
    }

    fn take_up(&mut self, recorded: &Self) {
        recorded.round().into_iter().for_each(|round| self.take_up(round.clone()));
    }

    fn remembers_puzzle_of(&self, other: &Self) -> bool {
        other.round().is_ok_and(|round| self.recent.iter().any(|own| own.has_same_puzzle(round)))
    }
}
