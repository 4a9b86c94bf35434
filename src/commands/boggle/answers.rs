//! What is on the board.

use super::view::draw_board;
use super::{answers, referee};
use crate::boggle::Board;
use crate::commands::prelude::*;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "solve",
        options: &[
            Opt::new("cell", Kind::Text("ROW,COL"), "only words through this cell, counted from 1"),
            Opt::new("length", Kind::Range, "only words of so many letters"),
        ],
        role: Role::Shared,
        summary: "Lists every word on the board, with its points.",
        fields: "count score words points longest dictionary",
        examples: &["board pers/latg/sine/ters; solve cell=1,1 length=8.."],
        run: solve,
        ..Command::BLANK
    },
    Command {
        name: "path",
        arguments: "WORD",
        summary: "Draws a word on the board.",
        fields: "path",
        examples: &["board pers/latg/sine/ters; path plate"],
        run: path,
        ..Command::BLANK
    },
];

fn solve(cx: &mut Context, args: &Args) -> Result<Record> {
    let board = &cx.session.boggle.round()?.board;
    let through =
        args.text("cell").map(|cell| cell.parse(|text| parse_cell(text, board))).transpose()?;
    let (mut answers, list_name) = (answers(cx, through)?, cx.session.dictionary.name());
    let lengths = args.range("length").unwrap_or_default();
    answers.0.retain(|(word, _)| lengths.contains(word.chars().count() as u64));
    let is_longest = answers.longest();
    cx.view.draw(|out| {
        out.say(Style::Faint, format!("Words from the list `{list_name}`; * marks the longest"));
        answers.draw(out, is_longest);
        out.line(Style::Strong, answers.tally());
    });
    let longest = Value::list(answers.words().filter(|word| is_longest(word)));
    Ok(answers.record().and(record! { longest: longest, dictionary: list_name }))
}

fn parse_cell(text: &str, board: &Board) -> Result<usize> {
    let (rows, columns) = (board.rows().len(), board.columns());
    let place = text
        .split_once([',', ' '])
        .and_then(|(row, column)| Some((row.trim().parse().ok()?, column.trim().parse().ok()?)));
    match place {
        Some((row, column)) if (1..=rows).contains(&row) && (1..=columns).contains(&column) => {
            Ok((row - 1) * columns + column - 1)
        }
        _ => Err(Error::usage(format!("{} is not a cell of the board", quote(text)))
            .with_help(format!("write ROW,COL, from 1,1 to {rows},{columns}"))),
    }
}

fn path(cx: &mut Context, args: &Args) -> Result<Record> {
    let referee = referee(cx)?;
    let cells = args.joined("").parse(|typed| {
        let path = referee.path(&cx.session.dictionary.accents().spell(typed))?;
        path.ok_or_else(|| Error::rule(format!("{} is not on the board", quote(typed))))
    })?;
    let game = &cx.session.boggle;
    let board = &game.round()?.board;
    cx.view.draw(|out| draw_board(out, board, game.rules.q, &cells));
    let places = cells
        .iter()
        .map(|cell| Value::list([cell / board.columns() + 1, cell % board.columns() + 1]));
    Ok(record! { path: Value::list(places) })
}
