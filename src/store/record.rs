//! The record of games is plain rows here. The system decides where and how they are kept.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Words;
use crate::calendar::{Day, Moment};
use crate::error::{Error, Result};
use crate::game_basics::tag::PuzzleMemory;
use crate::phrase::{count, minutes};

/// All of a user's windows share one record. The defaults are those of a run that has none.
pub(crate) trait GameRecord {
    fn games(&self, _: GameQuery) -> Result<Vec<RecordedGame>> {
        Ok(Vec::new())
    }

    /// Sums up one kind of game, and lists up to `_recent` of its latest rows.
    fn statistics(&self, _game: &str, _recent: u32) -> Result<GameStatistics> {
        Ok(GameStatistics::default())
    }

    fn streaks(&self, _today: Day) -> Result<Streaks> {
        Ok(Streaks::default())
    }

    /// Lists the days in this stretch whose puzzles were played, each with whether that was late.
    fn days(&self, _first: Day, _last: Day) -> Result<Vec<(Day, bool)>> {
        Ok(Vec::new())
    }

    /// Tells how far the game of this id has come with its goal, if it has one.
    fn goal(&self, _id: i64) -> Result<Option<GoalTally>> {
        Ok(None)
    }

    fn memory(&self, _puzzle_key: &str) -> Result<Option<PuzzleMemory>> {
        Ok(None)
    }

    /// The window that was left last comes first.
    fn closed_windows(&self) -> Result<Vec<ClosedWindow>> {
        Ok(Vec::new())
    }

    /// Gives a window's save, with the file that it is in.
    fn save_of(&self, _: &ClosedWindow) -> Result<(PathBuf, WindowSave)> {
        Err(Error::file("there is no record of games"))
    }

    /// Puts all of the changes on disk, or none. Tells whether the record had this window already.
    fn keep(&self, _: &Changes, _: Patience) -> Result<bool> {
        Err(Error::file("there is no record of games"))
    }

    /// Gives the sentences that tell the player of repairs, each only once.
    fn take_notices(&self) -> Vec<String> {
        Vec::new()
    }
}

impl dyn GameRecord {
    pub fn game(&self, query: GameQuery) -> Result<Option<RecordedGame>> {
        Ok(self.games(query)?.pop())
    }
}

pub(crate) struct NoRecord;

impl GameRecord for NoRecord {}

/// Each text is the name of a game.
#[derive(Clone, Copy)]
pub(crate) enum GameQuery<'a> {
    Id(i64),
    /// The game that was begun last comes first.
    History {
        game: Option<&'a str>,
        most: u32,
    },
    /// The game that was moved in last comes first.
    Latest {
        game: &'a str,
        most: u32,
    },
    /// This asks for the last game that no open window has.
    LastLeft(&'a str),
    /// This asks for the last game of one kind that no open window has but our own.
    ToTakeUp {
        game: &'a str,
        is_at_table: bool,
    },
    /// Of several tries at a day's puzzle, the earliest that is over counts, or else the latest.
    Daily(&'a str, Day),
}

/// A game tells the record this much about itself.
#[derive(Clone, Default)]
pub(crate) struct GameSummary {
    /// One line gives the hive, the board or the players.
    pub puzzle: String,
    pub score: u64,
    /// All the answers together have so many points.
    pub out_of: Option<u64>,
    pub is_over: bool,
    /// Only a rated score counts toward the best and the mean.
    pub is_rated: bool,
    /// A game at a table is the score of several people with real dice.
    pub is_at_table: bool,
    /// Each thing that a person has done is one line. A game that is played on only gains more.
    pub moves: BTreeSet<String>,
    /// Only everyday words count as missed.
    pub missed: Vec<String>,
    pub mistakes: Vec<CostlyMove>,
    pub goal: Option<GoalTally>,
}

/// So many of the words of a puzzle's goal have been found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GoalTally {
    pub found: u32,
    pub words: u32,
    /// Finding them all took so long.
    pub seconds: Option<u32>,
}

impl fmt::Display for GoalTally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}", self.found, count(self.words, "goal word"))?;
        self.seconds.map_or(Ok(()), |seconds| write!(f, " in {}", minutes(seconds.into())))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct CostlyMove {
    pub kind: String,
    /// The loss is in points.
    pub loss: f64,
    /// The example names the move, and the one that was better.
    pub example: String,
}

/// A played game is on its way into the record.
#[derive(Clone)]
pub(crate) struct PlayedGame {
    pub game: &'static str,
    pub tag: u64,
    pub daily: Option<Day>,
    pub summary: GameSummary,
    /// There is nothing to share while the word list is missing, and the summary is only a guess.
    pub share: Option<String>,
    /// These words judge a word game.
    pub words: Option<Words>,
    pub save: String,
    /// The last move was made at this moment of this day.
    pub moved: (Moment, Day),
}

pub(crate) struct RecordedGame {
    pub id: i64,
    pub game: String,
    pub date: Day,
    pub daily: Option<Day>,
    pub puzzle: String,
    pub score: i64,
    pub is_over: bool,
    pub share: String,
    pub moves: BTreeSet<String>,
    pub save: String,
    pub window: String,
}

impl RecordedGame {
    /// Tells whether it is a day's puzzle that was begun after that day.
    pub fn is_late(&self) -> bool {
        self.daily.is_some_and(|day| day < self.date)
    }
}

#[derive(Default)]
pub(crate) struct GameStatistics {
    pub played: i64,
    pub rated: i64,
    /// The best and the mean are of the rated games.
    pub best: Option<i64>,
    pub mean: Option<f64>,
    /// The game that was moved in last comes first.
    pub recent: Vec<RecentGame>,
    /// These are of the latest rated games that have a goal.
    pub goals: Vec<GoalTally>,
}

pub(crate) struct RecentGame {
    pub daily: Option<Day>,
    pub score: i64,
    pub out_of: Option<i64>,
    pub is_over: bool,
    pub is_rated: bool,
    pub missed: Vec<String>,
    pub mistakes: Vec<CostlyMove>,
}

/// A streak is days in a row with a daily puzzle. It lasts until a whole day has been missed.
#[derive(Default)]
pub(crate) struct Streaks {
    pub current: i64,
    pub longest: i64,
}

pub(crate) struct ClosedWindow {
    pub name: String,
    pub left: Moment,
    /// These name the games that it had begun. Without them, its games have no rows of their own.
    pub begun: Option<Vec<String>>,
}

pub(crate) struct WindowSave {
    pub save: String,
    /// This is a save of what `init.wg` and the flags had set, if that is known.
    pub set_up: Option<String>,
}

/// A window puts this much into the record after a move.
pub(crate) struct Changes<'a> {
    pub begun: Vec<&'static str>,
    pub window: WindowSave,
    /// These are all of the window's games, each with whether it has been written before.
    pub games: Vec<(&'a PlayedGame, bool)>,
    pub memories: &'a IndexMap<String, PuzzleMemory>,
}

/// Each one's number is the milliseconds for which another writer may keep us waiting.
#[derive(Clone, Copy)]
pub(crate) enum Patience {
    /// The last try has failed too, and play must not be held up at every line.
    Little = 20,
    Usual = 1000,
    /// There will be no other try.
    Much = 5000,
}
