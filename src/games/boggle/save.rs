//! Makes Boggle a part of the session, and gives it its form in a save.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::engine::{
    Board, BoggleGame, Clock, ClockReading, DiceSet, EndedRound, Points, QFace, Rival, RivalLevel,
    Round, Rules, Scoring,
};
use crate::error::{Error, Result};
use crate::game_basics::player_name::{self, UNNAMED};
use crate::game_basics::progress::GameProgress;
use crate::game_basics::tag::GameTag;
use crate::games::word_game::engine::Recent;
use crate::games::word_game::save::{PlayerWords, StoredClue};
use crate::phrase::join;
use crate::shell::GameState;
use crate::work::cancel::Cancel;

/// A larger board is for study, and too heavy to keep much of.
const MANY_CELLS: usize = 10_000;

/// Players are in lists, here and below, since their order matters.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    /// Each string is one die. There are none if no dice were loaded.
    dice: Option<Vec<String>>,
    min: NonZeroU8,
    q: QFace,
    scoring: Scoring,
    time: u32,
    /// A save of format 1 lacks this field, which then counts as true.
    strike: Option<bool>,
    rival: Option<RivalLevel>,
    /// The totals hold each player's points from earlier rounds.
    totals: Vec<PlayerPoints>,
    round: Option<StoredRound>,
    /// The latest round comes first.
    recent: Vec<StoredEndedRound>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerPoints {
    name: String,
    points: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEndedRound {
    round: StoredRound,
    /// The round put these points in the totals.
    points: Vec<PlayerPoints>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRound {
    /// `Q` is the face that the rules read, and `Qu` a tile that is always two letters.
    board: String,
    players: Vec<PlayerWords>,
    clue: Option<StoredClue>,
    /// The keys are the players' names in lower case.
    #[serde(default)]
    refused: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    shown: Vec<String>,
    /// These are the shortest word and the scoring, where other dice have brought their own since.
    kept_rules: Option<(NonZeroU8, Scoring)>,
    clock: Option<ClockReading>,
    /// Formats 1 and 2 have none of these four.
    #[serde(default)]
    extra_seconds: u32,
    overtime: Option<PlayerWords>,
    finished: Option<u32>,
    #[serde(default)]
    shows_tiles: bool,
    rival: Option<StoredRival>,
    tag: Option<GameTag>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRival {
    level: RivalLevel,
    /// The rival will find all these words, in this order.
    words: Vec<String>,
}

impl StoredRound {
    fn of(round: &Round) -> Self {
        let players = round.players().iter().map(|(name, found)| PlayerWords::of(name, found));
        let refused = |name: &String| (name.clone(), round.refused.of(name).cloned().collect());
        let rival = |rival: &Rival| StoredRival { level: rival.level, words: rival.words.to_vec() };
        Self {
            board: round.board.notation(QFace::Plain),
            players: players.collect(),
            clue: StoredClue::of(&round.hints),
            shown: round.tag.shown.words().map(String::from).collect(),
            refused: round.refused.players().map(refused).collect(),
            kept_rules: round
                .kept_rules
                .and_then(|(shortest, scoring)| Some((NonZeroU8::new(shortest as u8)?, scoring))),
            clock: round.clock.reading,
            extra_seconds: round.clock.extra as u32,
            overtime: round.overtime.as_ref().map(|found| PlayerWords::of(UNNAMED, found)),
            finished: round.finished.map(|seconds| seconds as u32),
            shows_tiles: round.shows_tiles,
            rival: round.rival.as_ref().map(rival),
            tag: Some(round.tag.clone()),
        }
    }

    fn restore(self, cancel: &Cancel) -> Result<Round> {
        let board = Board::parse(&self.board, QFace::Plain)?;
        let players = self.players.into_iter().map(PlayerWords::restore).collect::<Result<_>>()?;
        let overtime = self.overtime.map(PlayerWords::restore).transpose()?.map(|(_, found)| found);
        let mut round =
            Round::resumed(board, players, overtime, StoredClue::restore(self.clue), cancel)?;
        round.kept_rules =
            self.kept_rules.map(|(shortest, scoring)| (shortest.get().into(), scoring));
        round.clock = Clock { reading: self.clock, extra: self.extra_seconds.into() };
        (round.finished, round.shows_tiles) = (self.finished.map(u64::from), self.shows_tiles);
        round.rival =
            self.rival.map(|StoredRival { level, words }| Rival { level, words: words.into() });
        round.tag = self.tag.unwrap_or_else(|| GameTag::described_as(&self.board));
        round.tag.shown = self.shown.into_iter().collect();
        for (name, words) in &self.refused {
            words.iter().for_each(|word| round.refused.add(name, word));
        }
        Ok(round)
    }
}

fn store_points(points: &[(String, u64)]) -> Vec<PlayerPoints> {
    let stored = |(name, points): &(String, u64)| PlayerPoints {
        name: name.clone(),
        points: u32::try_from(*points).unwrap_or(u32::MAX),
    };
    points.iter().map(stored).collect()
}

fn restore_points(points: Vec<PlayerPoints>) -> Result<Points> {
    let restored =
        |PlayerPoints { name, points }| Ok((player_name::checked(&name)?, points.into()));
    points.into_iter().map(restored).collect()
}

impl GameState for BoggleGame {
    type Stored = StoredGame;

    /// Gives the progress of the match, which goes on from round to round.
    fn progress(&self) -> GameProgress {
        match self.round() {
            Err(_) => GameProgress::NotBegun,
            Ok(_) if self.totals().is_empty() => GameProgress::Untouched,
            Ok(_) => GameProgress::UnderWay,
        }
    }

    fn tag(&self) -> Option<&GameTag> {
        self.round().ok().map(|round| &round.tag)
    }

    fn tag_mut(&mut self) -> Option<&mut GameTag> {
        self.round_mut().ok().map(|round| &mut round.tag)
    }

    fn store(&self) -> StoredGame {
        let faces = |set: &Arc<DiceSet>| set.dice().iter().map(|die| join(die, " ")).collect();
        let ended = |EndedRound { round, points }: &EndedRound| StoredEndedRound {
            round: StoredRound::of(round),
            points: store_points(points),
        };
        StoredGame {
            dice: self.dice.as_ref().map(faces),
            min: NonZeroU8::new(self.rules.shortest as u8).unwrap_or(NonZeroU8::MIN),
            q: self.rules.q,
            scoring: self.rules.scoring,
            time: self.rules.seconds as u32,
            strike: Some(self.rules.strikes_shared_words),
            rival: self.rival(),
            totals: store_points(self.totals()),
            round: self.round().ok().map(StoredRound::of),
            recent: self.recent().map(ended).collect(),
        }
    }

    fn restore(stored: StoredGame, cancel: &Cancel) -> Result<Self> {
        let StoredGame { dice, min, q, scoring, time, strike, rival, totals, round, recent } =
            stored;
        let rules = Rules {
            shortest: min.get().into(),
            q,
            scoring,
            seconds: time.into(),
            strikes_shared_words: strike.unwrap_or(true),
        };
        let round = round.map(|round| round.restore(cancel)).transpose()?;
        let totals = restore_points(totals)?;
        let ended = |StoredEndedRound { round, points }| {
            Ok(EndedRound { round: round.restore(cancel)?, points: restore_points(points)? })
        };
        let recent = recent.into_iter().map(ended).collect::<Result<_>>()?;
        let mut game = Self::resumed(rules, rival, round, totals, recent)?;
        if let Some(dice) = dice {
            let set = DiceSet::parse(&dice.join("\n"))
                .map_err(|error| Error::from(error).in_file("the dice", None))?;
            game.dice = Some(Arc::new(set));
        }
        Ok(game)
    }

    fn is_heavier_than(&self, before: &Self) -> bool {
        let is_new = |board| before.board().is_none_or(|old| !Arc::ptr_eq(old, board));
        self.board().is_some_and(|board| board.tiles().len() > MANY_CELLS && is_new(board))
    }

    fn outlast_undo(&mut self, replaced: &Self) {
        if let (Ok(round), Ok(replaced)) = (self.round_mut(), replaced.round())
            && round.tag.id == replaced.tag.id
        {
            round.clock = replaced.clock;
        }
    }

    fn puzzle_key(&self) -> Option<String> {
        let board = self.board().filter(|board| board.tiles().len() <= MANY_CELLS)?;
        Some(board.upright().notation(QFace::Plain))
    }

    fn used(&self) -> u64 {
        let daily = self.round().ok().filter(|round| round.tag.daily.is_some());
        let limit = self.rules.seconds;
        daily.and_then(|round| round.clock.seconds_left(limit)).map_or(0, |left| limit - left)
    }

    fn remember(&mut self, earlier: &Self) {
        self.add_older(earlier);
    }

    fn alone(&self) -> Self {
        self.alone()
    }

    fn earlier(&self) -> Vec<Self> {
        let alone = |ended: &EndedRound| {
            let round = Some(ended.round.clone());
            Self::resumed(self.rules, None, round, Points::new(), Recent::default()).ok()
        };
        self.recent().filter_map(alone).collect()
    }

    fn take_up(&mut self, recorded: &Self) {
        self.take_up(recorded);
    }

    fn take_settings(&mut self, newer: &Self, older: &Self) {
        let default = Self::default();
        let is_set =
            |differs: fn(&Self, &Self) -> bool| differs(newer, &default) && differs(newer, older);
        macro_rules! take {
            ($($($field:ident).+),+) => {$(
                if is_set(|a, b| a.$($field).+ != b.$($field).+) {
                    self.$($field).+.clone_from(&newer.$($field).+);
                }
            )+};
        }
        take!(
            dice,
            rules.shortest,
            rules.q,
            rules.scoring,
            rules.seconds,
            rules.strikes_shared_words
        );
        if is_set(|a, b| a.rival() != b.rival()) {
            // Where a person has the rival's name, it stays away.
            let _ = self.choose_rival(newer.rival());
        }
    }

    fn remembers_puzzle_of(&self, other: &Self) -> bool {
        self.recent().any(|ended| other.board().is_some_and(|board| ended.is_on(board)))
    }
}
