//! A contestant is a computer of either kind, ready to play one turn, or many games on all cores.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::engine::{Computer, DiceSource, Level, Move, YahtzeeGame};
use super::notation;
use super::strategy::{Strategy, short_name};
use crate::environment::Environment;
use crate::error::{Error, ErrorKind, Result};
use crate::lang::{Value, on_script_threads};
use crate::phrase::quote;
use crate::shell::Registry;
use crate::work::cancel::{Cancel, Interrupted};

/// A venue has what it takes to make a [`Contestant`], on any thread.
#[derive(Clone, Copy)]
pub(crate) struct Venue<'a> {
    pub registry: &'static Registry,
    pub environment: &'a Environment,
}

pub(crate) enum Contestant {
    Level(Level, Cancel),
    /// The text is the name of the strategy's file.
    Strategy(Box<Strategy>, String),
}

/// A stop tells why a computer has not finished its turn.
pub(crate) enum Stop {
    Interrupted,
    Forfeit(Forfeit),
}

#[derive(Clone)]
pub(crate) struct Forfeit {
    pub error: Error,
    /// This command sets up the position where it happened.
    pub position: String,
    file: String,
}

impl Forfeit {
    /// Gives the commands that bring the error again.
    pub fn reproduction(&self) -> String {
        format!("{}; auto level={}", self.position, Value::from(&self.file).literal())
    }
}

impl From<Interrupted> for Stop {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        let Stop::Forfeit(forfeit) = stop else { return Interrupted.into() };
        let again = forfeit.reproduction();
        let error = forfeit.error.within(format_args!("{} could not move", forfeit.file));
        error.with_command("nothing was played, and these commands bring it again:", again)
    }
}

impl Contestant {
    pub fn new(computer: &Computer, Venue { registry, environment }: Venue) -> Result<Self> {
        Ok(match computer {
            Computer::Level(level) => Self::Level(*level, environment.cancel.clone()),
            Computer::Strategy(file) => {
                let strategy = Strategy::load(file, registry, environment)?;
                Self::Strategy(Box::new(strategy), short_name(file, environment))
            }
        })
    }

    /// Gives a legal move for the dice that are on the table.
    pub fn choose(&mut self, game: &YahtzeeGame) -> Result<Move, Stop> {
        let roll = game.current_roll().expect("there are dice on the table");
        let (strategy, file) = match self {
            Self::Level(level, cancel) => {
                return Ok(level.for_turn(game.standings(), cancel)?.choose(roll));
            }
            Self::Strategy(strategy, file) => (strategy, file),
        };
        let legal = |play: Move| match game.check(play) {
            Ok(()) => Ok(play),
            // The advice is for a person at the prompt.
            Err(error) => Err(Error::rule(Error::from(error).cause())
                .within(format_args!("it returned {}", quote(play.to_string())))),
        };
        strategy.choose(game).and_then(legal).map_err(|error| match error.kind() {
            ErrorKind::Interrupted => Stop::Interrupted,
            _ => Stop::Forfeit(Forfeit {
                error,
                position: notation::position(game.standings(), roll),
                file: file.clone(),
            }),
        })
    }

    /// Plays the turn that is next, or the rest of the one that is under way.
    pub fn play_turn(&mut self, game: &mut YahtzeeGame, dice: &mut DiceSource) -> Result<(), Stop> {
        const IS_LEGAL: &str = "the game is not over, and the move has been checked";
        let policy = match self {
            Self::Level(level, cancel) => Some(level.for_turn(game.standings(), cancel)?),
            Self::Strategy(..) => None,
        };
        if game.current_roll().is_none() {
            game.roll(dice).expect(IS_LEGAL);
        }
        while let Some(roll) = game.current_roll() {
            let play = match &policy {
                Some(policy) => policy.choose(roll),
                None => self.choose(game)?,
            };
            game.play(play, dice).expect(IS_LEGAL);
        }
        Ok(())
    }
}

/// Gives the results of these games in their order, or the error of the first that has one. A
/// script's values cannot leave their thread, so each thread makes contestants of its own.
pub(crate) fn play_games<T: Send>(
    numbers: Range<u64>,
    computers: &[Computer],
    venue: Venue,
    play: impl Fn(&mut [Contestant], u64) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicU64::new(numbers.start);
    let take =
        || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|number| numbers.contains(number));
    let work = || {
        let contestants = computers.iter().map(|computer| Contestant::new(computer, venue));
        let mut contestants = contestants.collect::<Result<Vec<_>>>()?;
        let play = |number| {
            let result = play(&mut contestants, number);
            (number, result.inspect_err(|_| next.store(numbers.end, Ordering::Relaxed)))
        };
        Ok(std::iter::from_fn(take).map(play).collect::<Vec<_>>())
    };
    let parts = on_script_threads(rayon::current_num_threads(), work)?;
    let parts: Vec<_> = parts.into_iter().collect::<Result<_>>()?;
    let mut played: Vec<_> = parts.into_iter().flatten().collect();
    played.sort_by_key(|&(number, _)| number);
    played.into_iter().map(|(_, result)| result).collect()
}
