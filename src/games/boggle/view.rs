//! Boards on the screen.

use super::engine::{Board, QFace, Tile};
use crate::render::{Screen, Style};

/// In a frame if that fits, and otherwise as bare rows. The cells of `path` are numbered.
pub(super) fn draw_board(out: &mut Screen, board: &Board, q: QFace, path: &[usize]) {
    let cell_width = if path.len() > 9 { 5 } else { 4 };
    let is_framed = (cell_width + 1) * board.columns() < out.width();
    let rule = |out: &mut Screen, [left, joint, right]: [&str; 3]| {
        if is_framed {
            let edges = vec!["─".repeat(cell_width); board.columns()];
            out.line(Style::Faint, format!("{left}{}{right}", edges.join(joint)));
        }
    };
    for (number, row) in board.rows().enumerate() {
        rule(out, if number == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] });
        for (cell, &tile) in (number * board.columns()..).zip(row) {
            let (style, label) = match path.iter().position(|&on_path| on_path == cell) {
                Some(step) => (Style::Marked, format!("{}{}", q.read(tile), subscript(step + 1))),
                None if tile == Tile::Blocked || !path.is_empty() => {
                    (Style::Faint, q.read(tile).to_string())
                }
                None => (Style::Strong, q.read(tile).to_string()),
            };
            match is_framed {
                true => {
                    out.put(Style::Faint, "│").put(style, format!(" {label:<0$}", cell_width - 1))
                }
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
