//! Rolled dice come from a random stream, or are fixed in advance.

use super::dice::DICE;
use super::rules::ROLLS_IN_A_TURN;
use super::{Category, Dice};
use crate::chance::Stream;

pub(crate) enum DiceSource<'a> {
    Stream(&'a mut Stream),
    Fixed(&'a FixedDice),
}

/// One seat has five faces for every turn and roll. Whoever rolls some dice gets the first of those
/// five, so no choice changes the dice of a later roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FixedDice([[[u8; DICE]; ROLLS_IN_A_TURN as usize]; Category::COUNT]);

impl FixedDice {
    pub fn new(chance: &mut Stream) -> Self {
        let mut turns = [[[0; _]; _]; _];
        for face in turns.as_flattened_mut().as_flattened_mut() {
            *face = chance.below(6) as u8 + 1;
        }
        Self(turns)
    }
}

impl DiceSource<'_> {
    /// Adds as many dice to the `kept` ones as make five. The turn and the roll count from 0.
    pub(super) fn fill(&mut self, kept: Dice, turn: usize, roll: u8) -> Dice {
        match self {
            Self::Stream(chance) => kept.fill(chance),
            Self::Fixed(FixedDice(turns)) => {
                let faces = &turns[turn][usize::from(roll)][..DICE - kept.len()];
                faces.iter().copied().fold(kept, Dice::with)
            }
        }
    }
}
