//! The card on paper. Open boxes are blank, to be filled in with a pencil.

use super::card::{OPEN, rows};
use super::game;
use crate::commands::export::{Anchor, Page, Table};
use crate::commands::prelude::*;
use crate::yahtzee::{Card, Category, Game, YAHTZEE_BONUS};

/// The card's rows, all of one length. The first has the players' names.
fn lines(game: &Game) -> Vec<(Style, String, Vec<String>)> {
    let names: Vec<_> = game.players().iter().map(|player| player.name.clone()).collect();
    let line = |(number, row): (usize, Vec<Cell>)| {
        let shown =
            |text: &String| if number > 0 && text == OPEN { String::new() } else { text.clone() };
        let mut cells: Vec<_> = row[1..].iter().map(|(_, text)| shown(text)).collect();
        cells.resize(names.len(), String::new());
        (row[0].0, row[0].1.trim().into(), cells)
    };
    rows(&names, game.cards()).into_iter().enumerate().map(line).collect()
}

pub(super) fn table(cx: &Context, _: bool) -> Result<Table> {
    let (mut rows, mut section) = (Vec::new(), "upper");
    for (_, label, cells) in lines(&*game(cx)?) {
        let label = match label.as_str() {
            "Upper section" => "yahtzee box".into(),
            "Lower section" => {
                section = "lower";
                continue;
            }
            "subtotal" => format!("{section} subtotal"),
            _ => label,
        };
        rows.push(std::iter::once(label).chain(cells).collect());
    }
    Ok(Table { signature: "yahtzee box,", rows })
}

pub(super) fn picture(cx: &Context, page: &mut Page, _: bool) -> Result<()> {
    const LINE: f64 = 34.0;
    const LABELS: f64 = 170.0;
    let game = game(cx)?;
    let width = (Page::WIDTH - LABELS) / game.players().len() as f64;
    let is_blank = game.cards().iter().all(|card| card.filled() == 0);
    for (number, (style, label, cells)) in lines(&game).into_iter().enumerate() {
        let is_strong = style == Style::Strong;
        let (fill, middle) = (if is_strong { "#e8e8e8" } else { "white" }, page.top + LINE / 2.0);
        page.rectangle((0.0, page.top), (LABELS, LINE), 0.0, fill);
        page.text((10.0, middle), Anchor::Start, (15.0, LABELS), is_strong, &label);
        if let Some(points) = worth(game.card(), &label) {
            page.text(
                (LABELS - 20.0, middle),
                Anchor::Middle,
                (11.0, 32.0),
                false,
                &points.to_string(),
            );
        }
        for (column, cell) in cells.iter().enumerate() {
            let left = LABELS + column as f64 * width;
            page.rectangle((left, page.top), (width, LINE), 0.0, fill);
            if !cell.is_empty() && (number == 0 || !is_blank) {
                let place = (left + width / 2.0, middle);
                page.text(place, Anchor::Middle, (15.0, width - 6.0), is_strong, cell);
            }
        }
        page.top += LINE;
    }
    Ok(())
}

/// What a row is always worth, for whoever fills the card in by hand.
fn worth(card: &Card, label: &str) -> Option<u32> {
    match label {
        "bonus at 63" => Some(card.rules().upper_bonus()),
        "Yahtzee bonus" => Some(YAHTZEE_BONUS),
        _ => card.fixed_points(Category::parse(label).ok()?).map(u32::from),
    }
}
