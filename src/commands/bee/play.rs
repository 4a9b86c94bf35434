//! Playing a puzzle.

use std::sync::Arc;

use super::view::{draw_hive, hive_record};
use super::{game, standing};
use crate::bee::{Game, Hive};
use crate::commands::prelude::*;
use crate::commands::word_games::{Guesses, draw_found, standing_record, totals};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "puzzle",
        arguments: "[LETTERS…]",
        options: &[Opt::new("fresh", Kind::Bool, "forgets the words found in this same hive")],
        role: Role::Question,
        summary: "Sets the hive, or shows it. Give seven different letters, the center first.",
        fields: "letters center",
        examples: &["puzzle LYCENTX", "puzzle l, y, c, e, n, t, x fresh=true"],
        run: puzzle,
    },
    Command {
        name: "new",
        role: Role::SharedOrNamed,
        summary: "Starts a fresh hive that has a pangram.",
        fields: "letters center found bonus count score",
        examples: &["new bee"],
        run: new,
        ..Command::BLANK
    },
    Command {
        name: "show",
        role: Role::Shared,
        summary: "Draws the hive and the words found so far.",
        fields: "letters center found bonus count score",
        examples: &["puzzle LYCENTX; show"],
        run: show,
        ..Command::BLANK
    },
    Command {
        name: "guess",
        arguments: "WORD…",
        role: Role::Shared,
        summary: "Plays words, or says why they do not count.",
        fields: "accepted bonus rejected count score",
        examples: &["puzzle LYCENTX; guess cell excellently"],
        run: guess,
        ..Command::BLANK
    },
];

fn puzzle(cx: &mut Context, args: &Args) -> Result<Record> {
    if !args.is_bare() {
        let hive = match args.first() {
            None if args.flag("fresh").is_some() => game(cx)?.hive,
            _ => args.joined(" ").parse(|letters| Hive::parse(letters, &cx.session.dictionary))?,
        };
        set_hive(cx, hive, args.flag("fresh") == Some(true));
    }
    show_hive(cx)
}

/// The hive that is already there keeps its words, unless it is to be `fresh`.
pub(super) fn set_hive(cx: &mut Context, hive: Hive, fresh: bool) {
    let game = match cx.session.bee.as_deref() {
        Some(old) if old.hive.is_like(&hive) && !fresh => Game { hive, ..old.clone() },
        old => {
            if old.is_some_and(|old| !old.found.is_empty()) {
                cx.view.replaced("the puzzle in progress");
            }
            Game::new(hive)
        }
    };
    cx.session.bee = Some(Arc::new(game));
}

pub(super) fn show_hive(cx: &mut Context) -> Result<Record> {
    let hive = game(cx)?.hive;
    cx.view.draw(|out| draw_hive(out, &hive));
    Ok(hive_record(&hive))
}

fn new(cx: &mut Context, args: &Args) -> Result<Record> {
    let hive =
        Hive::random(&cx.session.dictionary.list(), &mut cx.session.generator.draw().stream(0))?;
    set_hive(cx, hive, true);
    show(cx, args)
}

fn show(cx: &mut Context, _: &Args) -> Result<Record> {
    let (hive, standing) = (show_hive(cx)?, standing(cx, &*game(cx)?));
    cx.view.draw(|out| {
        draw_found(out, &standing);
        out.line(Style::Plain, totals(standing.words.len(), standing.score));
    });
    Ok(hive.and(standing_record(&standing)))
}

fn guess(cx: &mut Context, args: &Args) -> Result<Record> {
    let mut game = Arc::unwrap_or_clone(game(cx)?);
    let guesses = Guesses::judge(args, &mut game.found, &game.hive, &cx.session.dictionary)?;
    let standing = standing(cx, &game);
    cx.view.draw(|out| {
        guesses.draw(out, |word, points| match points {
            _ if game.hive.is_pangram(word) => (Style::Pangram, "Pangram!".into()),
            1 => (Style::Plain, "Good!".into()),
            ..=6 => (Style::Plain, "Nice!".into()),
            _ => (Style::Plain, "Awesome!".into()),
        });
        out.line(Style::Plain, totals(standing.words.len(), standing.score));
    });
    cx.session.bee = Some(Arc::new(game));
    Ok(guesses.record(&standing))
}
