//! A round is one board, and the words that each player has found on it.

use std::sync::Arc;

use itertools::{chain, iproduct};

use super::error::{BoggleError, Result};
use super::{Board, Clock, QFace, Referee, RefusedWords, Rival, Rules, Scoring};
use crate::game_basics::player_name;
use crate::game_basics::tag::GameTag;
use crate::games::word_game::engine::{Found, Hints};
use crate::words::{Accents, LANGUAGES, Letters};
use crate::work::cancel::{Cancel, Interrupted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub board: Arc<Board>,
    pub hints: Hints,
    /// The shortest word and the scoring go on for this round when other dice bring their own.
    pub kept_rules: Option<(usize, Scoring)>,
    pub refused: RefusedWords,
    pub clock: Clock,
    /// Once the user has chosen to go on after the clock, these are the words found since.
    pub overtime: Option<Found>,
    /// The user had the whole goal after so many seconds.
    pub finished: Option<u64>,
    /// After `hint tiles`, the board shows where the goal's words are left.
    pub shows_tiles: bool,
    pub rival: Option<Rival>,
    pub tag: GameTag,
    /// The players are in order of their first guess.
    players: Vec<(String, Found)>,
}

impl Round {
    pub(super) fn new(board: Arc<Board>) -> Self {
        Self {
            board,
            hints: Hints::default(),
            kept_rules: None,
            refused: RefusedWords::default(),
            clock: Clock::default(),
            overtime: None,
            finished: None,
            shows_tiles: false,
            rival: None,
            tag: GameTag::default(),
            players: Vec::new(),
        }
    }

    /// Fails if one of the words could not have been played on this board.
    pub fn resumed(
        board: Board,
        players: Vec<(String, Found)>,
        overtime: Option<Found>,
        hints: Hints,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut round = Self { hints, ..Self::new(Arc::new(board)) };
        // A word may have been found under other rules, or with another list, than now.
        let lists = players.iter().map(|(_, found)| found).chain(&overtime);
        let has_marks = round.board.letters().any(|letter| !letter.is_ascii())
            || lists.clone().flat_map(Found::words).any(|word| !word.is_ascii());
        let languages = LANGUAGES.iter().map(|language| Accents::Except(Letters::of(language)));
        let accents = chain([Accents::Fold, Accents::Keep], languages.filter(|_| has_marks));
        let referee = |(q, accents)| {
            Referee::new(round.board.clone(), Rules { q, ..Rules::default() }, accents, cancel)
        };
        let referees: Vec<_> = iproduct!([QFace::Qu, QFace::Plain], accents).map(referee).collect();
        lists.flat_map(Found::words).try_for_each(|word| check_playable(word, &referees))?;
        players.into_iter().for_each(|(name, found)| round.set_found(name, found));
        Ok(Self { overtime, ..round })
    }

    pub fn players(&self) -> &[(String, Found)] {
        &self.players
    }

    pub fn found_by(&self, name: &str) -> Option<&Found> {
        let own = self.players.iter().find(|(player, _)| player_name::same(player, name));
        own.map(|(_, found)| found)
    }

    pub fn has_words(&self) -> bool {
        self.players.iter().any(|(_, found)| !found.is_empty())
    }

    /// Tells whether words were entered under names, as for people at a real table.
    pub fn has_named_players(&self) -> bool {
        self.players.iter().any(|(name, _)| name != player_name::UNNAMED)
    }

    /// Tells whether the round is only other people's. Guests do not make the user's own round so.
    pub fn is_at_table(&self) -> bool {
        self.has_named_players() && self.found_by(player_name::UNNAMED).is_none()
    }

    /// A daily board counts from the start of its clock, or from its first shown answer.
    pub fn is_begun(&self) -> bool {
        let is_seen = self.clock.reading.is_some() || !self.tag.shown.is_empty();
        self.has_words() || self.overtime.is_some() || self.tag.daily.is_some() && is_seen
    }

    pub(super) fn set_found(&mut self, name: String, found: Found) {
        match self.players.iter_mut().find(|(player, _)| player_name::same(player, &name)) {
            Some((_, old)) => *old = found,
            None => self.players.push((name, found)),
        }
    }

    pub(super) fn remove_player(&mut self, name: &str) {
        self.players.retain(|(player, _)| !player_name::same(player, name));
        self.refused.remove_player(name);
    }

    pub(super) fn add_words_of(&mut self, other: &Self) {
        self.tag.learn_from(&other.tag);
        other
            .overtime
            .iter()
            .for_each(|theirs| self.overtime.get_or_insert_default().add_all(theirs));
        for (name, theirs) in &other.players {
            let mut found = self.found_by(name).cloned().unwrap_or_default();
            found.add_all(theirs);
            self.set_found(name.clone(), found);
        }
    }

    /// Puts the referee's board in the place of this one, and gives the words that are not on it.
    pub(super) fn move_to(&mut self, referee: &Referee) -> Result<Vec<String>, Interrupted> {
        let mut lost = Vec::new();
        for found in self.players.iter_mut().map(|(_, found)| found).chain(&mut self.overtime) {
            let mut kept = Vec::new();
            for word in found.words() {
                if !referee.lacks(word)? || !referee.lacks(&referee.accents.spell(word))? {
                    kept.push(word.clone());
                } else if !lost.contains(word) {
                    lost.push(word.clone());
                }
            }
            *found = Found::from_iter(kept).with_revealed(found.revealed());
        }
        self.tag.daily = self.tag.daily.filter(|_| self.board.is_like(&referee.board));
        self.board = referee.board.clone();
        Ok(lost)
    }
}

fn check_playable(word: &str, referees: &[Referee]) -> Result<()> {
    for referee @ Referee { accents, .. } in referees.iter().filter(|_| !word.is_empty()) {
        if !referee.lacks(word)?
            || accents.language().is_some() && !referee.lacks(&accents.spell(word))?
        {
            return Ok(());
        }
    }
    Err(BoggleError::UnplayableWord(word.into()))
}
