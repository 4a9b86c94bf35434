//! The board on paper.

use super::answers;
use crate::boggle::Tile;
use crate::commands::export::{Anchor, Page, Table};
use crate::commands::prelude::*;

/// Beyond this a letter would be too small to print.
const MAX_SIDE: usize = 100;

pub(super) fn table(cx: &Context, with_definitions: bool) -> Result<Table> {
    Ok(Table::of_answers(&answers(cx, None)?, with_definitions))
}

pub(super) fn picture(cx: &Context, page: &mut Page, with_answers: bool) -> Result<()> {
    let (board, rules) = (&cx.session.boggle.round()?.board, cx.session.boggle.rules);
    if board.columns().max(board.rows().len()) > MAX_SIDE {
        return Err(Error::limit(format!(
            "a picture has room for {MAX_SIDE} rows and {MAX_SIDE} columns"
        )));
    }
    let pitch = (Page::WIDTH / board.columns() as f64).min(96.0);
    let left = (Page::WIDTH - pitch * board.columns() as f64) / 2.0;
    for (cell, &tile) in board.tiles().iter().enumerate() {
        let (x, y) = (
            left + pitch * (cell % board.columns()) as f64,
            page.top + pitch * (cell / board.columns()) as f64,
        );
        let fill = if tile == Tile::Blocked { "#555555" } else { "white" };
        page.rectangle(
            (x + 0.04 * pitch, y + 0.04 * pitch),
            (0.92 * pitch, 0.92 * pitch),
            0.12 * pitch,
            fill,
        );
        if tile != Tile::Blocked {
            page.text(
                (x + pitch / 2.0, y + pitch / 2.0),
                Anchor::Middle,
                (0.48 * pitch, 0.7 * pitch),
                true,
                &rules.q.read(tile).to_string(),
            );
        }
    }
    page.top += pitch * board.rows().len() as f64;
    page.caption(&format!(
        "Make words of {} or more letters from tiles that touch, using each tile once.",
        rules.shortest
    ));
    if with_answers {
        let answers = answers(cx, None)?;
        page.key(&answers, answers.longest());
    }
    Ok(())
}
