//! A handful has up to five dice, in no order.

use std::fmt;

use crate::chance::Stream;
use crate::phrase::join;

pub(super) const DICE: usize = 5;
pub(super) const FACES: std::ops::RangeInclusive<u8> = 1..=6;

/// The array counts how many dice show each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dice([u8; 6]);

impl Dice {
    pub const NONE: Self = Self([0; 6]);

    pub fn with(mut self, face: u8) -> Self {
        self.0[usize::from(face - 1)] += 1;
        self
    }

    pub fn without(mut self, face: u8) -> Option<Self> {
        self.0[usize::from(face - 1)] = self.count(face).checked_sub(1)?;
        Some(self)
    }

    pub fn count(self, face: u8) -> u8 {
        self.0[usize::from(face - 1)]
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// Gives the faces in ascending order.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        FACES.flat_map(move |face| std::iter::repeat_n(face, self.count(face).into()))
    }

    pub(super) fn sum(self) -> u8 {
        FACES.map(|face| face * self.count(face)).sum()
    }

    pub(super) fn contains(self, others: Self) -> bool {
        FACES.into_iter().all(|face| self.count(face) >= others.count(face))
    }

    /// Gives the highest face that at least `count` dice show.
    pub(super) fn highest_with(self, count: u8) -> Option<u8> {
        FACES.rev().find(|&face| self.count(face) >= count)
    }

    /// Rolls as many more dice as make five.
    pub(super) fn fill(self, chance: &mut Stream) -> Self {
        (self.len()..DICE).fold(self, |dice, _| dice.with(chance.below(6) as u8 + 1))
    }

    /// Gives every different choice of some, all or none of these dice.
    pub(super) fn subsets(self) -> Vec<Self> {
        let mut subsets = vec![Self::NONE];
        for (index, &count) in self.0.iter().enumerate() {
            for smaller in 0..subsets.len() * usize::from(count) {
                subsets.push(subsets[smaller].with(index as u8 + 1));
            }
        }
        subsets
    }

    /// Tells which of five `dice`, in ascending order, are these.
    pub fn places_among(mut self, dice: Self) -> [bool; 5] {
        let mut faces = dice.faces();
        [(); 5].map(|()| {
            faces.next().and_then(|face| self.without(face)).map(|rest| self = rest).is_some()
        })
    }
}

impl FromIterator<u8> for Dice {
    fn from_iter<I: IntoIterator<Item = u8>>(faces: I) -> Self {
        faces.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&join(self.faces(), " "))
    }
}
