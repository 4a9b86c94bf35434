//! The keys that hold dice and pick a box. They only write the line that a player could type.

use super::engine::{Card, Category, Dice, Move, Roll};
use super::typed_move::read_move;
use super::view::{Pointing, places_of};
use crate::phrase::join;
use crate::shell::Key;

#[derive(Default)]
pub(super) struct DiceKeys {
    /// The die under the cursor, once an arrow or Space has been pressed.
    die: Option<usize>,
    /// The line cannot tell which of two equal dice was held.
    held: [bool; 5],
}

fn held_faces(dice: Dice, held: [bool; 5]) -> Dice {
    dice.faces()
        .zip(held)
        .filter(|&(_, is_held)| is_held)
        .fold(Dice::NONE, |kept, (face, _)| kept.with(face))
}

impl DiceKeys {
    /// What `typed` would do if it were entered.
    pub fn pointing(&self, card: &Card, roll: Roll, typed: &str) -> Pointing {
        let typed = typed.trim().to_lowercase();
        let play = read_move(&typed, card, roll).ok().filter(|_| !typed.is_empty());
        let (kept, category) = match play.map(|read| read.play) {
            Some(Move::Keep(kept)) => (kept, None),
            Some(Move::Score(category)) => (roll.kept, Some(category)),
            None => (roll.kept, None),
        };
        let held = if held_faces(roll.dice, self.held) == kept {
            self.held
        } else {
            places_of(kept, roll.dice)
        };
        Pointing { held, die: self.die, category }
    }

    /// Tells whether the key was taken.
    pub fn press(&mut self, key: Key, card: &Card, roll: Roll, typed: &mut String) -> bool {
        let pointing = self.pointing(card, roll, typed);
        let is_keep = typed == "none" || typed.chars().all(|c| c.is_ascii_digit());
        match key {
            _ if typed.starts_with('/') => return false,
            Key::Up | Key::Down => {
                let boxes: Vec<_> = card.options(roll.dice).map(|entry| entry.category).collect();
                *typed = next_box(&boxes, pointing.category, key == Key::Down).name().into();
            }
            _ if roll.rolls_left == 0 => return false,
            Key::Left => self.die = Some(self.die.map_or(4, |die| (die + 4) % 5)),
            Key::Right => self.die = Some(self.die.map_or(0, |die| (die + 1) % 5)),
            // Between typed words it is only a space.
            Key::Space if !typed.is_empty() && (self.die.is_none() || !is_keep) => return false,
            Key::Space => {
                self.held = pointing.held;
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
