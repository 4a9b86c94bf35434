//! A strategy is a player that is someone's script, with `def move state`.

use std::hash::Hasher;
use std::path::PathBuf;
use std::sync::Arc;

use fnv::FnvHasher;

use super::engine::{Dice, Move, StrategyFile, YahtzeeGame};
use super::notation::{MOVES, parse_move};
use super::shared_results::state_of;
use super::{GAME, State};
use crate::chance::{Generator, MAX_SEED};
use crate::environment::Environment;
use crate::lang::Steps;
use crate::shell::prelude::*;
use crate::shell::{Entry, Registry, Sandbox};
use crate::source::Source;
use crate::text::paths;

/// Every save holds a seated strategy's text, so it is smaller than a script may be.
const MAX_BYTES: usize = 1 << 20;

const STEPS_TO_LOAD: u64 = 10_000_000;
const STEPS_TO_MOVE: u64 = 1_000_000;

const ENTRY_POINT: &str = "move";

/// Messages call the file `name`.
pub(super) fn read(
    environment: &Environment,
    path: PathBuf,
    name: &str,
) -> Result<Arc<StrategyFile>> {
    let text = environment.read_script(&path, name)?.text;
    if text.len() > MAX_BYTES {
        return Err(Error::limit(format!(
            "{name} is larger than the limit of 1 MB for a strategy"
        )));
    }
    environment.note_loaded(&path);
    Ok(Arc::new(StrategyFile { path, text }))
}

/// A strategy from a save follows its file again if that still has the same text. Otherwise this
/// tells why the copy plays. A server does not look, since even that would tell of its files.
pub(super) fn rejoin(file: &StrategyFile, environment: &Environment) -> Option<&'static str> {
    if environment.is_server {
        return None;
    }
    if paths::network_share(&file.path).is_some() && !environment.has_loaded(&file.path) {
        return Some("is on another computer");
    }
    if !environment.has_file(&file.path) {
        return Some("has gone");
    }
    let is_same = || environment.read_script(&file.path, "").is_ok_and(|now| now.text == file.text);
    if !environment.has_loaded(&file.path) && !is_same() {
        return Some("has changed");
    }
    environment.note_loaded(&file.path);
    None
}

pub(super) struct Strategy {
    /// The sandbox keeps what the strategy printed while it chose its last move.
    pub sandbox: Sandbox,
    /// This session has no game, and nothing of the one that the strategy plays in.
    blank: Session,
}

impl Strategy {
    pub fn load(
        file: &StrategyFile,
        registry: &'static Registry,
        environment: &Environment,
    ) -> Result<Self> {
        let name = short_name(file, environment);
        let mut blank = Session::new(registry.games, Generator::new(0));
        blank.current = registry.games.named(GAME.name);
        let source = Source::new(&name, &file.text, ".".into());
        let steps = Steps::at_most(STEPS_TO_LOAD);
        let sandbox =
            Sandbox::load(source, registry, blank.clone(), environment, step_cost, steps)?;
        if sandbox.arity(ENTRY_POINT) != Some(1) {
            let error =
                Error::file(format!("{name} is no strategy, for it has no `def move state`"));
            let help = r#"the shortest is `def move state { return (solve).best }`"#;
            return Err(error.with_help(help));
        }
        Ok(Self { sandbox, blank })
    }

    /// There must be dice on the table. The move may be illegal.
    pub fn choose(&mut self, game: &YahtzeeGame) -> Result<Move> {
        let mut session = self.blank.clone();
        session.generator = Generator::new(seed_of(game));
        *session.state_mut::<State>() = Some(game.position());
        let steps = Steps::at_most(STEPS_TO_MOVE);
        match self.sandbox.call(ENTRY_POINT, vec![state_of(game)], session, steps)? {
            Value::Text(text) => parse_move(&text)
                .map_err(|error| error.within(format_args!("it returned {}", quote(&*text)))),
            other => {
                Err(Error::usage(format!("it returned {}, which is no move", other.brief(60)))
                    .with_help(MOVES))
            }
        }
    }
}

/// Gives the path as one would type it here.
pub(super) fn short_name(file: &StrategyFile, environment: &Environment) -> String {
    paths::to_text(file.path.strip_prefix(&environment.folder).unwrap_or(&file.path))
}

/// A strategy's own chance comes from the position alone. So it tells nothing of the dice to come,
/// and the same position brings the same move again.
fn seed_of(game: &YahtzeeGame) -> u64 {
    let mut hasher = FnvHasher::default();
    for card in game.cards() {
        hasher.write(&card.total().to_le_bytes());
        card.open().iter().for_each(|category| hasher.write_u8(category as u8));
    }
    let dice = game.current_roll().map_or(Dice::NONE, |roll| roll.dice);
    dice.faces().for_each(|face| hasher.write_u8(face));
    hasher.write_u8(game.rolls_left());
    hasher.finish() & MAX_SEED
}

/// Refuses what a strategy may not do, and charges the rest about the steps that take as long.
fn step_cost(entry: &Entry, args: &Args) -> Result<u64> {
    const SEARCH: u64 = STEPS_TO_MOVE / 20;
    let is_ours = entry.game.is_none_or(|game| game.name == GAME.name);
    match entry.command.name {
        "roll" | "keep" | "score" | "show" | "card" | "undo" | "redo" | "pick" if is_ours => Ok(20),
        "solve" | "hint" | "auto" if is_ours && args.is_bare() => Ok(200),
        "position" if is_ours => Ok(2000),
        "solve" | "hint" | "odds" if is_ours => Ok(SEARCH),
        name => {
            let what = match name {
                "auto" => "`auto` with options".into(),
                _ => quote(entry.prefix() + name),
            };
            Err(Error::rule(format!("a strategy may not use {what}")).with_help(
                "it has `solve`, `hint`, `odds`, `roll`, `keep`, `score`, `auto`, `show`, `card`, `position`, `undo`, `redo` and `pick`",
            ))
        }
    }
}
