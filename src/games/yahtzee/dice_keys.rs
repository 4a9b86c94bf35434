//! Keys hold dice and pick a box. They only write the line that a player could type.

use super::engine::{Card, Category, Dice, Move, Roll};
use super::typed_move::read_move;
use super::view::Selection;
use crate::phrase::join;
use crate::play::Key;

#[derive(Default)]
pub(super) struct DiceKeys {
    /// The cursor is on this die, once an arrow or Space has been pressed.
    die: Option<usize>,
    /// The line cannot tell which of two equal dice was held.
    held: [bool; 5],
}

fn held_faces(dice: Dice, held: [bool; 5]) -> Dice {
    dice.faces().zip(held).filter_map(|(face, is_held)| is_held.then_some(face)).collect()
}

impl DiceKeys {
    /// Tells what `typed` would do if it were entered.
    pub fn selection(&self, card: &Card, roll: Roll, typed: &str) -> Selection {
        let typed = typed.trim().to_lowercase();
        let play = read_move(&typed, card, roll).ok().filter(|_| !typed.is_empty());
        let (kept, category) = match play.map(|read| read.play) {
            Some(Move::Keep(kept)) => (kept, None),
            Some(Move::Score(category)) => (roll.kept, Some(category)),
            None => (roll.kept, None),
        };
        let is_as_held = held_faces(roll.dice, self.held) == kept;
        let held = if is_as_held { self.held } else { kept.places_among(roll.dice) };
        Selection { held, die: self.die, category }
    }

    /// Tells whether the key was taken.
    pub fn press(&mut self, key: Key, card: &Card, roll: Roll, typed: &mut String) -> bool {
        let selection = self.selection(card, roll, typed);
        let is_keep = typed == "none" || typed.chars().all(|c| c.is_ascii_digit());
        match key {
            _ if typed.starts_with('/') => return false,
            Key::Up | Key::Down => {
                let boxes: Vec<_> = card.options(roll.dice).map(|entry| entry.category).collect();
                *typed = next_box(&boxes, selection.category, key == Key::Down).name().into();
            }
            _ if roll.rolls_left == 0 => return false,
            Key::Left => self.die = Some(self.die.map_or(4, |die| (die + 4) % 5)),
            Key::Right => self.die = Some(self.die.map_or(0, |die| (die + 1) % 5)),
            // Between typed words it is only a space.
            Key::Space if !typed.is_empty() && (self.die.is_none() || !is_keep) => return false,
            Key::Space => {
                self.held = selection.held;
                self.held[*self.die.get_or_insert(0)] ^= true;
                *typed = match held_faces(roll.dice, self.held) {
                    Dice::NONE => "none".into(),
                    kept => join(kept.faces(), ""),
                };
            }
        }
        true
    }
}

/// `boxes` is not empty.
fn next_box(boxes: &[Category], chosen: Option<Category>, is_downward: bool) -> Category {
    let place = match (boxes.iter().position(|&category| Some(category) == chosen), is_downward) {
        (None, true) => 0,
        (Some(place), true) => place + 1,
        (place, false) => place.unwrap_or(0) + boxes.len() - 1,
    };
    boxes[place % boxes.len()]
}
