//! The card on paper. Open boxes are blank, to be filled in with a pencil.

use super::card::{OPEN, rows};
use super::game;
use crate::commands::export::{Anchor, Page, Sheet};
use crate::commands::prelude::*;

pub(in crate::commands) fn sheet(cx: &Context, mut page: Page) -> Result<Sheet> {
    const LINE: f64 = 34.0;
    const LABELS: f64 = 160.0;
    let game = game(cx)?;
    let names: Vec<_> = game.players().iter().map(|player| player.name.clone()).collect();
    let rows = rows(&names, game.cards());
    let width = (Page::WIDTH - LABELS) / names.len() as f64;
    let is_blank = game.cards().iter().all(|card| card.filled() == 0);
    let mut table =
        vec![std::iter::once("yahtzee box".into()).chain(names.iter().cloned()).collect()];
    let mut section = "upper";
    for (number, row) in rows.iter().enumerate() {
        let (is_strong, label) = (row[0].0 == Style::Strong, row[0].1.trim());
        let cell = |column: usize| {
            row.get(column)
                .map(|(_, text)| text.as_str())
                .filter(|&text| number == 0 || text != OPEN)
                .unwrap_or_default()
        };
        let (fill, middle) = (if is_strong { "#e8e8e8" } else { "white" }, page.top + LINE / 2.0);
        page.rectangle((0.0, page.top), (LABELS, LINE), 0.0, fill);
        page.text((10.0, middle), Anchor::Start, (15.0, LABELS), is_strong, label);
        for column in 1..=names.len() {
            let left = LABELS + (column - 1) as f64 * width;
            page.rectangle((left, page.top), (width, LINE), 0.0, fill);
            if !cell(column).is_empty() && (number == 0 || !is_blank) {
                page.text(
                    (left + width / 2.0, middle),
                    Anchor::Middle,
                    (15.0, width - 6.0),
                    is_strong,
                    cell(column),
                );
            }
        }
        page.top += LINE;
        if row.len() == 1 {
            section = "lower";
        } else if number > 0 {
            let label =
                if label == "subtotal" { format!("{section} subtotal") } else { label.into() };
            table.push(
                std::iter::once(label)
                    .chain((1..=names.len()).map(|column| cell(column).into()))
                    .collect(),
            );
        }
    }
    Ok(Sheet { page, table })
}
