//! This search is for boards up to 5x5, on a processor with AVX-512 for bytes and bits.
//!
//! All prefixes go through one queue, eight at a time, with no branch on any one of them. Their
//! nodes are fetched some way ahead, so that memory and arithmetic work at once.

#![expect(unsafe_code)]

use std::arch::x86_64::*;

use super::index::{Index, Link, Node};
use super::kernel::{DIRECTIONS, Grid, UNUSABLE};
use crate::work::simd::{Simd, Width};

/// The best 5x5 board has fewer prefixes. A board with more is left to the kernel.
const MOST_PREFIXES: usize = 1 << 14;

/// The last group may have 64 children, and a write may overhang.
const ROOM: usize = MOST_PREFIXES + 128;

const GROUP: usize = 8;
const FETCHED_AHEAD: usize = 4 * GROUP;

/// A place is a cell's number when an empty place follows each row. So a step off the board never
/// lands on a cell.
const PLACES: usize = 32;

/// Each prefix has an entry in each array.
#[repr(C, align(64))]
pub(super) struct Queue {
    numbers: [u32; ROOM],
    nodes: [Node; ROOM],
    free_places: [u32; ROOM],
    /// The low five bits are the prefix's last place, and the others its parent's lane.
    tags: [u8; ROOM],
}

impl Queue {
    /// Gives nothing unless the processor has the instructions, so a queue is proof that it has.
    pub fn new(simd: Simd) -> Option<Box<Self>> {
        // SAFETY: a queue is nothing but integers.
        (simd.width() == Width::Avx512).then(|| unsafe { Box::new_zeroed().assume_init() })
    }

    /// Puts a link at the front of `words` for each path that spells a word of `shortest` letters
    /// or more, and counts them. It gives nothing if the board has too many cells or paths.
    pub fn search(
        &mut self,
        index: &Index,
        grid: &Grid,
        shortest: u8,
        words: &mut Vec<Link>,
    ) -> Option<usize> {
        let (columns, rows) = (usize::from(grid.columns), usize::from(grid.cells / grid.columns));
        if rows * (columns + 1) > PLACES + 1 || columns + 2 > PLACES {
            return None;
        }
        let places = (0..rows).map(|row| ((1 << columns) - 1) << (row * (columns + 1))).sum();
        // SAFETY: see `Queue::new`.
        unsafe {
            let prefixes = self.walk(&index.nodes, grid, places)?;
            words.resize(words.len().max(prefixes + 16), Link::default());
            Some(self.pick_words(prefixes, shortest, words))
        }
    }

