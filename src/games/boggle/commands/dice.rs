//! Choosing the dice, and shaking them.

use std::sync::Arc;

use super::setup::{Grid, begin_round, show_board};
use crate::games::boggle::engine::{DiceSet, EDITIONS, Edition, QFace};
use crate::games::boggle::errors::in_file;
use crate::games::boggle::{game, game_mut};
use crate::phrase::suggest;
use crate::shell::prelude::*;
use crate::text::Content;

const SOURCE: Arg<Option<InputPath>> = Arg::new("NAME|FILE")
    .or_builtin(|name| Edition::named(name).is_some())
    .suggesting(|_| edition_names());

pub(super) const COMMANDS: &[Command] = &[
    Command::new("shake", &shake)
        .summary("Shuffles and rolls the dice into a new board.")
        .examples(&["shake"]),
    Command::new("load dice", &load_dice)
        .arguments(&[SOURCE.spec])
        .role(Role::Setup)
        .summary("Takes an edition's dice and rules, or dice from a file.")
        .details("The editions are standard, modern, classic, big, master and super-big.")
        .examples(&["load dice big; shake"]),
];

results! {
    struct LoadedDice {
        count: usize,
        dice: Vec<Vec<String>>,
    }
}

fn edition_names() -> Vec<&'static str> {
    EDITIONS.map(|edition| edition.name).into()
}

pub(super) fn dice(cx: &Context) -> Arc<DiceSet> {
    game(cx.session).dice_for(&cx.session.dictionary)
}

pub(super) fn shake(cx: &mut Context, _: &Args) -> Result<Grid> {
    let board = dice(cx).shake(&mut cx.session.generator.draw().stream(0));
    begin_round(cx, board)?;
    show_board(cx)
}

fn load_dice(cx: &mut Context, args: &Args) -> Result<LoadedDice> {
    let set = match args.get(&SOURCE)? {
        Some(InputPath(name)) => name.parse(|name| find_dice(cx, name))?,
        None => DiceSet::default(),
    };
    let faces =
        set.dice().iter().map(|die| die.map(|face| QFace::Qu.read(face).to_string()).to_vec());
    let dice: Vec<_> = faces.collect();
    cx.view.draw(|out| {
        for (index, die) in dice.iter().enumerate() {
            out.line(Style::Plain, format!("Die {index}: {}", die.join(" ")));
        }
    });
    let game = game_mut(cx.session);
    let old_rules = game.rules;
    game.load_dice(set);
    if game.rules != old_rules && game.round().is_ok_and(|round| round.has_words()) {
        let warning = "These dice's rules now judge the round on the table. To keep its points as they were, `undo` and `shake` first.";
        cx.view.warn(warning);
    }
    Ok(LoadedDice { count: dice.len(), dice })
}

fn find_dice(cx: &Context, name: &str) -> Result<DiceSet> {
    if let Some(edition) = Edition::named(name) {
        return Ok(edition.dice());
    }
    let text = cx.environment.read(name, Content::Words);
    let text = text.map_err(|error| error.or_help(suggest(name, edition_names())))?;
    DiceSet::parse(&text).map_err(|error| in_file(error, name))
}
