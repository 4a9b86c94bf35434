//! Boards that the program chooses: to order, for the day, and the best.

use std::sync::Arc;

use super::answers;
use super::dice::dice;
use super::setup::{begin_round, show_board};
use crate::boggle::{self, Board, Order, Rules, Shape};
use crate::chance::Draw;
use crate::commands::prelude::*;
use crate::commands::word_games::day;
use crate::progress::Progress;
use crate::session::Game;
use crate::words::Dictionary;

const FIELDS: &str = "rows board count score";

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "generate",
        options: &[
            Opt::new("words", Kind::Range, "how many words"),
            Opt::new("score", Kind::Range, "how many points"),
            Opt::new("longest", Kind::Range, "how long the longest word is"),
            Opt::new("with", Kind::Text("WORD"), "a word that must be on it"),
        ],
        role: Role::Shared,
        summary: "Sets a board to order, from the dice.",
        fields: FIELDS,
        examples: &["boggle generate words=100..150 longest=8.. with=garden"],
        run: generate,
        ..Command::BLANK
    },
    Command {
        name: "daily",
        arguments: "[DATE]",
        role: Role::Shared,
        summary: "Sets the board of the day, which is the same for everyone.",
        fields: "rows board count score date",
        examples: &["boggle daily", "boggle daily 2027-01-01"],
        run: daily,
        ..Command::BLANK
    },
    Command {
        name: "best",
        arguments: "[4x4]",
        options: &[Opt::new(
            "boards",
            Kind::Number { least: 1, most: 10_000_000_000 },
            "how many boards to try",
        )],
        role: Role::Shared,
        summary: "Searches for the highest-scoring board of a size, and sets it. It may use any letters, not only the dice.",
        fields: FIELDS,
        examples: &["boggle best 3x3 boards=5000"],
        run: best,
        ..Command::BLANK
    },
];

fn generate(cx: &mut Context, args: &Args) -> Result<Record> {
    let order = Order {
        words: args.range("words").unwrap_or_default(),
        score: args.range("score").unwrap_or_default(),
        longest: args.range("longest").unwrap_or_default(),
        with: args.text("with").map(|word| cx.session.dictionary.accents().spell(&word.text)),
    };
    let dice = dice(cx);
    set_by_search(cx, |dictionary, rules, draw, progress| {
        boggle::generate(&order, &dice, dictionary, rules, draw, progress)
    })
}

fn daily(cx: &mut Context, args: &Args) -> Result<Record> {
    let day = day(cx, args, Game::Boggle)?;
    let board = boggle::daily(day);
    cx.view.say(format!("The board for {day}"));
    let is_on_table = cx.session.boggle.round().is_ok_and(|round| *round.board == board);
    if !is_on_table {
        begin_round(cx, board)?;
        if Arc::make_mut(&mut cx.session.boggle).resume_round()? {
            cx.view.say("You have played this board, and the words that you found are back.");
        }
    }
    Ok(present(cx)?.with("date", day.to_string()))
}

fn best(cx: &mut Context, args: &Args) -> Result<Record> {
    let side = dice(cx).side();
    let shape =
        args.first().map_or_else(|| Shape::new(side, side), |size| size.parse(Shape::parse))?;
    let budget = args.number("boards").unwrap_or(shape.default_budget());
    set_by_search(cx, |dictionary, rules, draw, progress| {
        boggle::best(shape, budget, dictionary, rules, draw, progress)
    })
}

fn set_by_search(
    cx: &mut Context,
    search: impl FnOnce(&Dictionary, &Rules, Draw, &Progress) -> Result<Board>,
) -> Result<Record> {
    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Searching"));
    let board = search(&cx.session.dictionary, &cx.session.boggle.rules, draw, &progress)?;
    begin_round(cx, board)?;
    present(cx)
}

fn present(cx: &mut Context) -> Result<Record> {
    let (board, answers) = (show_board(cx)?, answers(cx, None)?);
    Ok(board.and(answers.present_size(&mut cx.view)))
}
