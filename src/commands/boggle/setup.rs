//! Putting a board on the table.

use std::sync::Arc;

use super::view::{board_record, draw_board};
use super::{referee, referee_of};
use crate::boggle::Board;
use crate::commands::prelude::*;
use crate::commands::word_games::draw_words;
use crate::words::capital;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "board",
        arguments: "[ROWS…]",
        options: &[Opt::new(
            "correct",
            Kind::Bool,
            "mends a mistyped board, and keeps the round's words",
        )],
        role: Role::Question,
        summary: "Sets the board, or shows it. Part the rows with `/` or spaces; `q` is Qu and `_` a blocked cell.",
        fields: "rows board",
        examples: &["board pers/latg/sine/ters", "board \"Th In K/E _ S\""],
        run: board,
        ..Command::BLANK
    },
    Command {
        name: "load board",
        arguments: "FILE",
        summary: "Sets the board from a file.",
        fields: "rows board",
        examples: &["load board board.txt"],
        run: load_board,
        ..Command::BLANK
    },
];

fn board(cx: &mut Context, args: &Args) -> Result<Record> {
    if !args.is_bare() {
        // Each of several arguments with spaces in it is a row, as in `board .rows`.
        let are_rows = args.all().iter().any(|arg| arg.text.contains(' '));
        let board = args
            .joined(if are_rows { "/" } else { " " })
            .parse(|rows| Board::parse(rows, cx.session.boggle.rules.q))?;
        remark_on_typing(cx, &board, args);
        if args.flag("correct") == Some(true) {
            correct(cx, board)?
        } else {
            begin_round(cx, board)?
        }
    }
    show_board(cx)
}

/// Points out what is legal, but more likely a slip.
fn remark_on_typing(cx: &mut Context, board: &Board, args: &Args) {
    if board.columns() == 1 && board.rows().len() > 4 && !args.joined("").text.contains(['/', '\n'])
    {
        let tiles = board.rows().len();
        cx.view.warn(format!("{tiles} tiles make no square, so this is one column."));
    }
    let is_near = |old: &Board| {
        let changed = old.tiles().iter().zip(board.tiles()).filter(|(old, new)| old != new).count();
        (old.columns(), old.tiles().len()) == (board.columns(), board.tiles().len())
            && (1..=2).contains(&changed)
    };
    if args.flag("correct").is_none()
        && cx
            .session
            .boggle
            .round()
            .is_ok_and(|round| round.is_under_way() && is_near(&round.board))
    {
        cx.view.warn("This is a new round. To mend a typo instead, `undo` and add `correct=true`.");
    }
}

fn correct(cx: &mut Context, board: Board) -> Result<()> {
    let referee = referee_of(cx, Arc::new(board));
    let lost = Arc::make_mut(&mut cx.session.boggle).round_mut()?.move_to(&referee)?;
    cx.view.draw(|out| draw_words(out, "Not on this board, so taken off: ", &lost));
    Ok(())
}

fn load_board(cx: &mut Context, args: &Args) -> Result<Record> {
    let board = args.joined("").parse(|path| {
        Board::from_file(
            path,
            &cx.environment.read(path, crate::text::Content::Words)?,
            cx.session.boggle.rules.q,
        )
    })?;
    begin_round(cx, board)?;
    show_board(cx)
}

pub(super) fn begin_round(cx: &mut Context, board: Board) -> Result<()> {
    let dictionary = &cx.session.dictionary;
    cx.view.draw(|out| {
        let (list, letters) =
            (dictionary.list(), board.tiles().iter().flat_map(|tile| tile.letters()));
        let spelled = dictionary.accents().spell(&letters.collect::<String>());
        if let Some(stranger) = spelled.chars().find(|&letter| !list.alphabet().admits(letter)) {
            out.say(
                Style::Faint,
                format!(
                    "No word in the list {} has {}.",
                    quote(dictionary.name()),
                    capital(stranger)
                ),
            );
        }
    });
    let mut outcomes = Vec::new();
    if cx.session.boggle.round().is_ok_and(|round| round.is_under_way()) {
        // The same board again is the round started over, whose points must not count twice.
        if *cx.session.boggle.round()?.board == board {
            cx.view.replaced("the round in progress");
        } else {
            cx.view.replaced("the round in progress, whose points stay in the `totals`");
            outcomes = cx.session.boggle.outcomes(&referee(cx)?, &cx.session.dictionary)?;
        }
    }
    Arc::make_mut(&mut cx.session.boggle).begin_round(board, &outcomes);
    Ok(())
}

pub(super) fn show_board(cx: &mut Context) -> Result<Record> {
    let (board, q) = (&cx.session.boggle.round()?.board, cx.session.boggle.rules.q);
    cx.view.draw(|out| draw_board(out, board, q, &[]));
    Ok(board_record(board, q))
}
