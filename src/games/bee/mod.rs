//! In Spelling Bee, a player makes words from a hive of seven letters.

mod commands;
pub(crate) mod engine;
mod errors;
mod play;
mod record;
mod save;
mod sheet;
mod view;

use self::engine::{BeeGame, Position};
use super::word_game::guesses::tally_found;
use crate::error::Result;
use crate::shell::{GameSpec, Session, StateSpec};
use crate::work::cancel::Cancel;

pub(super) static GAME: GameSpec = GameSpec {
    name: "bee",
    title: "Spelling Bee",
    opener: "puzzle LYCENTX",
    examples: &["puzzle LYCENTX; shake; bee", "bee new"],
    commands: commands::ALL,
    state: StateSpec::of::<BeeGame>(),
    uses_word_list: true,
    summary,
    label,
    print: sheet::PRINT,
    play: play::PLAY,
    record: record::RECORD,
};

fn position(session: &Session) -> Result<Position> {
    Ok(Position::new(session.state::<BeeGame>().round()?, &session.dictionary))
}

fn summary(session: &Session, _: &Cancel) -> Option<String> {
    let position = position(session).ok()?;
    let found = tally_found(position.standing.total());
    let letters = position.hive.written(session.dictionary.accents());
    Some(format!("{letters}, {found}, {}", position.rank().title()))
}

fn label(session: &Session, _: &Cancel) -> Option<String> {
    let position = position(session).ok()?;
    Some(format!("{}, {}", position.rank().title(), position.standing.score))
}
