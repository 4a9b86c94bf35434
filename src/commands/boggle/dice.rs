//! Choosing the dice, and shaking them.

use std::sync::Arc;

use super::setup::{begin_round, show_board};
use crate::boggle::{Board, DiceSet, EDITIONS, QFace};
use crate::commands::prelude::*;
use crate::phrase::suggest;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "shake",
        summary: "Shuffles and rolls the dice into a new board.",
        fields: "rows board",
        examples: &["shake"],
        run: shake,
        ..Command::BLANK
    },
    Command {
        name: "load dice",
        arguments: "[NAME|FILE]",
        role: Role::Setup,
        summary: "Takes an edition's dice and rules, or dice from a file. The editions are standard, modern, classic, big, master and super-big.",
        fields: "count dice",
        examples: &["load dice big; shake"],
        suggests: |_| EDITIONS.map(|edition| edition.name).into(),
        run: load_dice,
        ..Command::BLANK
    },
];

fn shake(cx: &mut Context, _: &Args) -> Result<Record> {
    let board = shaken(cx);
    begin_round(cx, board)?;
    show_board(cx)
}

/// Those that were loaded, or else the default for the word list.
pub(super) fn dice(cx: &Context) -> Arc<DiceSet> {
    cx.session
        .boggle
        .dice
        .clone()
        .unwrap_or_else(|| Arc::new(DiceSet::suited_to(&cx.session.dictionary.list())))
}

pub(super) fn shaken(cx: &mut Context) -> Board {
    dice(cx).shake(&mut cx.session.generator.draw().stream(0))
}

fn load_dice(cx: &mut Context, args: &Args) -> Result<Record> {
    let set = match args.first() {
        None => DiceSet::default(),
        Some(name) => name.parse(|name| {
            match EDITIONS.iter().find(|edition| edition.name.eq_ignore_ascii_case(name)) {
                Some(edition) => Ok(edition.dice()),
                None => {
                    let near_edition = || suggest(name, EDITIONS.map(|edition| edition.name));
                    DiceSet::from_file(
                        name,
                        &cx.environment
                            .read(name, crate::text::Content::Words)
                            .map_err(|error| error.or_help(near_edition()))?,
                    )
                }
            }
        })?,
    };
    let faces: Vec<_> =
        set.dice().iter().map(|die| die.map(|face| QFace::Qu.read(face).to_string())).collect();
    cx.view.draw(|out| {
        for (index, die) in faces.iter().enumerate() {
            out.line(Style::Plain, format!("Die {index}: {}", die.join(" ")));
        }
    });
    let game = Arc::make_mut(&mut cx.session.boggle);
    let (old_rules, is_under_way) =
        (game.rules, game.round().is_ok_and(|round| round.is_under_way()));
    game.rules = set.rules(game.rules);
    if is_under_way && game.rules != old_rules {
        let warning = "These dice's rules now judge the round on the table. To keep its points as they were, `undo` and `shake` first.";
        cx.view.warn(warning);
    }
    game.dice = Some(Arc::new(set));
    Ok(record! { count: faces.len(), dice: Value::list(faces.into_iter().map(Value::list)) })
}
