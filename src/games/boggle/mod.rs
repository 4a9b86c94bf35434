mod commands;
pub(crate) mod engine;
mod errors;
mod files;
mod hosted;
mod hosted_view;
mod page;
mod play;
mod play_view;
mod record;
mod result_code;
mod save;
mod score_pad;
mod sheet;
mod view;

use self::engine::{Board, BoggleError, BoggleGame, Position};
use super::word_game::guesses::tally_found;
use crate::error::Result;
use crate::phrase::count;
use crate::play::PlayableGame;
use crate::shell::{GameCommands, GameSpec, Session, StateSpec};
use crate::work::cancel::Cancel;

static GAME: GameSpec = GameSpec {
    name: "boggle",
    title: "Boggle",
    opener: "shake",
    state: StateSpec::of::<BoggleGame>(),
    uses_word_list: true,
    has_score_pad: true,
    summary,
    label,
    print: sheet::PRINT,
    record: record::RECORD,
};

pub(super) static PLAYABLE: PlayableGame = PlayableGame {
    commands: GameCommands {
        game: &GAME,
        examples: &["shake; roll; boggle; show"],
        all: commands::ALL,
        show: &commands::round::SHOW,
        play: play::PLAY,
    },
    moves: play::moves,
    hosted: Some(hosted::hosted),
};

fn game(session: &Session) -> &BoggleGame {
    session.state()
}

fn game_mut(session: &mut Session) -> &mut BoggleGame {
    session.state_mut()
}

fn position<'a>(session: &'a Session, cancel: &Cancel) -> Result<Position<'a>> {
    Ok(game(session).position(&session.dictionary, cancel)?)
}

fn parse_board(session: &Session, rows: &str) -> Result<Board, BoggleError> {
    Board::parse(&session.dictionary.accents().as_tiles(rows), game(session).rules.q)
}

fn summary(session: &Session, cancel: &Cancel) -> Option<String> {
    let position = position(session, cancel).ok()?;
    let board = &position.round.board;
    let progress = match position.standings().as_slice() {
        [] => "no words yet".into(),
        [(_, standing)] => tally_found(standing.total()),
        several => count(several.len(), "player"),
    };
    Some(format!("a {}x{} board, {progress}", board.rows().len(), board.columns()))
}

fn label(session: &Session, cancel: &Cancel) -> Option<String> {
    let position = position(session, cancel).ok()?;
    Some(match position.round.players().len() {
        0 | 1 => count(position.score(), "pt"),
        several => count(several, "player"),
    })
}