    /// Fills the queue with every prefix on the board, and counts them.
    #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,avx512vbmi2,avx512bitalg")]
    #[target_feature(enable = "avx512vpopcntdq,popcnt")]
    fn walk(&mut self, trie: &[Node], grid: &Grid, places: u32) -> Option<usize> {
        let Self { numbers, nodes, free_places, tags } = self;
        let (one, unusable) = (_mm512_set1_epi32(1), _mm512_set1_epi8(UNUSABLE as i8));
        let symbols = _mm512_mask_expand_epi8(unusable, places.into(), load(&grid.symbols));
        let usable = _mm512_set1_epi32(_mm512_cmpneq_epi8_mask(symbols, unusable) as i32);
        let (root, dead_end) = (trie[0], _mm512_set1_epi32(trie.len() as i32 - 1));
        let child = |first, children, earlier_symbols| {
            let rank = _mm512_popcnt_epi32(_mm512_and_si512(children, earlier_symbols));
            _mm512_min_epu32(_mm512_add_epi32(first, rank), dead_end)
        };

        let (mut earlier_symbols, mut end) = ([one; 2], 0);
        let halves = [_mm512_castsi512_si128(symbols), _mm512_extracti32x4_epi32::<1>(symbols)];
        for (half, own_symbols) in halves.into_iter().enumerate() {
            let bits = _mm512_sllv_epi32(one, _mm512_cvtepu8_epi32(own_symbols));
            earlier_symbols[half] = _mm512_sub_epi32(bits, one);
            let children = _mm512_set1_epi32(root.symbols as i32);
            let starts = _mm512_test_epi32_mask(bits, children);
            let first = child(one, children, earlier_symbols[half]);
            let place = _mm512_maskz_compress_epi32(starts, load(&COUNTING[16 * half..]));
            store(&mut numbers[end..], _mm512_maskz_compress_epi32(starts, first));
            store(&mut free_places[end..], without(usable, place));
            store(&mut tags[end..], _mm512_zextsi128_si512(_mm512_cvtepi32_epi8(place)));
            end += starts.count_ones() as usize;
        }

        let stride = isize::from(grid.columns) + 1;
        let mut moves = [0; 8];
        for (own, (down, right)) in moves.iter_mut().zip(&DIRECTIONS) {
            *own = (down * stride + right) as u8;
        }
        let (moves, lanes) = (_mm512_set1_epi64(i64::from_le_bytes(moves)), load(&LANE_OF_BYTE));
        let (mut at, mut fetched) = (0, 0);
        while at < end {
            if end > MOST_PREFIXES {
                return None;
            }
            if at == fetched && end < fetched + GROUP {
                store(&mut numbers[end..], dead_end);
                end = fetched + GROUP;
            }
            if fetched + GROUP <= end {
                let (numbers, nodes) = (&numbers[fetched..][..GROUP], &mut nodes[fetched..]);
                for (node, &number) in nodes[..GROUP].iter_mut().zip(numbers) {
                    // SAFETY: each number before `end` was limited to the trie's last. The read is
                    // volatile so that it does not become a gather, which is slower.
                    *node = unsafe {
                        let bits = trie.as_ptr().add(number as usize).cast::<u64>().read_volatile();
                        std::mem::transmute::<u64, Node>(bits)
                    };
                }
                fetched += GROUP;
                if fetched < at + FETCHED_AHEAD {
                    continue;
                }
            }

            // Each prefix has a lane of 64 bits, and each of its directions a byte.
            let parents = load(&nodes[at..]);
            let free = _mm512_cvtepu32_epi64(_mm512_castsi512_si256(load(&free_places[at..])));
            let own_tags = _mm512_set1_epi64(i64::from_le_bytes(*tags[at..].first_chunk()?));
            let own = _mm512_and_si512(_mm512_shuffle_epi8(own_tags, lanes), _mm512_set1_epi8(31));
            let next = _mm512_add_epi8(own, moves);
            let open = _mm512_mask_bitshuffle_epi64_mask(
                _mm512_bitshuffle_epi64_mask(free, next),
                parents,
                _mm512_permutexvar_epi8(next, symbols),
            );
            let next_tags = _mm512_or_si512(next, _mm512_slli_epi64::<5>(lanes));
            let mut packed = _mm512_maskz_compress_epi8(open, next_tags);
            store(&mut tags[end..], packed);

            // Each child has a lane of 32 bits.
            let (targets, count) = (_mm512_srli_epi64::<40>(parents), open.count_ones() as usize);
            for done in (0..64).step_by(16) {
                let tag = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed));
                let parent = _mm512_andnot_si512(one, _mm512_srli_epi32::<4>(tag));
                let inherited = |values| _mm512_permutexvar_epi32(parent, values);
                let earlier =
                    _mm512_permutex2var_epi32(earlier_symbols[0], tag, earlier_symbols[1]);
                let number = child(inherited(targets), inherited(parents), earlier);
                store(&mut numbers[end + done..], number);
                store(&mut free_places[end + done..], without(inherited(free), tag));
                if count <= done + 16 {
                    break;
                }
                packed = _mm512_alignr_epi32::<4>(packed, packed);
            }
            (at, end) = (at + GROUP, end + count);
        }
        Some(end)
    }

    #[target_feature(enable = "avx512f,popcnt")]
    fn pick_words(&mut self, prefixes: usize, shortest: u8, words: &mut [Link]) -> usize {
        let (nodes, mut count) = (&mut self.nodes, 0);
        store(&mut nodes[prefixes..], _mm512_setzero_si512());
        let odd = _mm512_or_si512(_mm512_slli_epi32::<1>(load(&COUNTING)), _mm512_set1_epi32(1));
        let least = _mm512_slli_epi32::<24>(_mm512_set1_epi32(shortest.max(1).into()));
        for [first, second] in
            nodes.as_chunks::<GROUP>().0.as_chunks().0.iter().take(prefixes.div_ceil(16))
        {
            let links = _mm512_permutex2var_epi32(load(first), odd, load(second));
            let are_words = _mm512_cmpge_epu32_mask(_mm512_slli_epi32::<24>(links), least);
            store(&mut words[count..], _mm512_maskz_compress_epi32(are_words, links));
            count += are_words.count_ones() as usize;
        }
        count
    }
}

/// Only the low five bits of a place count.
#[inline]
#[target_feature(enable = "avx512f")]
fn without(free: __m512i, place: __m512i) -> __m512i {
    _mm512_andnot_si512(_mm512_rolv_epi32(_mm512_set1_epi32(1), place), free)
}

const COUNTING: [u32; PLACES] = {
    let (mut numbers, mut at) = ([0; _], 0);
    while at < PLACES {
        (numbers[at], at) = (at as u32, at + 1);
    }
    numbers
};

const LANE_OF_BYTE: [[u8; 8]; GROUP] =
    [[0; 8], [1; 8], [2; 8], [3; 8], [4; 8], [5; 8], [6; 8], [7; 8]];

/// These types are integers without padding, so any bytes are a value.
trait Integers {}
impl Integers for u8 {}
impl Integers for [u8; 8] {}
impl Integers for u32 {}
impl Integers for Link {}
impl Integers for Node {}

#[inline(always)]
fn load<T: Integers>(values: &[T]) -> __m512i {
    // SAFETY: the slice has the vector's 64 bytes.
    unsafe { values[..64 / size_of::<T>()].as_ptr().cast::<__m512i>().read_unaligned() }
}

#[inline(always)]
fn store<T: Integers>(values: &mut [T], vector: __m512i) {
    // SAFETY: likewise.
    unsafe { values[..64 / size_of::<T>()].as_mut_ptr().cast::<__m512i>().write_unaligned(vector) }
}
