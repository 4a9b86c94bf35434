//! The kernel's one vector operation: in which directions can a prefix go on?

use super::kernel::{Batch, Cell, Prefix};
use crate::simd::Simd;

#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn advance(simd: Simd, batch: Batch) -> usize {
    #[cfg(target_arch = "x86_64")]
    if simd.width() >= crate::simd::Width::Avx2 {
        #[expect(unsafe_code)]
        // SAFETY: a `Simd` of this width exists only if the CPU has these features.
        return unsafe { with_avx2(batch) };
    }
    batch.advance(open_directions)
}

/// A bit for each direction in which the neighbor is free and its symbol has a child.
#[inline(always)]
fn open_directions(prefix: &Prefix, cell: &Cell) -> u8 {
    let bytes =
        (u128::from(prefix.free_cells) << 64 | u128::from(prefix.node.symbols)).to_le_bytes();
    // Loops, since the compiler does not always inline an array's `map`.
    let mut open = 0x8080_8080_8080_8080;
    for half in 0..2 {
        let mut picked = cell.bytes[half].to_le_bytes();
        for byte in &mut picked {
            // Off the board this picks a byte between the symbols and the cells, which is zero.
            *byte = bytes[usize::from((*byte | *byte >> 5) % 16)];
        }
        // Keeps the top bit of each byte that is not zero.
        open &= (u64::from_le_bytes(picked) & cell.bits[half]) + 0x7f7f_7f7f_7f7f_7f7f;
    }
    // The multiplication gathers the eight top bits in the top byte.
    (open.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2(batch: Batch) -> usize {
    use std::arch::x86_64::*;
    let vector = |[low, high]: [u64; 2]| _mm_set_epi64x(high as i64, low as i64);
    batch.advance(|prefix, cell| {
        #[expect(unsafe_code)]
        // SAFETY: a `Prefix` is sixteen bytes of integers, without padding.
        let prefix = unsafe { std::mem::transmute::<Prefix, __m128i>(*prefix) };
        let picked = _mm_shuffle_epi8(prefix, vector(cell.bytes));
        let bits = vector(cell.bits);
        let present = _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(picked, bits), bits));
        (present & present >> 8) as u8
    })
}
