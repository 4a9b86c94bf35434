//! The 462 different handfuls of up to five dice, numbered, and how one die leads between them.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Dice;
use super::dice::{DICE, FACES};

pub(super) const COUNT: usize = 462;

/// The numbers of the 252 handfuls of five. Smaller ones come first, and the empty one is 0.
pub(super) const ROLLS: Range<usize> = 210..COUNT;

pub(super) struct Handfuls {
    pub dice: Vec<Dice>,
    /// For each handful of fewer than five, the six that have one more die.
    pub larger: Vec<[u16; 6]>,
    /// For each handful, those that have one die less.
    pub smaller: Vec<Vec<u16>>,
    numbers: FxHashMap<Dice, u16>,
}

pub(super) static HANDFULS: LazyLock<Handfuls> = LazyLock::new(|| {
    let mut dice = vec![Dice::NONE];
    for number in 0..ROLLS.start {
        let handful = dice[number];
        dice.extend((handful.highest_with(1).unwrap_or(1)..=6).map(|face| handful.with(face)));
    }
    let numbers: FxHashMap<_, _> = dice.iter().copied().zip(0..).collect();
    let partial = dice.iter().filter(|handful| handful.len() < DICE);
    let larger = partial
        .map(|handful| std::array::from_fn(|index| numbers[&handful.with(index as u8 + 1)]))
        .collect();
    let smaller =
        |handful: &Dice| FACES.filter_map(|face| Some(numbers[&handful.without(face)?])).collect();
    Handfuls { smaller: dice.iter().map(smaller).collect(), larger, dice, numbers }
});

pub(super) fn number(dice: Dice) -> usize {
    HANDFULS.numbers[&dice].into()
}

/// The 252 different rolls.
pub(super) fn rolls() -> &'static [Dice] {
    &HANDFULS.dice[ROLLS]
}
