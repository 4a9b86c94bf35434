//! The full screen: every card on the left, and the turn on the right.

use std::cmp::Reverse;

use itertools::Itertools;

use super::turn::draw_held_dice;
use super::{draw_computer_turn, draw_verdict, line_label};
use crate::games::yahtzee::engine::{Card, Category, Line, YahtzeeGame};
use crate::phrase::{clip_to_width, count, join};
use crate::render::{Screen, Style};
use crate::shell::{Room, Scene};

const LABEL_WIDTH: usize = 15;

/// Five dice as digits take so many columns, five with pips twice as many, and wide ones 50.
const LEAST_SIDE: usize = 20;
const PIPS_SIDE: usize = 40;

/// What the keys and the line have picked out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pointing {
    pub held: [bool; 5],
    pub die: Option<usize>,
    pub category: Option<Category>,
}

/// Its side is blank. An open box of the player to move shows what the dice would score there.
pub(crate) fn card_scene(game: &YahtzeeGame, chosen: Option<Category>, room: Room) -> Scene {
    let spare = room.width.saturating_sub(LABEL_WIDTH + Scene::GAP + PIPS_SIDE);
    let column = (spare / game.players().len()).clamp(5, 10);
    let mut out = Screen::new(LABEL_WIDTH + column * game.players().len());
    let is_to_move = |seat| seat == game.seat() && !game.is_over();
    out.pad(LABEL_WIDTH);
    for (seat, player) in game.players().iter().enumerate() {
        let name = clip_to_width(&player.name, column - 1);
        let style = if is_to_move(seat) { Style::Selected } else { Style::Strong };
        out.pad(column - unicode_width::UnicodeWidthStr::width(&*name)).put(style, name);
    }
    out.end_line();

    let options: Vec<_> =
        game.current_roll().into_iter().flat_map(|roll| game.card().options(roll.dice)).collect();
    let rules = game.card().rules();
    let lines = rules.upper_lines().into_iter().chain(rules.lower_lines());
    for line in lines.filter(|line| !matches!(line, Line::UpperSubtotal | Line::LowerSubtotal)) {
        let style = match line {
            Line::Box(category) if chosen == Some(category) => Style::Selected,
            Line::Box(_) => Style::Plain,
            Line::Total => Style::Strong,
            _ => Style::Faint,
        };
        out.put(style, format!("{:<LABEL_WIDTH$}", line_label(line)));
        for (seat, card) in game.cards().iter().enumerate() {
            let option =
                options.iter().find(|entry| is_to_move(seat) && line == Line::Box(entry.category));
            let (own_style, text) = match option {
                Some(entry) => (
                    if entry.points > 0 { Style::Command } else { Style::Faint },
                    format!("+{}", entry.points),
                ),
                None => {
                    written(card, line).map_or((Style::Faint, "·".into()), |text| (style, text))
                }
            };
            out.put(
                if style == Style::Selected { style } else { own_style },
                format!("{text:>column$}"),
            );
        }
        out.end_line();
    }
    let stage = if game.is_over() {
        "Game over".into()
    } else {
        format!("Turn {} of {}", game.turn(), game.turns())
    };
    Scene { has_wide_pages: true, ..Scene::new(stage, out, room, LEAST_SIDE) }
}

/// Until the upper bonus is earned, its line tells how far there is to go.
fn written(card: &Card, line: Line) -> Option<String> {
    match (line, card.points_on(line)?) {
        (Line::UpperBonus, 0) => Some(format!("({})", card.upper())),
        (_, points) => Some(points.to_string()),
    }
}

/// The dice, and what the computers did last.
pub(crate) fn draw_turn_beside(out: &mut Screen, game: &YahtzeeGame, pointing: Pointing) {
    out.end_line();
    draw_verdict(out, game);
    if let Some(roll) = game.current_roll() {
        out.say(
            Style::Strong,
            format!("{}: {} left", game.player().name, count(roll.rolls_left, "roll")),
        );
        let step = (out.width() / 5).min(10);
        let step = if step < PIPS_SIDE / 5 { 4 } else { step - step % 2 };
        if step > 4 {
            draw_held_dice(out, roll.dice, pointing.held, step == 10);
        } else {
            for (face, is_held) in roll.dice.faces().zip(pointing.held) {
                let (style, die) = if is_held {
                    (Style::Marked, format!("[{face}]"))
                } else {
                    (Style::Strong, format!(" {face} "))
                };
                out.put(style, die).pad(1);
            }
            out.end_line();
        }
        if let Some(die) = pointing.die {
            out.pad(die * step + step / 2 - 1).put(Style::Command, "▲");
        }
        out.end_line();
        if game.card().is_joker(roll.dice) {
            out.say(Style::Good, "These dice are a joker.");
        }
    }
    let turns: Vec<_> = game.played_turns().filter(|turn| turn.entry().is_some()).collect();
    let by_computers =
        turns.iter().rev().take_while(|turn| !game.players()[turn.seat()].is_person()).count();
    for turn in &turns[turns.len() - by_computers.min(game.players().len())..] {
        draw_computer_turn(out, game, turn);
    }
}

/// "Bob 40, Ann 12", the leader first.
pub(crate) fn draw_standings(out: &mut Screen, game: &YahtzeeGame) {
    let ranked =
        game.players().iter().zip(game.cards()).sorted_by_key(|(_, card)| Reverse(card.total()));
    let totals = ranked.map(|(player, card)| format!("{} {}", player.name, card.total()));
    out.say(Style::Plain, format!("Standings: {}", join(totals, ", ")));
}
