//! Yahtzee is registered with the shell here.

mod commands;
mod contestant;
mod dice_keys;
pub(crate) mod engine;
mod errors;
mod hosted;
mod hosted_setup;
mod hosted_view;
mod notation;
mod play;
mod reason;
mod record;
mod result_code;
mod save;
mod score_pad;
mod shared_results;
mod sheet;
mod strategy;
mod tournament;
mod typed_move;
mod view;

use self::engine::{Card, Roll, Rules, YahtzeeGame};
use crate::error::{Error, Result};
use crate::phrase::count;
use crate::play::PlayableGame;
use crate::shell::{GameCommands, GameSpec, Session, StateSpec};
use crate::work::cancel::Cancel;

static GAME: GameSpec = GameSpec {
    name: "yahtzee",
    title: "Yahtzee",
    opener: "roll",
    state: StateSpec::of::<State>(),
    uses_word_list: false,
    has_score_pad: true,
    summary,
    label,
    print: sheet::PRINT,
    record: record::RECORD,
};

pub(super) static PLAYABLE: PlayableGame = PlayableGame {
    commands: GameCommands {
        game: &GAME,
        examples: &["yahtzee; new"],
        all: commands::ALL,
        show: &commands::turn::SHOW,
        play: play::PLAY,
    },
    moves: play::moves,
    hosted: Some(hosted::hosted),
};

type State = Option<YahtzeeGame>;

fn game(session: &Session) -> Result<&YahtzeeGame> {
    session.state::<State>().as_ref().ok_or_else(no_game)
}

fn game_mut(session: &mut Session) -> Result<&mut YahtzeeGame> {
    session.state_mut::<State>().as_mut().ok_or_else(no_game)
}

fn no_game() -> Error {
    Error::rule("there is no Yahtzee game yet")
        .with_help("`roll` starts one against the computer, and `players NAME…` seats others")
}

/// Gives the card of the player to move, and the dice. With no game, the card is empty.
fn situation(session: &Session) -> (Card, Option<Roll>) {
    match game(session) {
        Ok(game) => (*game.card(), game.current_roll()),
        Err(_) => (Card::new(Rules::default()), None),
    }
}

fn summary(session: &Session, _: &Cancel) -> Option<String> {
    let game = game(session).ok()?;
    let stage = match game.is_over() {
        true => "over".into(),
        false => format!("turn {} of {}", game.turn(), game.turns()),
    };
    Some(format!("{stage}; {}", view::totals(game.seats())))
}

fn label(session: &Session, _: &Cancel) -> Option<String> {
    let game = game(session).ok()?;
    Some(match game.is_over() {
        true => "over".into(),
        false => format!("turn {}, {}", game.turn(), count(game.card().total(), "pt")),
    })
}
