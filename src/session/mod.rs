//! The one mutable state. It clones cheaply, and is all that undo and rollback restore.

mod journal;
mod undo_stack;

use std::sync::Arc;

pub(crate) use journal::Journal;
pub(crate) use undo_stack::UndoStack;

use crate::chance::Generator;
use crate::words::Dictionary;
use crate::{bee, boggle, yahtzee};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Boggle,
    Bee,
    Yahtzee,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Boggle, Self::Bee, Self::Yahtzee];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name))
    }

    /// As it is typed.
    pub fn name(self) -> &'static str {
        match self {
            Self::Boggle => "boggle",
            Self::Bee => "bee",
            Self::Yahtzee => "yahtzee",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Boggle => "Boggle",
            Self::Bee => "Spelling Bee",
            Self::Yahtzee => "Yahtzee",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Session {
    /// The game that the shared verbs act on.
    pub current: Option<Game>,
    pub generator: Generator,
    pub dictionary: Arc<Dictionary>,
    pub boggle: Arc<boggle::Game>,
    pub bee: Option<Arc<bee::Game>>,
    pub recent_hives: Arc<bee::RecentHives>,
    pub yahtzee: Option<Arc<yahtzee::Game>>,
}

impl Session {
    pub fn new(generator: Generator) -> Self {
        Self {
            current: None,
            generator,
            dictionary: Arc::default(),
            boggle: Arc::default(),
            bee: None,
            recent_hives: Arc::default(),
            yahtzee: None,
        }
    }

    pub fn has_begun(&self, game: Game) -> bool {
        match game {
            Game::Boggle => self.boggle.round().is_ok(),
            Game::Bee => self.bee.is_some(),
            Game::Yahtzee => self.yahtzee.is_some(),
        }
    }

    /// Whether a person has made a move in a game that is not over.
    pub fn has_game_under_way(&self) -> bool {
        self.boggle.round().is_ok_and(|round| round.is_under_way())
            || self.bee.as_ref().is_some_and(|game| !game.found.is_empty())
            || self.yahtzee.as_ref().is_some_and(|game| game.is_under_way())
    }

    /// Whether the hive or the board that `other` has on the table is among the recent ones here.
    fn has_played_puzzle_of(&self, other: &Self) -> bool {
        let (hive, round) = (other.bee.as_ref().map(|game| game.hive), other.boggle.round().ok());
        self.recent_hives.games().any(|game| hive.is_some_and(|hive| game.hive.is_like(&hive)))
            || round.is_some_and(|round| self.boggle.has_played(&round.board))
    }

    /// Whether there is anything to undo between the two. Turning to another game is nothing.
    pub fn differs_from(&self, other: &Self) -> bool {
        let Self { current: _, generator, dictionary, boggle, bee, recent_hives: _, yahtzee } =
            self;
        (generator, dictionary, boggle, bee, yahtzee)
            != (&other.generator, &other.dictionary, &other.boggle, &other.bee, &other.yahtzee)
    }
}
