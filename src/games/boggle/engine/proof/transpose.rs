//! A table is written a spelling at a time, and is read a row at a time.

use super::page::{Kernel, LANES, Octet, Vector};
use super::table::{SLOTS, Spelling, Table};

/// Turns the spellings into rows. Each lane's are two squares of 64 by 64 bits, which are flipped.
pub(super) struct Transpose<'a> {
    pub table: &'a mut Table,
    pub spellings: &'a [Spelling],
}

impl Kernel for Transpose<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { table, spellings } = self;
        let (stride, pages) = (table.stride(), table.pages());
        let Table { numbers, filled, rows, row_count, .. } = table;
        let mut by_slot = [Octet::default(); SLOTS];
        let mut by_byte = [[V::splat(0); 8]; 16];
        for (page, lanes) in numbers.as_chunks::<LANES>().0[..pages].iter().enumerate() {
            for (lane, numbers) in lanes.iter().enumerate() {
                let bursts =
                    (u64::BITS - filled[page].0[lane].leading_zeros()).div_ceil(8) as usize;
                for (slots, numbers) in by_slot
                    .as_chunks_mut::<8>()
                    .0
                    .iter_mut()
                    .zip(numbers.as_chunks::<8>().0)
                    .take(bursts)
                {
                    for nth in 0..8 {
                        slots[nth].0[Octet::place(lane)] = spellings[numbers[nth] as usize];
                    }
                }
            }
            for bit in 0..8 {
                let (mut low, mut high) = ([V::splat(0); 8], [V::splat(0); 8]);
                for byte in 0..8 {
                    [low[byte], high[byte]] = V::halves(&by_slot[8 * byte + bit]);
                }
                flip(&mut low, 8);
                (0..8).for_each(|byte| by_byte[byte][bit] = low[byte]);
                if *row_count > 64 {
                    flip(&mut high, 8);
                    (0..8).for_each(|byte| by_byte[8 + byte][bit] = high[byte]);
                }
            }
            for (&(mut eight), rows) in
                by_byte[..row_count.div_ceil(8)].iter().zip(rows.chunks_exact_mut(8 * stride))
            {
                flip(&mut eight, 1);
                for row in 0..8 {
                    rows[row * stride + page].set(eight[row].store());
                }
            }
        }
    }
}

/// Takes eight vectors as the rows of squares of eight by eight cells, and flips each square about
/// its diagonal. A cell has `width` bits.
#[inline(always)]
fn flip<V: Vector>(rows: &mut [V; 8], width: u32) {
    #[inline(always)]
    fn swap<V: Vector, const APART: usize>(rows: &mut [V; 8], width: u32) {
        let shift = APART as u32 * width;
        let low = V::splat(u64::MAX / ((1 << shift) + 1));
        for pair in 0..4 {
            let upper = pair / APART * 2 * APART + pair % APART;
            let (a, b) = (rows[upper], rows[upper + APART]);
            rows[upper] = a & low | b.shift_up(shift) & !low;
            rows[upper + APART] = a.shift_down(shift) & low | b & !low;
        }
    }
    swap::<V, 4>(rows, width);
    swap::<V, 2>(rows, width);
    swap::<V, 1>(rows, width);
}
