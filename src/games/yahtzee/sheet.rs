//! The card on paper. Open boxes are blank, to be filled in with a pencil.

use super::engine::{Card, Line, YahtzeeGame};
use super::game;
use super::view::{LOWER_SECTION, UPPER_SECTION, line_label};
use crate::render::{Anchor, Page, Table, TextStyle};
use crate::shell::prelude::*;

const ROW_HEIGHT: f64 = 34.0;
const LABEL_WIDTH: f64 = 170.0;

fn names(game: &YahtzeeGame) -> Vec<String> {
    game.players().iter().map(|player| player.name.clone()).collect()
}

/// A cell for each player.
fn points_on(game: &YahtzeeGame, line: Line) -> Vec<String> {
    let cell =
        |card: &Card| card.points_on(line).map_or(String::new(), |points| points.to_string());
    game.cards().iter().map(cell).collect()
}

pub(super) fn table(session: &Session, _: &Cancel, _: bool) -> Result<Table> {
    let game = game(session)?;
    let rules = game.card().rules();
    let row = |label: &str, cells| [vec![label.to_owned()], cells].concat();
    let mut rows = vec![row("yahtzee box", names(game))];
    for line in [rules.upper_lines(), rules.lower_lines()].concat() {
        let label = match line {
            Line::UpperSubtotal => "upper subtotal",
            Line::LowerSubtotal => "lower subtotal",
            _ => line_label(line),
        };
        rows.push(row(label, points_on(game, line)));
    }
    Ok(Table { signature: "yahtzee box,", rows })
}

pub(super) fn picture(session: &Session, _: &Cancel, page: &mut Page, _: bool) -> Result<()> {
    let game = game(session)?;
    let rules = game.card().rules();
    let blanks = vec![String::new(); game.players().len()];
    let is_unused = game.cards().iter().all(|card| card.filled() == 0);
    let sections = [
        (UPPER_SECTION, &names(game), rules.upper_lines()),
        (LOWER_SECTION, &blanks, rules.lower_lines()),
    ];
    for (heading, names, lines) in sections {
        Row { label: heading, worth: None, cells: names, is_strong: true }.draw(page);
        for line in lines {
            let cells = if is_unused { &blanks } else { &points_on(game, line) };
            let worth = game.card().fixed_worth(line);
            Row { label: line_label(line), worth, cells, is_strong: line == Line::Total }
                .draw(page);
        }
    }
    Ok(())
}

struct Row<'a> {
    label: &'a str,
    /// What it always brings, for whoever fills the card in by hand.
    worth: Option<u32>,
    cells: &'a [String],
    is_strong: bool,
}

impl Row<'_> {
    fn draw(&self, page: &mut Page) {
        let fill = if self.is_strong { "#e8e8e8" } else { "white" };
        let middle = page.top + ROW_HEIGHT / 2.0;
        let label = TextStyle {
            anchor: Anchor::Start,
            size: 15.0,
            room: LABEL_WIDTH,
            is_bold: self.is_strong,
        };
        page.rectangle((0.0, page.top), (LABEL_WIDTH, ROW_HEIGHT), 0.0, fill);
        page.text((10.0, middle), label, self.label);
        if let Some(points) = self.worth {
            let small =
                TextStyle { anchor: Anchor::Middle, size: 11.0, room: 32.0, is_bold: false };
            page.text((LABEL_WIDTH - 20.0, middle), small, &points.to_string());
        }
        let width = (Page::WIDTH - LABEL_WIDTH) / self.cells.len() as f64;
        let centered = TextStyle { anchor: Anchor::Middle, room: width - 6.0, ..label };
        for (column, cell) in self.cells.iter().enumerate() {
            let left = LABEL_WIDTH + column as f64 * width;
            page.rectangle((left, page.top), (width, ROW_HEIGHT), 0.0, fill);
            if !cell.is_empty() {
                page.text((left + width / 2.0, middle), centered, cell);
            }
        }
        page.top += ROW_HEIGHT;
    }
}
