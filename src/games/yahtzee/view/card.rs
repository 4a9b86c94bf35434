//! The score card is drawn on the screen.

use std::cmp::Reverse;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::games::yahtzee::engine::{Card, Line, Player, YahtzeeGame};
use crate::phrase::{clip, count, join, series};
use crate::render::{Align, Cell, Screen, Style};

pub(crate) const UPPER_SECTION: &str = "Upper section";
pub(crate) const LOWER_SECTION: &str = "Lower section";

pub(crate) fn line_label(line: Line) -> &'static str {
    match line {
        Line::Box(category) => category.name(),
        Line::UpperSubtotal | Line::LowerSubtotal => "subtotal",
        Line::UpperBonus => "bonus at 63",
        Line::YahtzeeBonus => "Yahtzee bonus",
        Line::Total => "Total",
    }
}

pub(crate) fn draw_card(out: &mut Screen, game: &YahtzeeGame) {
    const LABEL_WIDTH: usize = 16;
    let names: Vec<_> = game.players().iter().map(|player| clip(&player.name, 12)).collect();
    let column_width = names.iter().map(|name| name.width()).max().unwrap_or(0).max(4) + 2;
    // Players who do not fit beside the others get a card below them.
    let abreast = ((out.width() - LABEL_WIDTH) / column_width).max(1);
    for (names, cards) in names.chunks(abreast).zip(game.cards().chunks(abreast)) {
        out.table(&[Align::Left, Align::Right], &rows(names, cards));
    }
    draw_verdict(out, game);
}

/// Gives a list such as "Bob 40, Ann 12".
pub(crate) fn totals<'a>(seats: impl Iterator<Item = (&'a Player, &'a Card)>) -> String {
    join(seats.map(|(player, card)| format!("{} {}", player.name, card.total())), ", ")
}

pub(crate) fn draw_standings(out: &mut Screen, game: &YahtzeeGame) {
    let ranked = game.seats().sorted_by_key(|(_, card)| Reverse(card.total()));
    out.say(Style::Plain, format!("Standings: {}", totals(ranked)));
}

/// Draws nothing until the game is over.
pub(super) fn draw_verdict(out: &mut Screen, game: &YahtzeeGame) {
    let winners: Vec<_> = game.winners().map(|player| &player.name).collect();
    let best = count(game.cards().iter().map(Card::total).max().unwrap_or(0), "point");
    let verdict = match winners[..] {
        [] => return,
        [_] if game.players().len() == 1 => format!("Game over, with {best}."),
        [winner] => format!("The winner is {winner}, with {best}!"),
        _ => format!("A tie: the winners are {}, with {best}!", series(winners, "and")),
    };
    out.say(Style::Good, verdict);
}

pub(crate) fn draw_perfect(out: &mut Screen, perfect: Option<u32>) {
    if let Some(total) = perfect {
        out.say(Style::Strong, format!("Perfect play scored {total} on these dice."));
    }
}

fn rows(names: &[String], cards: &[Card]) -> Vec<Vec<Cell>> {
    let rules = cards[0].rules();
    let heading = std::iter::once(UPPER_SECTION).chain(names.iter().map(String::as_str));
    let mut rows = vec![heading.map(|text| (Style::Strong, text.into())).collect()];
    rows.extend(rules.upper_lines().into_iter().map(|line| row(line, cards)));
    rows.push(vec![(Style::Strong, LOWER_SECTION.into())]);
    rows.extend(rules.lower_lines().into_iter().map(|line| row(line, cards)));
    rows
}

/// Gives a label, then a cell for each player.
fn row(line: Line, cards: &[Card]) -> Vec<Cell> {
    let (style, indent) = match line {
        Line::Box(_) => (Style::Plain, "  "),
        Line::Total => (Style::Strong, ""),
        _ => (Style::Faint, "  "),
    };
    let cell = |card: &Card| match card.points_on(line) {
        Some(points) => (style, points.to_string()),
        None => (Style::Faint, "·".into()),
    };
    let label = (style, format!("{indent}{}", line_label(line)));
    std::iter::once(label).chain(cards.iter().map(cell)).collect()
}
