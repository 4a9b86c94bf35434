//! A shard is one of several equal parts of a proof, and is made of slices.

use std::ops::Range;

use crate::games::boggle::engine::error::{BoggleError, Result};

const MAX_SHARDS: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    /// Shards count from 1.
    pub number: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// Reads `3/8` as the third of eight.
    pub fn parse(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(number, count)| (number.parse(), count.parse())) {
            Some((Ok(number @ 1..), Ok(count @ ..=MAX_SHARDS))) if number <= count => {
                Ok(Self { number, count })
            }
            _ => Err(BoggleError::NotAShard { text: text.into(), most: MAX_SHARDS }),
        }
    }

    /// Tells how many slices the shard has, if the whole proof wants so many: a power of two, and
    /// enough for their differences to even out.
    pub(super) fn slices(self, wanted: u64) -> u64 {
        wanted.div_ceil(self.count).max(if self.count == 1 { 16 } else { 128 }).next_power_of_two()
    }

    /// The shards take turns along the line, so that each has some of every kind of hand. A shard's
    /// own slices come in an order that jumps about, so that its first few foretell the rest.
    pub(super) fn slice(self, nth: u64, wanted: u64) -> Range<f64> {
        let own = self.slices(wanted);
        let round = nth.reverse_bits() >> (u64::BITS - own.ilog2());
        let (slice, all) =
            (round * self.count + (self.number + round) % self.count, own * self.count);
        // The last hand may be so short that it starts at 1.
        let cut = |slice: u64| if slice == all { f64::INFINITY } else { slice as f64 / all as f64 };
        cut(slice)..cut(slice + 1)
    }
}
