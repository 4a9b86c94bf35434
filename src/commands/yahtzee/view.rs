//! A turn on the screen and in results.

use crate::commands::prelude::*;
use crate::yahtzee::{Category, Dice, Entry, Event, Game, Table};

/// Each face's three rows of pips.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// A box's name as a field of a result.
pub(super) fn key(category: Category) -> String {
    category.name().replace('-', "_")
}

pub(super) fn dice_value(dice: Dice) -> Value {
    Value::list(dice.faces())
}

pub(super) fn turn_record(game: &Game) -> Record {
    let table = game.table();
    let options = table.into_iter().flat_map(|table| game.card().options(table.dice));
    record! {
        player: &game.player().name,
        turn: game.turn(),
        dice: dice_value(table.map_or(Dice::NONE, |table| table.dice)),
        kept: dice_value(table.map_or(Dice::NONE, |table| table.kept)),
        rolls_left: game.rolls_left(),
        options: options.map(|entry| (key(entry.category), entry.points)).collect::<Record>(),
    }
}

/// "Ann 52, cpu 61".
pub(super) fn totals(game: &Game) -> String {
    let seats = game.players().iter().zip(game.cards());
    join(seats.map(|(player, card)| format!("{} {}", player.name, card.total())), ", ")
}

/// Whose turn it is, the dice, and what each open box would score.
pub(super) fn draw_turn(out: &mut Screen, game: &Game, is_playing: bool) {
    let heading = format!("{}, turn {} of {}", game.player().name, game.turn(), game.turns());
    let Some(table) = game.table() else {
        // In `play` the roll follows by itself.
        return if is_playing {
            out.end_line()
        } else {
            out.say(Style::Strong, format!("{heading}: `roll` the dice"))
        };
    };
    out.say(Style::Strong, format!("{heading}: {} left", count(table.rolls_left, "roll")));
    draw_dice(out, table);
    let options: Vec<_> = game.card().options(table.dice).collect();
    if game.card().is_joker(table.dice) {
        let bonus = if options[0].earns_bonus { "A Yahtzee bonus of 100! " } else { "" };
        out.say(Style::Good, format!("{bonus}These dice are a joker."));
    }
    let cell = |entry: &Entry| {
        (
            if entry.points > 0 { Style::Plain } else { Style::Faint },
            format!("{:<14} {:>2} ", entry.category, entry.points),
        )
    };
    out.columns(&options.iter().map(cell).collect::<Vec<_>>());
    let advice = match (is_playing, table.rolls_left) {
        (false, 0) => "`score BOX`",
        (false, _) => "`keep FACES` and `roll`, or `score BOX`",
        (true, 0) => "a box's name, or `hint`",
        (true, _) => "the dice to keep (as in 666, or `none`), a box's name, or `hint`",
    };
    out.say(Style::Faint, format!("Next: {advice}"));
}

/// Kept dice have a double edge, so that they stand out without color too.
pub(super) fn draw_dice(out: &mut Screen, table: Table) {
    let margin = if out.width() >= 50 { " " } else { "" };
    let faces: Vec<_> = table.dice.faces().collect();
    for row in 0..5 {
        for (index, &face) in faces.iter().enumerate() {
            let is_kept = faces[..index].iter().filter(|&&earlier| earlier == face).count()
                < table.kept.count(face).into();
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

/// One sentence for each turn in the log after the first `skipped` events.
pub(super) fn draw_computer_turns(out: &mut Screen, game: &Game, skipped: usize) {
    let mut steps = Vec::new();
    for event in &game.log()[skipped..] {
        match *event {
            Event::Rolled { table: Table { dice, kept: Dice::NONE, .. }, .. } => {
                steps.push(format!("rolls {dice}"))
            }
            Event::Rolled { table, .. } => {
                steps.push(format!("keeps {}, rolls {}", table.kept, table.dice))
            }
            Event::Scored { seat, entry } => {
                let (name, steps) =
                    (&game.players()[seat].name, std::mem::take(&mut steps).join("; "));
                out.hanging(Style::Plain, 2, format!("{name} {steps}; scores {entry}."));
            }
        }
    }
}
