//! Starting a game, or setting one up by hand.

use std::sync::Arc;

use super::card::draw_card;
use super::turn::{TURN_FIELDS, show};
use super::view::turn_record;
use super::{game, pass_turn, situation};
use crate::commands::prelude::*;
use crate::player_name;
use crate::yahtzee::{Card, Category, Dice, Game, Player, Rules};

pub(super) const ROLLS: Opt = Opt::new(
    "rolls",
    Kind::Number { least: 0, most: 2 },
    "with DICE, how many rolls are left; 0 says that they are final",
);

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "players",
        arguments: "[NAME…]",
        role: Role::Question,
        summary: "Starts a game for 1 to 8, or shows who plays. `cpu` seats the perfect player, and `cpu:medium` or `cpu:easy` a weaker one.",
        fields: "players",
        examples: &["players Ann cpu"],
        suggests: |_| vec!["cpu", "cpu:easy", "cpu:medium", "cpu:perfect"],
        run: players,
        ..Command::BLANK
    },
    Command {
        name: "new",
        role: Role::SharedOrNamed,
        suggests: game_names,
        summary: "Starts again with the same players and rules.",
        fields: TURN_FIELDS,
        examples: &["new yahtzee"],
        run: new,
        ..Command::BLANK
    },
    Command {
        name: "position",
        arguments: "[DICE…]",
        options: &[
            ROLLS,
            Opt::new(
                "BOX",
                Kind::Family {
                    placeholder: "POINTS",
                    name: |name| Category::parse(name).map(Category::name),
                },
                "a box that is filled",
            ),
            Opt::new(
                "bonuses",
                Kind::Number { least: 0, most: 12 },
                "Yahtzee bonuses earned so far",
            ),
        ],
        role: Role::Question,
        summary: "Sets up a solitaire game at any point, or shows the position.",
        fields: TURN_FIELDS,
        examples: &["position 33333 rolls=1 yahtzee=50 threes=9"],
        run: position,
        ..Command::BLANK
    },
];

/// Those of the game there is, or else a person and the computer.
fn current_players(cx: &Context) -> Result<Vec<Player>> {
    game(cx).map_or_else(
        |_| Player::seat([player_name::UNNAMED, "cpu"].into_iter()),
        |game| Ok(game.players().to_vec()),
    )
}

pub(super) fn current_rules(cx: &Context) -> Rules {
    situation(cx).0.rules()
}

/// The dice among the arguments, with `rolls=` if that is given.
pub(super) fn typed_dice(args: &Args) -> Result<Option<(Dice, Option<u8>)>> {
    match (args.first(), args.number("rolls")) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(Error::usage("`rolls=` goes with dice")
            .with_help("type all five, as in `11456 rolls=0`")),
        (Some(_), rolls) => {
            Ok(Some((args.joined(" ").parse(Dice::parse)?, rolls.map(|rolls| rolls as u8))))
        }
    }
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

fn replace_game(cx: &mut Context, game: Game) {
    if cx.session.yahtzee.as_ref().is_some_and(|old| old.is_under_way()) {
        cx.view.replaced("the game in progress");
    }
    cx.session.yahtzee = Some(Arc::new(game));
}

/// Seats the players at empty cards and greets them.
fn seat(cx: &mut Context, players: Vec<Player>, rules: Rules) {
    replace_game(cx, Game::new(players.clone(), rules));
    cx.view.draw(|out| {
        out.line(Style::Strong, "Welcome to Yahtzee!");
        out.line(Style::Plain, "Let's Play Yahtzee!");
        draw_players(out, &players);
    });
}

pub(super) fn start_if_none(cx: &mut Context) -> Result<()> {
    if cx.session.yahtzee.is_none() {
        seat(cx, current_players(cx)?, Rules::default());
    }
    Ok(())
}

/// A new game with the same players.
pub(super) fn restart(cx: &mut Context, rules: Rules) -> Result<()> {
    seat(cx, current_players(cx)?, rules);
    pass_turn(cx)
}

fn players(cx: &mut Context, args: &Args) -> Result<Record> {
    if args.is_bare() {
        let game = game(cx)?;
        cx.view.draw(|out| draw_players(out, game.players()));
    } else {
        seat(
            cx,
            Player::seat(args.all().iter().map(|name| name.text.as_str()))?,
            current_rules(cx),
        );
        pass_turn(cx)?;
    }
    Ok(record! { players: Value::list(game(cx)?.players().iter().map(|player| &player.name)) })
}

fn new(cx: &mut Context, _: &Args) -> Result<Record> {
    restart(cx, current_rules(cx))?;
    Ok(turn_record(&*game(cx)?))
}

fn position(cx: &mut Context, args: &Args) -> Result<Record> {
    if !args.is_bare() {
        let boxes: Vec<_> = Category::all()
            .filter_map(|category| Some((category, args.number(category.name())?)))
            .collect();
        let card = Card::filled_in(current_rules(cx), &boxes, args.number("bonuses").unwrap_or(0))?;
        let dice = typed_dice(args)?.map(|(dice, rolls_left)| (dice, rolls_left.unwrap_or(2)));
        let person = current_players(cx)?.into_iter().find(|player| player.level.is_none());
        replace_game(cx, Game::at_position(person.unwrap_or_else(Player::unnamed), card, dice)?);
    }
    let game = game(cx)?;
    if game.card().filled() > 0 && !game.is_over() {
        cx.view.draw(|out| draw_card(out, &game));
    }
    show(cx)
}
