//! In `play` every seat sees all the cards on the left, and the turn on the right.

use unicode_width::UnicodeWidthStr;

use super::card::{draw_totals, draw_verdict, names_of};
use super::turn::draw_held_dice;
use super::{TurnReport, line_label};
use crate::games::yahtzee::commands::daily::{draw_perfect, perfect};
use crate::games::yahtzee::engine::{Card, Category, Line, Roll, YahtzeeGame};
use crate::shell::prelude::*;
use crate::shell::{GameView, Room, Scene};

const LABEL_WIDTH: usize = 15;
/// Five dice as digits take so many columns, five with pips twice as many, and wide ones 50.
const LEAST_SIDE: usize = 20;
const PIPS_SIDE: usize = 40;

/// The keys and the draft have picked these out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pointing {
    pub held: [bool; 5],
    pub die: Option<usize>,
    pub category: Option<Category>,
}

#[derive(Debug)]
pub(crate) struct CardsView {
    names: Vec<String>,
    cards: Vec<Card>,
    /// Nobody is to move once the game is over.
    to_move: Option<usize>,
    /// This is the turn's number, and how many turns there are.
    turn: (usize, usize),
    roll: Option<Roll>,
    pointing: Pointing,
    /// The computers have taken these turns since the last person's.
    computer_turns: Vec<TurnReport>,
    /// Perfect play scored this on the day's dice, which is told only at the end.
    perfect: Option<u32>,
    is_score_pad: bool,
}

impl CardsView {
    pub fn new(game: &YahtzeeGame, pointing: Pointing, is_score_pad: bool) -> Result<Self> {
        let turns: Vec<_> = game.played_turns().filter(|turn| turn.entry().is_some()).collect();
        let by_computers =
            turns.iter().rev().take_while(|turn| !game.players()[turn.seat()].is_person()).count();
        let latest = &turns[turns.len() - by_computers.min(game.players().len())..];
        Ok(Self {
            names: names_of(game),
            cards: game.cards().into(),
            to_move: (!game.is_over()).then(|| game.seat()),
            turn: (game.turn(), game.turns()),
            roll: game.current_roll(),
            pointing,
            computer_turns: latest.iter().map(|turn| TurnReport::of(game, turn)).collect(),
            perfect: perfect(game, &Cancel::default())?,
            is_score_pad,
        })
    }

    /// An open box of the player to move shows what the dice would score there.
    fn draw_cards(&self, room: Room) -> Screen {
        let spare = room.width.saturating_sub(LABEL_WIDTH + Scene::GAP + PIPS_SIDE);
        let column = (spare / self.names.len()).clamp(5, 10);
        let mut out = Screen::new(LABEL_WIDTH + column * self.names.len());
        out.pad(LABEL_WIDTH);
        for (seat, name) in self.names.iter().enumerate() {
            let name = crate::phrase::clip_to_width(name, column - 1);
            let style = if self.to_move == Some(seat) { Style::Selected } else { Style::Strong };
            out.pad(column - name.width()).put(style, name);
        }
        out.end_line();
        let rules = self.cards[0].rules();
        let lines = rules.upper_lines().into_iter().chain(rules.lower_lines());
        for line in lines.filter(|line| !matches!(line, Line::UpperSubtotal | Line::LowerSubtotal))
        {
            let style = match line {
                Line::Box(category) if self.pointing.category == Some(category) => Style::Selected,
                Line::Box(_) => Style::Plain,
                Line::Total => Style::Strong,
                _ => Style::Faint,
            };
            out.put(style, format!("{:<LABEL_WIDTH$}", line_label(line)));
            for (seat, card) in self.cards.iter().enumerate() {
                let (own, text) =
                    cell(card, line, self.roll.filter(|_| self.to_move == Some(seat)));
                let own = own.filter(|_| style != Style::Selected);
                out.put(own.unwrap_or(style), format!("{text:>column$}"));
            }
            out.end_line();
        }
        out
    }

    fn draw_roll(&self, out: &mut Screen, seat: usize, roll: Roll) {
        let left = count(roll.rolls_left, "roll");
        out.say(Style::Strong, format!("{}: {left} left", self.names[seat]));
        let step = (out.width() / 5).min(10);
        let step = if step < PIPS_SIDE / 5 { 4 } else { step - step % 2 };
        if step > 4 {
            draw_held_dice(out, roll.dice, self.pointing.held, step == 10);
        } else {
            for (face, is_held) in roll.dice.faces().zip(self.pointing.held) {
                match is_held {
                    true => out.put(Style::Marked, format!("[{face}] ")),
                    false => out.put(Style::Strong, format!(" {face}  ")),
                };
            }
            out.end_line();
        }
        if let Some(die) = self.pointing.die {
            out.pad(die * step + step / 2 - 1).put(Style::Command, "▲");
        }
        out.end_line();
        if self.cards[seat].is_joker(roll.dice) {
            out.say(Style::Good, "These dice are a joker.");
        }
    }
}

/// Gives a cell's text, with a style if it is not that of its line.
fn cell(card: &Card, line: Line, roll: Option<Roll>) -> (Option<Style>, String) {
    let mut options = roll.into_iter().flat_map(|roll| card.options(roll.dice));
    match (options.find(|entry| line == Line::Box(entry.category)), card.points_on(line)) {
        (Some(entry), _) if entry.points == 0 => (Some(Style::Faint), "+0".into()),
        (Some(entry), _) => (Some(Style::Command), format!("+{}", entry.points)),
        (None, None) => (Some(Style::Faint), "·".into()),
        // Until the upper bonus is earned, its line tells how far the player has come.
        (None, Some(0)) if line == Line::UpperBonus => (None, format!("({})", card.upper())),
        (None, Some(points)) => (None, points.to_string()),
    }
}

impl GameView for CardsView {
    fn scene(&self, room: Room) -> Scene {
        let (turn, turns) = self.turn;
        let stage = self.to_move.map_or("Game over".into(), |_| format!("Turn {turn} of {turns}"));
        let mut scene = Scene::new(stage, self.draw_cards(room), room, LEAST_SIDE);
        let side = &mut scene.side;
        side.end_line();
        draw_verdict(side, &self.names, &self.cards);
        match (self.to_move, self.roll) {
            (Some(seat), _) if self.is_score_pad => {
                side.say(Style::Strong, format!("It is the turn of {}.", self.names[seat]))
            }
            (Some(seat), Some(roll)) => self.draw_roll(side, seat, roll),
            _ => {}
        }
        if self.is_score_pad {
            draw_totals(side, &self.names, &self.cards);
        }
        self.computer_turns.iter().for_each(|turn| turn.draw(side));
        draw_perfect(side, self.perfect);
        Scene { has_wide_pages: true, ..scene }
    }
}
