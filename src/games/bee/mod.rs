//! In Spelling Bee, a player makes words from a hive of seven letters.

mod commands;
pub(crate) mod engine;
mod errors;
mod hosted;
mod page;
mod play;
mod record;
mod result_code;
mod save;
mod sheet;
mod view;

use self::engine::{BeeGame, Position};
use super::word_game::guesses::tally_found;
use crate::error::Result;
use crate::play::PlayableGame;
use crate::shell::{GameCommands, GameSpec, Session, StateSpec};
use crate::work::cancel::Cancel;

static GAME: GameSpec = GameSpec {
    name: "bee",
    title: "Spelling Bee",
    opener: "puzzle LYCENTX",
    state: StateSpec::of::<BeeGame>(),
    uses_word_list: true,
    has_score_pad: false,
    summary,
    label,
    print: sheet::PRINT,
    record: record::RECORD,
};

pub(super) static PLAYABLE: PlayableGame = PlayableGame {
    commands: GameCommands {
        game: &GAME,
        examples: &["puzzle LYCENTX; shake; bee", "bee new"],
        all: commands::ALL,
        show: &commands::round::SHOW,
        play: play::PLAY,
    },
    moves: play::moves,
    hosted: Some(hosted::hosted),
};

fn position(session: &Session) -> Result<Position> {
    Ok(Position::new(session.state::<BeeGame>().round()?, &session.dictionary))
}

fn summary(session: &Session, _: &Cancel) -> Option<String> {
    let position = position(session).ok()?;
    let (found, rank) = position.together_with_rank();
    let letters = position.hive.written(session.dictionary.accents());
    Some(format!("{letters}, {}, {}", tally_found(found), rank.title()))
}

fn label(session: &Session, _: &Cancel) -> Option<String> {
    let (found, rank) = position(session).ok()?.together_with_rank();
    Some(format!("{}, {}", rank.title(), found.score))
}
