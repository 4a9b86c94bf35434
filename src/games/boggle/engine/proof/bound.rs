//! A bound counts the words of a hand that are still possible, once some tiles cannot touch.

use super::layers::Layers;
use super::word_bits::{LANES, Page, WordMask};

/// A slot is where a [`Bound`] keeps the words that some decisions have left.
#[derive(Clone, Copy)]
pub(super) struct Slot(usize);

impl Slot {
    /// The first slot has all the words.
    pub const FIRST: Self = Self(0);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

pub(super) struct Bound<'a> {
    pages: &'a [Page],
    layers: &'a Layers,
    /// These are the words that are left, for each slot, each page and each layer.
    slots: &'a mut Vec<WordMask>,
}

impl<'a> Bound<'a> {
    /// `slots` is scratch space.
    pub fn new(pages: &'a [Page], layers: &'a Layers, slots: &'a mut Vec<WordMask>) -> Self {
        make_room(slots, pages.len() * layers.count);
        for (page, words) in pages.iter().zip(slots.chunks_mut(layers.count)) {
            words.fill(page.all);
        }
        Self { pages, layers, slots }
    }

    /// Fills the slot `to` with those words of the earlier slot `from` that do not need `tile` to
    /// touch any of the `others`, and gives their points.
    #[inline(always)]
    pub fn separate<const N: usize>(
        &mut self,
        from: Slot,
        to: Slot,
        tile: usize,
        others: &[u8; N],
    ) -> u32 {
        let layers = self.layers.count;
        let size = self.pages.len() * layers;
        make_room(self.slots, (to.0 + 1) * size);
        let (earlier, mut after) = self.slots.split_at_mut(to.0 * size);
        let mut before = &earlier[from.0 * size..];
        // Loops, since the compiler does not always inline an array's `map`.
        let mut rows: [&[u8]; N] = [&[]; N];
        for nth in 0..N {
            rows[nth] = self.layers.rows(tile, others[nth].into());
        }
        let mut sums = [0_u64; LANES];
        for page in self.pages {
            let (own_before, own_after);
            (own_before, before) = before.split_at(layers);
            (own_after, after) = after.split_at_mut(layers);
            let mut in_any_layer = [0_u64; LANES];
            for layer in 0..layers {
                let mut left = own_before[layer].0;
                for rows in rows {
                    let needing = &page.rows[usize::from(rows[layer])].0;
                    (0..LANES).for_each(|lane| left[lane] &= !needing[lane]);
                }
                own_after[layer].0 = left;
                (0..LANES).for_each(|lane| in_any_layer[lane] |= left[lane]);
            }
            for lane in 0..LANES {
                sums[lane] += u64::from(in_any_layer[lane].count_ones())
                    * u64::from(page.points.0[lane] as u32);
            }
        }
        sums.iter().sum::<u64>().min(u32::MAX.into()) as u32
    }
}

#[inline(always)]
fn make_room(slots: &mut Vec<WordMask>, size: usize) {
    #[cold]
    fn grow(slots: &mut Vec<WordMask>, size: usize) {
        slots.resize(size, WordMask::default());
    }
    if slots.len() < size {
        grow(slots, size);
    }
}
