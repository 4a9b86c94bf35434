//! Boards on the screen and in results.

use crate::boggle::{Board, QFace, Tile};
use crate::commands::prelude::*;

pub(super) fn board_record(board: &Board, q: QFace) -> Record {
    let rows =
        board.rows().map(|row| Value::list(row.iter().map(|&tile| q.read(tile).to_string())));
    record! { rows: Value::list(rows), board: board.notation(q) }
}

/// In a frame if that fits, and otherwise as bare rows.
pub(super) fn draw_board(out: &mut Screen, board: &Board, q: QFace) {
    let rule = |out: &mut Screen, [left, joint, right]: [&str; 3]| {
        out.line(
            Style::Faint,
            format!("{left}{}{right}", vec!["────"; board.columns()].join(joint)),
        );
    };
    let is_framed = 5 * board.columns() < out.width();
    for (index, row) in board.rows().enumerate() {
        if is_framed {
            rule(out, if index == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] });
        }
        for &tile in row {
            let (style, label) = (
                if tile == Tile::Blocked { Style::Faint } else { Style::Strong },
                q.read(tile).to_string(),
            );
            match is_framed {
                true => out.put(Style::Faint, "│").put(style, format!(" {label:<3}")),
                false => out.put(style, format!("{label:<2} ")),
            };
        }
        out.line(Style::Faint, if is_framed { "│" } else { "" });
    }
    if is_framed {
        rule(out, ["└", "┴", "┘"]);
    }
}
