//! A queue has the spellings that are to go into a table, one after another.

use std::ops::Range;

use super::table::SLOTS;

/// Up to so many numbers may be written past the last one that is wanted.
pub(super) const BURST: usize = 16;

/// In each group, the words with the most points come first.
#[derive(Default)]
pub(super) struct Queue {
    pub numbers: Vec<u32>,
    /// This has a bit for each number that begins a word.
    firsts: Vec<u64>,
    ends: Vec<usize>,
}

/// A pen adds to a queue. It is a value of its own so that it can stay in registers.
pub(super) struct Pen<'a> {
    numbers: &'a mut [u32],
    firsts: &'a mut [u64],
    ends: &'a mut Vec<usize>,
    count: usize,
    /// These are the bits since the last full 64.
    latest: u64,
}

impl Queue {
    /// Empties the queue, and makes room for `most` spellings.
    #[inline(always)]
    pub fn pen(&mut self, most: usize) -> Pen<'_> {
        self.numbers.resize(self.numbers.len().max(most + SLOTS + BURST), 0);
        self.firsts.resize(self.numbers.len() / 64 + 2, 0);
        self.ends.clear();
        Pen {
            numbers: &mut self.numbers,
            firsts: &mut self.firsts,
            ends: &mut self.ends,
            count: 0,
            latest: 0,
        }
    }

    pub fn groups(&self) -> usize {
        self.ends.len()
    }

    pub fn group(&self, group: usize) -> Range<usize> {
        group.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[group]
    }

    /// Gives at least 65 bits, from that of this place on. The end counts as the start of a word.
    pub fn firsts_from(&self, place: usize) -> u128 {
        (u128::from(self.firsts[place / 64 + 1]) << 64 | u128::from(self.firsts[place / 64]))
            >> (place % 64)
    }
}

impl Pen<'_> {
    /// Takes up to 64 places, of which `firsts` begin words. The caller fills in their numbers.
    #[inline(always)]
    pub fn take(&mut self, count: usize, firsts: u64) -> &mut [u32; SLOTS + BURST] {
        let place = self.count;
        let bits = u128::from(firsts) << (place % 64) | u128::from(self.latest);
        self.firsts[place / 64] = bits as u64;
        self.latest = std::hint::select_unpredictable(
            place % 64 + count < 64,
            bits as u64,
            (bits >> 64) as u64,
        );
        self.count += count;
        self.numbers[place..].first_chunk_mut().expect("there is room")
    }

    #[inline(always)]
    pub fn end_group(&mut self) {
        self.ends.push(self.count);
        self.firsts[self.count / 64] = self.latest | 1 << (self.count % 64);
    }
}
