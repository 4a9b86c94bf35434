//! On paper, a card's open boxes are blank, to be filled in with a pencil.

use super::engine::{Card, Line, Variant, YahtzeeGame};
use super::view::{LOWER_SECTION, UPPER_SECTION, line_label};
use super::{game, situation};
use crate::render::{Anchor, Area, CsvTable, Drawing, Figure, Fill, Sheet, TextStyle};
use crate::shell::prelude::*;
use crate::shell::{BookletSheets, PrintSpec};

pub(super) const PRINT: PrintSpec = PrintSpec {
    sheet: |session, _, _| Ok(sheet(game(session)?.card(), Some(game(session)?.clone()))),
    table,
    data: None,
    booklet: BookletSheets::Blanks(|session| sheet(&Card::new(situation(session).0.rules()), None)),
};

/// Gives a cell for each player.
fn points_on(game: &YahtzeeGame, line: Line) -> Vec<String> {
    let cell =
        |card: &Card| card.points_on(line).map_or(String::new(), |points| points.to_string());
    game.cards().iter().map(cell).collect()
}

fn table(session: &Session, _: &Cancel, _: bool) -> Result<CsvTable> {
    let game = game(session)?;
    let rules = game.card().rules();
    let row = |label: &str, cells| [vec![label.to_owned()], cells].concat();
    let mut rows = vec![row("yahtzee box", game.names())];
    for line in [rules.upper_lines(), rules.lower_lines()].concat() {
        let label = match line {
            Line::UpperSubtotal => "upper subtotal",
            Line::LowerSubtotal => "lower subtotal",
            _ => line_label(line),
        };
        rows.push(row(label, points_on(game, line)));
    }
    Ok(CsvTable { rows })
}

/// Without a game, the card has no names either.
fn sheet(card: &Card, game: Option<YahtzeeGame>) -> Sheet {
    let rules = card.rules();
    let lower = match rules.variant {
        Variant::Yatzy => {
            "A lower box scores the dice that make its pattern, or the points printed beside it."
        }
        _ => "A lower box scores the points printed beside it, or else the sum of all five dice.",
    };
    let text = format!(
        "Roll five dice up to three times, keeping any that you like, and then fill one open box. \
        In the upper section, add up the dice that show that number. A subtotal of 63 or more earns a bonus of {}. {lower} Dice that do not fit a box score 0.",
        rules.upper_bonus()
    );
    let blank = Card::new(rules);
    let draw =
        Box::new(move |page: &mut Drawing, area| draw_card(page, area, &blank, game.as_ref()));
    let figure = Figure { proportion: None, draw };
    Sheet { figure, rules: text, goals: Vec::new(), flaw: None, key: None }
}

fn draw_card(page: &mut Drawing, area: Area, blank: &Card, game: Option<&YahtzeeGame>) {
    let columns =
        game.map_or(((area.width / 50.0) as usize).clamp(3, 6), |game| game.players().len());
    let blanks = vec![String::new(); columns];
    let played = game.filter(|game| game.cards().iter().any(|card| card.filled() > 0));
    let heading = |label, cells| Row { label, worth: None, cells, is_strong: true };
    let row = |line| Row {
        label: printed_label(line),
        worth: blank.fixed_worth(line),
        cells: played.map_or_else(|| blanks.clone(), |game| points_on(game, line)),
        is_strong: line == Line::Total,
    };
    let names = game.map_or_else(|| blanks.clone(), YahtzeeGame::names);
    let mut rows = vec![
        Row { is_strong: false, ..heading("Name".into(), names) },
        heading(UPPER_SECTION.into(), blanks.clone()),
    ];
    rows.extend(blank.rules().upper_lines().into_iter().map(row));
    rows.push(heading(LOWER_SECTION.into(), blanks.clone()));
    rows.extend(blank.rules().lower_lines().into_iter().map(row));
    for (number, row) in rows.iter().enumerate() {
        row.draw(page, area.row(number, rows.len(), 0.0));
    }
}

/// Gives a label such as "Three of a kind", for people who have never typed `three-kind`.
fn printed_label(line: Line) -> String {
    let words = line_label(line).replace("-kind", " of a kind").replace('-', " ");
    words[..1].to_uppercase() + &words[1..]
}

struct Row {
    label: String,
    /// The line always brings these points, which helps whoever fills the card in by hand.
    worth: Option<u32>,
    cells: Vec<String>,
    is_strong: bool,
}

impl Row {
    fn draw(&self, page: &mut Drawing, area: Area) {
        let fill = if self.is_strong { Fill::Shaded } else { Fill::White };
        let size = (0.68 * area.height).min(4.0 + area.width / 50.0).min(14.0);
        let style = TextStyle { is_bold: self.is_strong, ..TextStyle::plain(size) };
        let (label, y) = (Area { width: 11.0 * size, ..area }, area.middle().1);
        page.rectangle(label, 0.0, fill);
        page.text((label.left + size / 2.0, y), style, label.width - size, &self.label);
        if let Some(points) = self.worth {
            let small = TextStyle::plain(0.8 * size).anchored(Anchor::End);
            page.text((label.right() - size / 2.0, y), small, 2.0 * size, &points.to_string());
        }
        let cells = Area { left: label.right(), width: area.width - label.width, ..area };
        for (number, text) in self.cells.iter().enumerate() {
            let cell = cells.column(number, self.cells.len(), 0.0);
            page.rectangle(cell, 0.0, fill);
            page.text(cell.middle(), style.anchored(Anchor::Middle), cell.width - 6.0, text);
        }
    }
}
