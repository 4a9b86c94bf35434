//! These vector operations tell in which directions each prefix can go on, and which are words.

use super::index::Link;
use super::kernel::{Batch, Cell, GROUP, Prefix};
use crate::work::simd::Simd;

#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn advance(simd: Simd, batch: Batch) -> usize {
    #[cfg(target_arch = "x86_64")]
    if simd.width() >= crate::work::simd::Width::Avx2 {
        #[expect(unsafe_code)]
        // SAFETY: a `Simd` of this width exists only if the CPU has these features.
        return unsafe { with_avx2(batch) };
    }
    batch.advance(open_directions, pack_words)
}

/// Puts the links of the prefixes that are words at the front of `packed`, and counts them.
#[inline(always)]
fn pack_words(prefixes: &[Prefix; GROUP], packed: &mut [Link; GROUP]) -> usize {
    prefixes.iter().fold(0, |count, prefix| {
        packed[count % GROUP] = prefix.node.link;
        count + usize::from(prefix.node.link.word_length() != 0)
    })
}

/// Gives a byte for each prefix, the first one's lowest.
#[inline(always)]
fn open_directions(prefixes: &[Prefix; GROUP], cells: [&Cell; GROUP]) -> u64 {
    (0..GROUP)
        .fold(0, |all, nth| all | u64::from(directions_of(&prefixes[nth], cells[nth])) << (8 * nth))
}

/// Gives a bit for each direction in which the neighbor is free and its symbol has a child.
#[inline(always)]
fn directions_of(prefix: &Prefix, cell: &Cell) -> u8 {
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

/// Each set of lanes has the numbers of those that are not in it, a byte each.
#[cfg(target_arch = "x86_64")]
static OTHER_LANES: [u64; 256] = {
    let (mut table, mut at) = ([0; 256], 0);
    while at < 256 * GROUP {
        let (set, lane) = (at / GROUP, GROUP - 1 - at % GROUP);
        if set >> lane & 1 == 0 {
            table[set] = table[set] << 8 | lane as u64;
        }
        at += 1;
    }
    table
};

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[expect(unsafe_code)]
fn with_avx2(batch: Batch) -> usize {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    let open_directions = |prefixes: &[Prefix; GROUP], cells: [&Cell; GROUP]| {
        // SAFETY: a `Prefix` is sixteen bytes of integers, without padding.
        let prefixes = unsafe { transmute::<[Prefix; GROUP], [__m128i; GROUP]>(*prefixes) };
        let both = |[a, b]: [u64; 2], [c, d]: [u64; 2]| {
            _mm256_set_epi64x(d as i64, c as i64, b as i64, a as i64)
        };
        // For each of two prefixes, the bits that are missing: eight symbols, then eight free cells.
        let missing = |a: usize, b: usize| {
            let two = _mm256_set_m128i(prefixes[b], prefixes[a]);
            let picked = _mm256_shuffle_epi8(two, both(cells[a].bytes, cells[b].bytes));
            _mm256_andnot_si256(picked, both(cells[a].bits, cells[b].bits))
        };
        let four = |first: usize| {
            let (even, odd) = (missing(first, first + 2), missing(first + 1, first + 3));
            let either =
                _mm256_or_si256(_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd));
            u64::from(_mm256_movemask_epi8(_mm256_cmpeq_epi8(either, _mm256_setzero_si256())) as u32)
        };
        four(0) | four(4) << 32
    };
    let pack_words = |prefixes: &[Prefix; GROUP], packed: &mut [Link; GROUP]| {
        // SAFETY: as above.
        let [a, b, c, d] = unsafe { transmute::<[Prefix; GROUP], [__m256i; 4]>(*prefixes) };
        // In another order than the prefixes, which does no harm.
        let links = _mm256_unpackhi_epi64(_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
        let lengths = _mm256_slli_epi32::<24>(links);
        let are_none = _mm256_cmpeq_epi32(lengths, _mm256_setzero_si256());
        let no_words = _mm256_movemask_ps(_mm256_castsi256_ps(are_none)) as u8;
        let order =
            _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(OTHER_LANES[usize::from(no_words)] as i64));
        // SAFETY: a `Link` is any `u32`.
        *packed = unsafe {
            transmute::<__m256i, [Link; GROUP]>(_mm256_permutevar8x32_epi32(links, order))
        };
        no_words.count_zeros() as usize
    };
    batch.advance(open_directions, pack_words)
}
