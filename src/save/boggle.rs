//! Boggle in a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Progress;
use super::words::Clue;
use crate::boggle::{self, Board, DiceSet, Game, QFace, Referee, Rules, Scoring};
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::phrase::join;
use crate::player_name;
use crate::words::{Accents, Found};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Boggle {
    /// One die each. None if no dice were loaded.
    dice: Option<Vec<String>>,
    min: std::num::NonZeroU8,
    q: Q,
    scoring: Scale,
    time: u32,
    /// Each player's points from earlier rounds.
    totals: Points,
    round: Option<Round>,
    /// The latest first.
    recent: Vec<EndedRound>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Q {
    Qu,
    Plain,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Scale {
    Standard,
    SuperBig,
}

/// Lists, here and below, since the order of the players matters.
type Points = Vec<PlayerPoints>;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerPoints {
    name: String,
    points: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerWords {
    name: String,
    found: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EndedRound {
    round: Round,
    /// What it put in the totals.
    points: Points,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Round {
    /// `Q` is the face that the rules read, and `Qu` a tile that is always two letters.
    board: String,
    players: Vec<PlayerWords>,
    clue: Option<Clue>,
}

impl Round {
    fn of(round: &boggle::Round) -> Self {
        let players = round.players().iter().map(|(name, found)| PlayerWords {
            name: name.clone(),
            found: found.words().cloned().collect(),
        });
        Self {
            board: round.board.notation(QFace::Plain),
            players: players.collect(),
            clue: Clue::of(&round.clues),
        }
    }

    fn restore(&self, cancel: &Cancel) -> Result<boggle::Round> {
        let board = Arc::new(Board::parse(&self.board, QFace::Plain)?);
        // A word may have been found under other rules, or with another list, than now.
        let readings = [QFace::Qu, QFace::Plain]
            .into_iter()
            .flat_map(|q| [(q, Accents::Fold), (q, Accents::Keep)]);
        let referees: Vec<_> = readings
            .map(|(q, accents)| {
                Referee::new(
                    board.clone(),
                    Rules { q, ..Rules::default() },
                    accents,
                    cancel.clone(),
                )
            })
            .collect();
        let is_on_board = |word: &str| {
            referees
                .iter()
                .try_fold(false, |is_on, referee| Ok(is_on || referee.path(word)?.is_some()))
        };
        let mut round = boggle::Round::new(board.clone());
        round.clues = Clue::restore(&self.clue);
        for PlayerWords { name, found } in &self.players {
            round.set_found(player_name::checked(name)?, Found::checked(found, is_on_board)?);
        }
        Ok(round)
    }
}

fn saved_points(points: &[(String, u64)]) -> Points {
    points
        .iter()
        .map(|(name, points)| PlayerPoints {
            name: name.clone(),
            points: u32::try_from(*points).unwrap_or(u32::MAX),
        })
        .collect()
}

fn restored_points(points: &Points) -> Result<Vec<(String, u64)>> {
    points
        .iter()
        .map(|PlayerPoints { name, points }| Ok((player_name::checked(name)?, u64::from(*points))))
        .collect()
}

impl Boggle {
    pub fn progress(&self) -> Progress {
        match &self.round {
            None => Progress::NotBegun,
            Some(_) if self.totals.is_empty() => Progress::Untouched,
            Some(_) => Progress::UnderWay,
        }
    }

    pub fn of(game: &Game) -> Self {
        Self {
            dice: game
                .dice
                .as_ref()
                .map(|set| set.dice().iter().map(|die| join(die, " ")).collect()),
            min: std::num::NonZeroU8::new(game.rules.shortest as u8)
                .unwrap_or(std::num::NonZeroU8::MIN),
            q: match game.rules.q {
                QFace::Qu => Q::Qu,
                QFace::Plain => Q::Plain,
            },
            scoring: match game.rules.scoring {
                Scoring::Standard => Scale::Standard,
                Scoring::SuperBig => Scale::SuperBig,
            },
            time: game.rules.seconds as u32,
            totals: saved_points(game.totals()),
            round: game.round().ok().map(Round::of),
            recent: game
                .recent()
                .iter()
                .map(|ended| EndedRound {
                    round: Round::of(&ended.round),
                    points: saved_points(&ended.points),
                })
                .collect(),
        }
    }

    pub fn restore(&self, cancel: &Cancel) -> Result<Game> {
        if usize::from(self.min.get()) > Rules::MOST_LETTERS
            || u64::from(self.time) > Rules::MOST_SECONDS
        {
            return Err(Error::file("its `min` or its `time` is more than `rules` takes"));
        }
        let ended = |EndedRound { round, points }: &EndedRound| {
            Ok(Arc::new(boggle::EndedRound {
                round: round.restore(cancel)?,
                points: restored_points(points)?,
            }))
        };
        let round = self.round.as_ref().map(|round| round.restore(cancel)).transpose()?;
        let mut game = Game::resumed(
            round,
            restored_points(&self.totals)?,
            self.recent.iter().map(ended).collect::<Result<_>>()?,
        )?;
        game.dice = self
            .dice
            .as_ref()
            .map(|dice| DiceSet::from_file("the dice", &dice.join("\n")).map(Arc::new))
            .transpose()?;
        game.rules = Rules {
            shortest: self.min.get().into(),
            q: if self.q == Q::Plain { QFace::Plain } else { QFace::Qu },
            scoring: if self.scoring == Scale::SuperBig {
                Scoring::SuperBig
            } else {
                Scoring::Standard
            },
            seconds: self.time.into(),
        };
        Ok(game)
    }
}
