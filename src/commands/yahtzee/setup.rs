//! Starting a game.

use std::sync::Arc;

use super::turn::TURN_FIELDS;
use super::view::turn_record;
use super::{game, pass_turn};
use crate::commands::prelude::*;
use crate::yahtzee::{Game, Player, Rules};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "players",
        arguments: "[NAME…]",
        role: Role::Question,
        summary: "Starts a game for 1 to 8, or shows who plays. `cpu` seats a computer.",
        fields: "players",
        examples: &["players Ann cpu"],
        run: players,
        ..Command::BLANK
    },
    Command {
        name: "new",
        role: Role::SharedOrNamed,
        summary: "Starts again with the same players and rules.",
        fields: TURN_FIELDS,
        examples: &["new yahtzee"],
        run: new,
        ..Command::BLANK
    },
];

pub(super) fn default_players() -> Result<Vec<Player>> {
    Player::seat(["You", "cpu"].into_iter())
}

fn current_players(cx: &Context) -> Result<Vec<Player>> {
    game(cx).map_or_else(|_| default_players(), |game| Ok(game.players().to_vec()))
}

fn current_rules(cx: &Context) -> Rules {
    game(cx).map(|game| game.card().rules()).unwrap_or_default()
}

fn draw_players(out: &mut Screen, players: &[Player]) {
    for (number, player) in (1..).zip(players) {
        out.plain(format!("  Player {number}: ")).put(Style::Strong, &player.name);
        out.line(
            Style::Faint,
            player.level.map_or(String::new(), |level| format!(" ({} computer)", level.name())),
        );
    }
}

/// Seats the players at empty cards and greets them.
pub(super) fn start(cx: &mut Context, players: Vec<Player>) {
    let game = Game::new(players, current_rules(cx));
    replace_game(cx, game);
}

fn replace_game(cx: &mut Context, game: Game) {
    if cx.session.yahtzee.as_ref().is_some_and(|old| old.is_under_way()) {
        cx.view.replaced("the game in progress");
    }
    cx.view.draw(|out| {
        out.line(Style::Strong, "Welcome to Yahtzee!");
        out.line(Style::Plain, "Let's Play Yahtzee!");
        draw_players(out, game.players());
    });
    cx.session.yahtzee = Some(Arc::new(game));
}

fn players(cx: &mut Context, args: &Args) -> Result<Record> {
    if args.is_bare() {
        let game = game(cx)?;
        cx.view.draw(|out| draw_players(out, game.players()));
    } else {
        start(cx, Player::seat(args.all().iter().map(|name| name.text.as_str()))?);
        pass_turn(cx)?;
    }
    Ok(record! { players: Value::list(game(cx)?.players().iter().map(|player| &player.name)) })
}

fn new(cx: &mut Context, _: &Args) -> Result<Record> {
    start(cx, current_players(cx)?);
    pass_turn(cx)?;
    Ok(turn_record(&*game(cx)?))
}
