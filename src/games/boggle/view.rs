//! A board, its goal and its scores are drawn on the screen here.

use super::engine::{Board, GoalProgress, Outcome, QFace, Scoring, Tile, TileUse};

use crate::phrase::{count, join, minutes, series};
use crate::render::{Align, Cell, Screen, Style};

#[derive(Clone, Copy)]
pub(super) struct BoardPicture<'a> {
    pub board: &'a Board,
    pub q: QFace,
    pub path: &'a [usize],
    /// With these, a tile that no word needs is faint.
    pub tile_use: Option<&'a [TileUse]>,
    /// Each tile's use is written under it.
    pub has_counts: bool,
    pub is_numbered: bool,
}

impl<'a> BoardPicture<'a> {
    pub fn of(board: &'a Board, q: QFace) -> Self {
        Self { board, q, path: &[], tile_use: None, has_counts: true, is_numbered: true }
    }

    fn counts(&self) -> Option<Vec<String>> {
        let written = |&TileUse { starts, uses }| {
            if uses > 0 { format!("{starts}/{uses}") } else { String::new() }
        };
        self.tile_use.filter(|_| self.has_counts).map(|cells| cells.iter().map(written).collect())
    }

    fn cell_width(&self) -> usize {
        self.counts().map_or(4, |counts| counts.iter().map(String::len).fold(5, usize::max))
    }

    /// Both sizes are with the frame.
    pub fn width(&self) -> usize {
        (self.cell_width() + 1) * self.board.columns() + 1
    }

    pub fn height(&self) -> usize {
        (2 + usize::from(self.counts().is_some())) * self.board.rows().len() + 1
    }

    /// Draws a frame if that fits, and otherwise bare rows.
    pub fn draw(&self, out: &mut Screen) {
        self.draw_rows(out, self.width() <= out.width());
    }

    pub fn draw_rows(&self, out: &mut Screen, is_framed: bool) {
        let (columns, width, counts) = (self.board.columns(), self.cell_width(), self.counts());
        let rule = |out: &mut Screen, [left, joint, right]: [&str; 3]| {
            if is_framed {
                let edges = vec!["─".repeat(width); columns];
                out.line(Style::Faint, format!("{left}{}{right}", edges.join(joint)));
            }
        };
        let line = |out: &mut Screen, cells: &mut dyn Iterator<Item = Cell>| {
            for (style, text) in cells {
                match (is_framed, &counts) {
                    (true, Some(_)) => {
                        out.put(Style::Faint, "│").put(style, format!("{text:^width$}"))
                    }
                    (true, None) => {
                        let margin = if text.chars().count() < width { " " } else { "" };
                        out.put(Style::Faint, "│")
                            .put(style, format!("{:<width$}", format!("{margin}{text}")))
                    }
                    (false, Some(_)) => out.put(style, format!("{text:<width$} ")),
                    (false, None) => out.put(style, format!("{text:<2} ")),
                };
            }
            out.line(Style::Faint, if is_framed { "│" } else { "" });
        };
        for first in (0..self.board.tiles().len()).step_by(columns) {
            rule(out, if first == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] });
            line(out, &mut (first..first + columns).map(|cell| self.label(cell)));
            if let Some(counts) = &counts {
                line(
                    out,
                    &mut counts[first..first + columns]
                        .iter()
                        .map(|text| (Style::Command, text.clone())),
                );
            }
        }
        rule(out, ["└", "┴", "┘"]);
    }

    fn label(&self, cell: usize) -> Cell {
        let tile = self.board.tiles()[cell];
        let face = self.q.read(tile).to_string();
        let is_used_up = self.tile_use.is_some_and(|cells| cells[cell].uses == 0);
        match self.path.iter().position(|&on_path| on_path == cell) {
            Some(step) if self.is_numbered => (Style::Selected, face + &subscript(step + 1)),
            Some(_) => (Style::Selected, face),
            None if tile == Tile::Blocked || is_used_up => (Style::Faint, face),
            None => (Style::Strong, face),
        }
    }
}

/// The cells of `path` are numbered.
pub(super) fn draw_board(out: &mut Screen, board: &Board, q: QFace, path: &[usize]) {
    BoardPicture { path, ..BoardPicture::of(board, q) }.draw(out);
}

/// Gives a bar and a count. The bar is full only when the goal is finished.
pub(super) fn goal_line(goal: &GoalProgress) -> [String; 2] {
    const STEPS: usize = 10;
    let filled = STEPS * goal.found() / goal.words.max(1);
    let mut text = format!("{} of {}", goal.found(), goal.words);
    text.extend(goal.seconds.map(|seconds| format!(" in {}", minutes(seconds))));
    text.extend((goal.in_overtime > 0).then(|| format!(", {} in overtime", goal.in_overtime)));
    ["■".repeat(filled) + &"□".repeat(STEPS - filled), text]
}

pub(super) fn draw_goal(out: &mut Screen, goal: &GoalProgress, counts_down: bool) {
    if goal.words == 0 {
        return;
    }
    let [bar, text] = goal_line(goal);
    out.put(Style::Strong, "Goal  ").put(Style::Good, bar).pad(1).hanging(Style::Plain, 17, text);
    if counts_down && goal.left() > 0 {
        let lengths = &goal.lengths_left;
        let row = |label: &str, style, numbers: Vec<&usize>| {
            let numbers = numbers.into_iter().map(|number| (style, number.to_string()));
            [(Style::Faint, label.into())].into_iter().chain(numbers).collect()
        };
        let rows = [
            row("Letters", Style::Faint, lengths.keys().collect()),
            row("Left", Style::Strong, lengths.values().collect()),
        ];
        out.table(&[Align::Left, Align::Right], &rows);
    }
}

/// Draws everyone's points on one line, and says who has won.
pub(super) fn draw_scores(out: &mut Screen, outcomes: &[Outcome]) {
    let present: Vec<_> = outcomes.iter().filter(|outcome| outcome.is_in_round).collect();
    let score = |outcome: &&Outcome| format!("{}: {}", outcome.name, count(outcome.score, "point"));
    if !present.is_empty() {
        out.say(Style::Strong, join(present.iter().map(score), "; "));
    }
    if present.len() > 1 {
        draw_winners(out, &Outcome::winners(outcomes));
    }
}

pub(super) fn draw_winners(out: &mut Screen, winners: &[String]) {
    let verdict = match winners {
        [] => return,
        [winner] => format!("The round goes to {winner}."),
        tied if tied.len() > 5 => format!("The round is a tie between {} players.", tied.len()),
        tied => format!("The round is a tie between {}.", series(tied, "and")),
    };
    out.say(Style::Good, verdict);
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
