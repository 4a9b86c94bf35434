//! Playing a round.

use std::sync::Arc;

use super::setup::{begin_round, shaken, show_board};
use super::{referee, standing};
use crate::commands::prelude::*;
use crate::commands::word_games::{Guesses, draw_found, standing_record, totals};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "new",
        role: Role::SharedOrNamed,
        summary: "Starts a round on a fresh board.",
        fields: "rows board found bonus count score",
        examples: &["new boggle"],
        run: new,
        ..Command::BLANK
    },
    Command {
        name: "show",
        role: Role::Shared,
        summary: "Draws the board and the words found so far.",
        fields: "rows board found bonus count score",
        examples: &["shake; show"],
        run: show,
        ..Command::BLANK
    },
    Command {
        name: "guess",
        arguments: "WORD…",
        role: Role::Shared,
        summary: "Plays words, or says why they do not count.",
        fields: "accepted bonus rejected count score",
        examples: &["board pers/latg/sine/ters; guess plate rating"],
        run: guess,
        ..Command::BLANK
    },
];

fn new(cx: &mut Context, args: &Args) -> Result<Record> {
    let board = shaken(cx);
    begin_round(cx, board);
    show(cx, args)
}

fn show(cx: &mut Context, _: &Args) -> Result<Record> {
    let (board, standing) = (show_board(cx)?, standing(cx)?);
    cx.view.draw(|out| {
        draw_found(out, &standing);
        out.line(Style::Plain, totals(standing.words.len(), standing.score));
    });
    Ok(board.and(standing_record(&standing)))
}

fn guess(cx: &mut Context, args: &Args) -> Result<Record> {
    let referee = referee(cx)?;
    let found = &mut Arc::make_mut(&mut cx.session.boggle).round_mut()?.found;
    let guesses = Guesses::judge(args, found, &referee, &cx.session.dictionary)?;
    let standing = standing(cx)?;
    cx.view.draw(|out| {
        guesses.draw(out, |_, _| (Style::Plain, String::new()));
        out.line(Style::Plain, totals(standing.words.len(), standing.score));
    });
    Ok(guesses.record(&standing))
}
