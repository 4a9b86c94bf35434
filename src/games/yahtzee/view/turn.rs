//! A turn is drawn on the screen.

use super::draw_card;
use crate::games::yahtzee::engine::{Dice, Entry, PlayedTurn, YahtzeeGame};
use crate::phrase::{count, join};
use crate::render::{Screen, Style};

/// Each face has three rows of pips.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// Draws whose turn it is, the dice and what each open box would score, or the card at the end.
pub(crate) fn draw_game(out: &mut Screen, game: &YahtzeeGame, is_playing: bool) {
    if game.is_over() {
        return draw_card(out, game);
    }
    let heading = format!("{}, turn {} of {}", game.player().name, game.turn(), game.turns());
    let Some(roll) = game.current_roll() else {
        // In `play` the roll follows by itself.
        return if is_playing {
            out.end_line()
        } else {
            out.say(Style::Strong, format!("{heading}: `roll` the dice"))
        };
    };
    out.say(Style::Strong, format!("{heading}: {} left", count(roll.rolls_left, "roll")));
    draw_held_dice(out, roll.dice, roll.kept.places_among(roll.dice), out.width() >= 50);
    let options: Vec<_> = game.card().options(roll.dice).collect();
    if game.card().is_joker(roll.dice) {
        let bonus = if options[0].earns_bonus { "A Yahtzee bonus of 100! " } else { "" };
        out.say(Style::Good, format!("{bonus}These dice are a joker."));
    }
    let cell = |entry: &Entry| {
        let style = if entry.points > 0 { Style::Plain } else { Style::Faint };
        (style, format!("{:<14} {:>2} ", entry.category, entry.points))
    };
    out.columns(&options.iter().map(cell).collect::<Vec<_>>());
    let advice = match (is_playing, roll.rolls_left) {
        (false, 0) => "`score BOX`",
        (false, _) => "`keep FACES` and `roll`, or `score BOX`",
        (true, 0) => "a box's name, or `hint`",
        (true, _) => "the dice to keep (as in 666, or `none`), a box's name, or `hint`",
    };
    // A player who has filled a box knows how it goes.
    if game.turn() == 1 {
        out.say(Style::Faint, format!("Next: {advice}"));
    }
}

/// Held dice have a double edge, so that they stand out without color too.
pub(super) fn draw_held_dice(out: &mut Screen, dice: Dice, held: [bool; 5], is_wide: bool) {
    let margin = if is_wide { " " } else { "" };
    for row in 0..5 {
        for (face, is_kept) in dice.faces().zip(held) {
            let [across, side, corners @ ..] = if is_kept {
                ["═", "║", "╔", "╗", "╚", "╝"]
            } else {
                ["─", "│", "┌", "┐", "└", "┘"]
            };
            let edge = across.repeat(5 + 2 * margin.len());
            let text = match row {
                0 => format!("{}{edge}{}", corners[0], corners[1]),
                4 => format!("{}{edge}{}", corners[2], corners[3]),
                _ => {
                    format!("{side}{margin}{}{margin}{side}", PIPS[usize::from(face - 1)][row - 1])
                }
            };
            out.put(if is_kept { Style::Marked } else { Style::Plain }, text).pad(1);
        }
        out.end_line();
    }
}

/// Tells a computer's turn in one sentence.
pub(crate) fn draw_played_turn(out: &mut Screen, game: &YahtzeeGame, turn: &PlayedTurn) {
    let rolls = turn.rolls().map(|roll| match roll.kept {
        Dice::NONE => format!("rolls {}", roll.dice),
        kept => format!("keeps {kept}, rolls {}", roll.dice),
    });
    let steps = join(rolls.chain(turn.entry().map(|entry| format!("scores {entry}"))), "; ");
    out.hanging(Style::Plain, 2, format!("{} {steps}.", game.players()[turn.seat()].name));
}
