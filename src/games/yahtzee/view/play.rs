//! In `play` every seat sees all the cards on the left, and the turn on the right.

use unicode_width::UnicodeWidthStr;

use super::card::{draw_card, draw_perfect, draw_standings, draw_verdict, line_label};
use super::turn::{draw_held_dice, draw_played_turn};
use crate::games::yahtzee::engine::{Card, Category, Line, Roll, YahtzeeGame};
use crate::play::{GameView, Room, Scene};
use crate::shell::prelude::*;

const LABEL_WIDTH: usize = 15;
/// Five dice as digits take so many columns, five with pips twice as many, and wide ones 50.
const LEAST_SIDE: usize = 20;
const PIPS_SIDE: usize = 40;

/// The keys and the draft have picked these out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Selection {
    pub held: [bool; 5],
    pub die: Option<usize>,
    pub category: Option<Category>,
}

#[derive(Debug)]
pub(crate) struct CardsView {
    game: YahtzeeGame,
    selection: Selection,
    /// Perfect play scored this on the day's dice, which is told only at the end.
    perfect: Option<u32>,
    is_score_pad: bool,
}

impl CardsView {
    pub fn new(game: &YahtzeeGame, selection: Selection, is_score_pad: bool) -> Result<Self> {
        let perfect = game.perfect_total(&Cancel::default())?;
        Ok(Self { game: game.clone(), selection, perfect, is_score_pad })
    }

    /// An open box of the player to move shows what the dice would score there.
    fn draw_cards(&self, room: Room) -> Screen {
        let spare = room.width.saturating_sub(LABEL_WIDTH + Scene::GAP + PIPS_SIDE);
        let names = self.game.names();
        let to_move = (!self.game.is_over()).then(|| self.game.seat());
        let column = (spare / names.len()).clamp(5, 10);
        let mut out = Screen::new(LABEL_WIDTH + column * names.len());
        out.pad(LABEL_WIDTH);
        for (seat, name) in names.iter().enumerate() {
            let name = crate::phrase::clip_to_width(name, column - 1);
            let style = if to_move == Some(seat) { Style::Selected } else { Style::Strong };
            out.pad(column - name.width()).put(style, name);
        }
        out.end_line();
        let (rules, roll) = (self.game.card().rules(), self.game.current_roll());
        let lines = rules.upper_lines().into_iter().chain(rules.lower_lines());
        for line in lines.filter(|line| !matches!(line, Line::UpperSubtotal | Line::LowerSubtotal))
        {
            let style = match line {
                Line::Box(category) if self.selection.category == Some(category) => Style::Selected,
                Line::Box(_) => Style::Plain,
                Line::Total => Style::Strong,
                _ => Style::Faint,
            };
            out.put(style, format!("{:<LABEL_WIDTH$}", line_label(line)));
            for (seat, card) in self.game.cards().iter().enumerate() {
                let (own, text) = cell(card, line, roll.filter(|_| to_move == Some(seat)));
                let own = own.filter(|_| style != Style::Selected);
                out.put(own.unwrap_or(style), format!("{text:>column$}"));
            }
            out.end_line();
        }
        out
    }

    fn draw_roll(&self, out: &mut Screen, roll: Roll) {
        let left = count(roll.rolls_left, "roll");
        out.say(Style::Strong, format!("{}: {left} left", self.game.player().name));
        let step = (out.width() / 5).min(10);
        let step = if step < PIPS_SIDE / 5 { 4 } else { step - step % 2 };
        if step > 4 {
            draw_held_dice(out, roll.dice, self.selection.held, step == 10);
        } else {
            for (face, is_held) in roll.dice.faces().zip(self.selection.held) {
                match is_held {
                    true => out.put(Style::Marked, format!("[{face}] ")),
                    false => out.put(Style::Strong, format!(" {face}  ")),
                };
            }
            out.end_line();
        }
        if let Some(die) = self.selection.die {
            out.pad(die * step + step / 2 - 1).put(Style::Command, "▲");
        }
        out.end_line();
        if self.game.card().is_joker(roll.dice) {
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
        let game = &self.game;
        let (turn, turns) = (game.turn(), game.turns());
        let stage =
            if game.is_over() { "Game over".into() } else { format!("Turn {turn} of {turns}") };
        let mut scene = Scene::new(stage, self.draw_cards(room), room, LEAST_SIDE);
        let side = &mut scene.side;
        side.end_line();
        if game.is_over() {
            draw_verdict(side, game);
        } else if self.is_score_pad {
            side.say(Style::Strong, format!("It is the turn of {}.", game.player().name));
        } else if let Some(roll) = game.current_roll() {
            self.draw_roll(side, roll);
        }
        if self.is_score_pad {
            draw_standings(side, game);
        }
        draw_computer_turns(side, game);
        draw_perfect(side, self.perfect);
        Scene { has_wide_pages: true, ..scene }
    }
}

/// Draws the turns that computers have taken since the last person's, for one round at most.
fn draw_computer_turns(out: &mut Screen, game: &YahtzeeGame) {
    let turns: Vec<_> = game.played_turns().filter(|turn| turn.entry().is_some()).collect();
    let by_computers =
        turns.iter().rev().take_while(|turn| !game.players()[turn.seat()].is_person()).count();
    let latest = &turns[turns.len() - by_computers.min(game.players().len())..];
    latest.iter().for_each(|turn| draw_played_turn(out, game, turn));
}

pub(crate) fn draw_recap(out: &mut Screen, game: &YahtzeeGame, cancel: &Cancel) -> Result<()> {
    if game.is_over() {
        draw_card(out, game);
    } else {
        draw_standings(out, game);
        let (turn, turns) = (game.turn(), game.turns());
        out.say(Style::Faint, format!("The game is left in turn {turn} of {turns}."));
    }
    draw_perfect(out, game.perfect_total(cancel)?);
    Ok(())
}
