//! `play`, which asks the prompt to take lines as moves.

use super::prelude::*;
use crate::session::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayRequest {
    pub game: Game,
    pub has_tutor: bool,
}

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "play",
    arguments: "[GAME]",
    options: &[Opt::new("tutor", Kind::Bool, "in Yahtzee, warns before a blunder")],
    summary: "At the prompt, takes each line as a move until `/stop` or Ctrl-D. A line such as `/hint` runs a command.",
    fields: "game",
    examples: &["play bee", "play yahtzee tutor=true"],
    suggests: game_names,
    is_replayed: false,
    run: play,
    ..Command::BLANK
}];

fn play(cx: &mut Context, args: &Args) -> Result<Record> {
    let named =
        args.first().map(|name| name.choice("a game", &Game::ALL.map(Game::name))).transpose()?;
    let game = named.and_then(Game::named).or(cx.session.current).ok_or_else(|| {
        Error::usage("`play` needs a game")
            .with_help("type `play boggle`, `play bee` or `play yahtzee`")
    })?;
    if !cx.environment.has_prompt {
        return Err(Error::usage("`play` works only at the prompt")
            .with_help("a script plays with `guess`, `keep` and `score`"));
    }
    *cx.play_request = Some(PlayRequest { game, has_tutor: args.flag("tutor") == Some(true) });
    Ok(record! { game: game.name() })
}
