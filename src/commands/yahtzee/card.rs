//! The score card.

use unicode_width::UnicodeWidthStr;

use super::game;
use super::view::key;
use crate::commands::prelude::*;
use crate::phrase::clip;
use crate::yahtzee::{Card, Category, Game};

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "card",
    summary: "Shows everyone's score card.",
    fields: "players turn over winners",
    examples: &["roll; score chance; card"],
    run: show_card,
    ..Command::BLANK
}];

pub(super) fn show_card(cx: &mut Context, _: &Args) -> Result<Record> {
    let game = game(cx)?;
    cx.view.draw(|out| draw_card(out, &game));
    let players = game.players().iter().zip(game.cards()).map(|(player, card)| {
        let boxes =
            card.rules().categories().iter().map(|category| (key(category), card.points(category)));
        record! {
            name: &player.name,
            boxes: boxes.collect::<Record>(),
            upper: card.upper(),
            upper_bonus: card.upper_bonus(),
            upper_total: card.upper_total(),
            yahtzee_bonus: card.yahtzee_bonus(),
            lower: card.lower(),
            total: card.total(),
        }
    });
    Ok(record! {
        players: Value::list(players),
        turn: game.turn(),
        over: game.is_over(),
        winners: Value::list(game.winners().map(|player| &player.name)),
    })
}

const LABEL_WIDTH: usize = 16;

pub(super) fn draw_card(out: &mut Screen, game: &Game) {
    let names: Vec<_> = game.players().iter().map(|player| clip(&player.name, 12)).collect();
    let column_width = names.iter().map(|name| name.width()).max().unwrap_or(0).max(4) + 2;
    // Players who do not fit beside the others get a card below them.
    let abreast = ((out.width() - LABEL_WIDTH) / column_width).max(1);
    for (names, cards) in names.chunks(abreast).zip(game.cards().chunks(abreast)) {
        out.table(&[Align::Left, Align::Right], &rows(names, cards));
    }
    let winners: Vec<_> = game.winners().map(|player| player.name.as_str()).collect();
    let best = game.cards().iter().map(Card::total).max().unwrap_or(0);
    match winners[..] {
        [] => {}
        [_] if names.len() == 1 => {
            out.say(Style::Good, format!("Game over, with {}.", count(best, "point")))
        }
        [winner] => {
            out.say(Style::Good, format!("The winner is {winner}, with {}!", count(best, "point")))
        }
        _ => out.say(
            Style::Good,
            format!(
                "A tie: the winners are {}, with {}!",
                series(winners, "and"),
                count(best, "point")
            ),
        ),
    }
}

pub(super) const OPEN: &str = "·";

/// A label, then a cell for each player. A section's heading has only the label.
pub(super) fn rows(names: &[String], cards: &[Card]) -> Vec<Vec<Cell>> {
    let row = |style, label: &str, cell: &dyn Fn(&Card) -> Cell| -> Vec<Cell> {
        std::iter::once((style, label.into())).chain(cards.iter().map(cell)).collect()
    };
    let sum = |style, label: &str, points: fn(&Card) -> u32| {
        row(style, label, &|card| (style, points(card).to_string()))
    };
    let boxed = |category: Category| {
        row(Style::Plain, &format!("  {category}"), &|card| match card.points(category) {
            Some(points) => (Style::Plain, points.to_string()),
            None => (Style::Faint, OPEN.into()),
        })
    };
    let rules = cards[0].rules();
    let (upper, lower): (Vec<_>, Vec<_>) =
        rules.categories().iter().partition(|category| category.face().is_some());

    let heading = std::iter::once("Upper section").chain(names.iter().map(String::as_str));
    let mut rows = vec![heading.map(|text| (Style::Strong, text.into())).collect()];
    rows.extend(upper.into_iter().map(boxed));
    rows.push(sum(Style::Faint, "  subtotal", Card::upper));
    rows.push(sum(Style::Faint, "  bonus at 63", Card::upper_bonus));
    rows.push(vec![(Style::Strong, "Lower section".into())]);
    rows.extend(lower.into_iter().map(boxed));
    rows.extend(
        rules.has_jokers().then(|| sum(Style::Faint, "  Yahtzee bonus", Card::yahtzee_bonus)),
    );
    rows.push(sum(Style::Faint, "  subtotal", Card::lower));
    rows.push(sum(Style::Strong, "Total", Card::total));
    rows
}
