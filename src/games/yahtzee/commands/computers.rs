//! Computers are found by name.

use std::fmt;

use strum::VariantNames;

use crate::game_basics::player_name;
use crate::games::yahtzee::contestant::{Contestant, Venue};
use crate::games::yahtzee::engine::{Computer, Level, Player};
use crate::games::yahtzee::strategy;
use crate::shell::prelude::*;
use crate::shell::{Form, Replay};
use crate::text::paths;

pub(crate) const LEVEL: Opt<InputPath> = Opt::new(
    "level",
    "who plays: easy, medium, perfect (the default), champion, or a strategy's file",
)
.shown_as("NAME|FILE.wg")
.or_builtin(|name| level_named(name).and(Some(name)))
.suggesting(Level::VARIANTS);

pub(super) const FOLDER: Opt<InputPath> =
    Opt::new("folder", "where the strategies' files are, if not here").shown_as("FOLDER");

pub(super) const LEVEL_FOLDER: Opt<InputPath> = FOLDER.only_for(Need {
    what: "a call with `level=`",
    is_met: |args, _| args.option(&LEVEL).is_some(),
});

pub(super) const COMPUTERS: &[&str] =
    &["cpu", "cpu:easy", "cpu:medium", "cpu:perfect", "cpu:champion"];

/// A typed name may stand for a computer, but a player who is handed over is seated as they are.
#[derive(Clone)]
pub(crate) enum Seating {
    Named(Word),
    Given(Player),
}

impl ArgType for Seating {
    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        Ok(Self::Named(word.clone()))
    }
}

impl From<&str> for Seating {
    fn from(name: &str) -> Self {
        Self::Named(name.into())
    }
}

impl fmt::Display for Seating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Named(word) => &word.text,
            Self::Given(player) => &player.name,
        })
    }
}

pub(super) fn venue<'a>(cx: &Context<'a>) -> Venue<'a> {
    Venue { registry: cx.registry, environment: cx.environment }
}

fn level_named(name: &str) -> Option<Level> {
    name.to_lowercase().parse().ok()
}

/// Gives what follows `cpu:`, if the name starts so.
fn after_cpu(name: &str) -> Option<&str> {
    let (start, rest) = name.split_once(':')?;
    start.eq_ignore_ascii_case("cpu").then_some(rest)
}

/// Gives a level, or the strategy in a file below [`FOLDER`], which is loaded once to check it.
/// `is_own` says that the script itself has named the file.
fn computer_named(cx: &Context, args: &Args, name: &str, is_own: bool) -> Result<Computer> {
    let folder = args.option(&FOLDER).map(|InputPath(folder)| cx.environment.locate(&folder.text));
    if let Some(level) = level_named(name) {
        return Ok(Computer::Level(level));
    }
    let lower = name.to_lowercase();
    if !lower.ends_with(".wg") {
        let levels = series(Level::VARIANTS.iter().map(|level| format!("`cpu:{level}`")), "and");
        return Err(Error::usage(format!("there is no computer level {}", quote(lower)))
            .with_help(format!("there are {levels}; a strategy is `cpu:FILE.wg`")));
    }
    let path = cx.environment.locate_from(folder.as_ref().unwrap_or(&cx.environment.folder), name);
    if !is_own {
        let reach = cx.environment.check_reach(&path, folder.as_deref());
        reach.map_err(|error| error.within(format_args!("cannot read {name}")))?;
    }
    let computer = Computer::Strategy(strategy::read(cx.environment, path, name)?);
    Contestant::new(&computer, venue(cx))?;
    Ok(computer)
}

/// Gives the computer that [`LEVEL`] names.
pub(super) fn chosen_computer(cx: &Context, args: &Args) -> Result<Option<Computer>> {
    let named = |InputPath(word)| {
        word.parse(|name| {
            let level = if name.eq_ignore_ascii_case("cpu") { Level::Perfect.into() } else { name };
            computer_named(cx, args, after_cpu(level).unwrap_or(level), word.is_literal)
        })
    };
    args.option(&LEVEL).map(named).transpose()
}

/// `cpu`, `cpu:LEVEL` and `cpu:FILE.wg` are computers, and any other name is a person's.
pub(super) fn players_named(
    cx: &mut Context,
    args: &Args,
    names: &[Seating],
) -> Result<Vec<Player>> {
    let player = |typed: &str| {
        let typed = player_name::trimmed(typed);
        let Some(kind) = after_cpu(typed) else {
            let is_computer = typed.eq_ignore_ascii_case("cpu");
            return Ok(if is_computer { Player::computer() } else { Player::person(typed) });
        };
        let computer = computer_named(cx, args, kind, false)?;
        let name = match &computer {
            Computer::Level(level) => level.name().into(),
            // Leaves room for a number after the name.
            Computer::Strategy(_) if kind.chars().count() < 90 => kind.into(),
            Computer::Strategy(file) => {
                clip(&paths::to_text(file.path.file_name().unwrap_or_default()), 80)
            }
        };
        Ok::<_, Error>(Player { name: format!("cpu:{name}"), computer: Some(computer) })
    };
    let players = names.iter().map(|seating| match seating {
        Seating::Named(name) => name.parse(player),
        Seating::Given(player) => Ok(player.clone()),
    });
    let players = players.collect::<Result<Vec<_>>>()?;
    let has_strategy =
        players.iter().any(|player| matches!(player.computer, Some(Computer::Strategy(_))));
    if args.option(&FOLDER).is_none() && has_strategy {
        cx.replay = Replay::With(FOLDER.spec.name, paths::to_text(&cx.environment.folder).into());
    }
    Ok(players)
}
