//! Boards on the screen.

use super::engine::{Board, QFace, Scoring, Tile};
use crate::render::{Screen, Style};
use crate::shell::Room;

const CELL_WIDTH: usize = 4;

/// In a frame if that leaves `beside` columns of the room free, and no wider than it has to be.
pub(super) fn board_alone(
    board: &Board,
    q: QFace,
    path: &[usize],
    room: Room,
    beside: usize,
) -> Screen {
    let (framed_width, framed_height) =
        ((CELL_WIDTH + 1) * board.columns() + 1, 2 * board.rows().len() + 1);
    let is_framed = framed_width + beside <= room.width && framed_height <= room.height;
    let mut out = Screen::new(if is_framed { framed_width } else { 3 * board.columns() });
    if framed_height < room.height {
        out.end_line();
    }
    // Numbers would push the cells of bare rows apart.
    draw_cells(&mut out, board, q, path, is_framed, is_framed);
    out
}

/// In a frame if that fits, and otherwise as bare rows. The cells of `path` are numbered.
pub(super) fn draw_board(out: &mut Screen, board: &Board, q: QFace, path: &[usize]) {
    draw_cells(out, board, q, path, (CELL_WIDTH + 1) * board.columns() < out.width(), true);
}

fn draw_cells(
    out: &mut Screen,
    board: &Board,
    q: QFace,
    path: &[usize],
    is_framed: bool,
    is_numbered: bool,
) {
    let rule = |out: &mut Screen, [left, joint, right]: [&str; 3]| {
        if is_framed {
            let edges = vec!["─".repeat(CELL_WIDTH); board.columns()];
            out.line(Style::Faint, format!("{left}{}{right}", edges.join(joint)));
        }
    };
    for (number, row) in board.rows().enumerate() {
        rule(out, if number == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] });
        for (cell, &tile) in (number * board.columns()..).zip(row) {
            let (style, label) = match path.iter().position(|&on_path| on_path == cell) {
                Some(step) if is_numbered => {
                    (Style::Selected, format!("{}{}", q.read(tile), subscript(step + 1)))
                }
                Some(_) => (Style::Selected, q.read(tile).to_string()),
                None if tile == Tile::Blocked => (Style::Faint, q.read(tile).to_string()),
                None => (Style::Strong, q.read(tile).to_string()),
            };
            let margin = if label.chars().count() < CELL_WIDTH { " " } else { "" };
            match is_framed {
                true => out
                    .put(Style::Faint, "│")
                    .put(style, format!("{:<CELL_WIDTH$}", format!("{margin}{label}"))),
                false => out.put(style, format!("{label:<2} ")),
            };
        }
        out.line(Style::Faint, if is_framed { "│" } else { "" });
    }
    rule(out, ["└", "┴", "┘"]);
}

fn subscript(number: usize) -> String {
    number
        .to_string()
        .chars()
        .filter_map(|digit| char::from_u32(u32::from('₀') + digit.to_digit(10)?))
        .collect()
}

/// The end of a sentence that tells what words of each length score.
pub(super) fn long_word_scores(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Standard => "8 or more score 11",
        Scoring::SuperBig => "8 score 11, and longer words 2 for each letter",
    }
}
