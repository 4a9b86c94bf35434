//! A curve gives the chance of success for each number of points that a player still needs.

use std::iter::repeat_n;
use std::ops::Range;

use super::kernel::LANES;

/// Below its `needs` the chance is 1, and above them 0.
pub(in crate::games::yahtzee::engine) struct Curve {
    first_need: i32,
    /// A vector of ones comes first and one of zeros last, so that any vector can be read whole.
    padded: Box<[f32]>,
}

impl Curve {
    pub fn new(first_need: i32, chances: impl IntoIterator<Item = f32>) -> Self {
        let padded = repeat_n(1.0, LANES).chain(chances).chain(repeat_n(0.0, LANES));
        Self { first_need, padded: padded.collect() }
    }

    pub(super) fn needs(&self) -> Range<i32> {
        self.first_need..self.first_need + self.chances().len() as i32
    }

    fn chances(&self) -> &[f32] {
        &self.padded[LANES..self.padded.len() - LANES]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.padded)
    }

    /// Gives the chances of `need` and of the needs after it.
    #[inline(always)]
    pub(super) fn lanes_from(&self, need: i32) -> [f32; LANES] {
        let at = ((need - self.first_need + LANES as i32).max(0) as usize)
            .min(self.padded.len() - LANES);
        *self.padded[at..].first_chunk().expect("the padding is a whole vector")
    }

    /// Gives the same contest between two, as the other sees it.
    pub(super) fn for_rival(&self) -> Self {
        Self::new(1 - self.needs().end, self.chances().iter().rev().map(|chance| 1.0 - chance))
    }
}
