//! A turn on the screen.

use super::draw_card;
use crate::games::yahtzee::engine::{Dice, Entry, PlayedTurn, Roll, YahtzeeGame};
use crate::phrase::{count, join};
use crate::render::{Screen, Style};

/// Each face's three rows of pips.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// The turn, or the card once the game is over.
pub(crate) fn draw_game(out: &mut Screen, game: &YahtzeeGame, is_playing: bool) {
    if game.is_over() { draw_card(out, game) } else { draw_turn(out, game, is_playing) }
}

/// Whose turn it is, the dice, and what each open box would score.
fn draw_turn(out: &mut Screen, game: &YahtzeeGame, is_playing: bool) {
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
    draw_dice(out, roll);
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
    out.say(Style::Faint, format!("Next: {advice}"));
}

pub(crate) fn draw_dice(out: &mut Screen, roll: Roll) {
    draw_held_dice(out, roll.dice, places_of(roll.kept, roll.dice), out.width() >= 50);
}

/// Which of the five dice, in ascending order, are the `kept` ones.
pub(crate) fn places_of(mut kept: Dice, dice: Dice) -> [bool; 5] {
    let mut faces = dice.faces();
    [(); 5].map(|()| {
        faces.next().and_then(|face| kept.without(face)).map(|rest| kept = rest).is_some()
    })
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

/// A computer's turn is told in one sentence.
#[derive(Debug)]
pub(crate) struct TurnReport {
    name: String,
    rolls: Vec<Roll>,
    entry: Option<Entry>,
}

impl TurnReport {
    pub fn of(game: &YahtzeeGame, turn: &PlayedTurn) -> Self {
        let name = game.players()[turn.seat()].name.clone();
        Self { name, rolls: turn.rolls().collect(), entry: turn.entry() }
    }

    pub fn draw(&self, out: &mut Screen) {
        let rolls = self.rolls.iter().map(|roll| match roll.kept {
            Dice::NONE => format!("rolls {}", roll.dice),
            kept => format!("keeps {kept}, rolls {}", roll.dice),
        });
        let steps = join(rolls.chain(self.entry.map(|entry| format!("scores {entry}"))), "; ");
        out.hanging(Style::Plain, 2, format!("{} {steps}.", self.name));
    }
}
