//! The board on paper.

use super::engine::{Board, QFace, Tile};
use super::position;
use crate::games::shared::sheet::{answer_table, draw_key};
use crate::render::{Anchor, Page, Table, TextStyle};
use crate::shell::prelude::*;

/// Beyond this a letter would be too small to print.
const MAX_SIDE: usize = 100;

pub(super) fn table(session: &Session, cancel: &Cancel, with_definitions: bool) -> Result<Table> {
    Ok(answer_table(
        &position(session, cancel)?.answers(None)?,
        session.dictionary.spellings(),
        with_definitions,
    ))
}

pub(super) fn picture(
    session: &Session,
    cancel: &Cancel,
    page: &mut Page,
    with_answers: bool,
) -> Result<()> {
    let position = position(session, cancel)?;
    let (board, rules) = (&position.round.board, position.game.rules);
    if board.columns().max(board.rows().len()) > MAX_SIDE {
        let cause = format!("a picture has room for {MAX_SIDE} rows and {MAX_SIDE} columns");
        return Err(Error::limit(cause));
    }
    draw_board(page, board, rules.q);
    let shortest = rules.shortest;
    page.caption(&format!(
        "Make words of {shortest} or more letters from tiles that touch, using each tile once."
    ));
    if with_answers {
        let answers = position.answers(None)?;
        draw_key(page, &answers, session.dictionary.spellings(), answers.longest());
    }
    Ok(())
}

fn draw_board(page: &mut Page, board: &Board, q: QFace) {
    let pitch = (Page::WIDTH / board.columns() as f64).min(96.0);
    let left = (Page::WIDTH - pitch * board.columns() as f64) / 2.0;
    let letter =
        TextStyle { anchor: Anchor::Middle, size: 0.48 * pitch, room: 0.7 * pitch, is_bold: true };
    for (cell, &tile) in board.tiles().iter().enumerate() {
        let x = left + pitch * (cell % board.columns()) as f64;
        let y = page.top + pitch * (cell / board.columns()) as f64;
        let fill = if tile == Tile::Blocked { "#555555" } else { "white" };
        let (corner, side) = ((x + 0.04 * pitch, y + 0.04 * pitch), 0.92 * pitch);
        page.rectangle(corner, (side, side), 0.12 * pitch, fill);
        if tile != Tile::Blocked {
            page.text((x + pitch / 2.0, y + pitch / 2.0), letter, &q.read(tile).to_string());
        }
    }
    page.top += pitch * board.rows().len() as f64;
}
