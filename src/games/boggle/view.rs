use super::engine::{Board, QFace, Scoring, Tile};
use crate::render::{Align, Screen, Style};

const CELL_WIDTH: usize = 4;

pub(super) fn framed_width(board: &Board) -> usize {
    (CELL_WIDTH + 1) * board.columns() + 1
}

/// Draws a frame if that fits, and otherwise bare rows. The cells of `path` are numbered.
pub(super) fn draw_board(out: &mut Screen, board: &Board, q: QFace, path: &[usize]) {
    draw_cells(out, board, q, path, framed_width(board) <= out.width(), true);
}

pub(super) fn draw_cells(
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
            let face = q.read(tile).to_string();
            let (style, label) = match path.iter().position(|&on_path| on_path == cell) {
                Some(step) if is_numbered => (Style::Selected, face + &subscript(step + 1)),
                Some(_) => (Style::Selected, face),
                None if tile == Tile::Blocked => (Style::Faint, face),
                None => (Style::Strong, face),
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
    let lowered = |digit: char| char::from_u32(u32::from('₀') + digit.to_digit(10)?);
    number.to_string().chars().filter_map(lowered).collect()
}

pub(super) fn draw_ranking<const N: usize>(
    out: &mut Screen,
    heading: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) {
    let mut table = vec![heading.map(|text| (Style::Strong, text.into())).into()];
    table.extend(rows.map(|row| Vec::from(row.map(|text| (Style::Plain, text)))));
    out.table(&[Align::Left, Align::Right], &table);
}

/// Gives the end of a sentence that tells what words of each length score.
pub(super) fn long_word_scores(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Standard => "8 or more score 11",
        Scoring::SuperBig => "8 score 11, and longer words 2 for each letter",
    }
}
