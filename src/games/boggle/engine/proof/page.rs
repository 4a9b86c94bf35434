//! A page has a bit for each of 512 spellings. Each kind of vector works on it in its own way.

use std::ops::{BitAnd, BitOr, Not};

use super::queue::BURST;
use super::table::{Numbers, SLOTS};
use crate::work::simd::Simd;

pub(super) const LANES: usize = 8;

#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Page(pub [u64; LANES]);

/// An octet has a number for each lane: first those of the even lanes, and then those of the odd.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Octet(pub [u128; LANES]);

impl Octet {
    #[inline(always)]
    pub fn place(lane: usize) -> usize {
        lane / 2 + lane % 2 * LANES / 2
    }
}

/// A vector is a page in the processor's registers. Sums and shifts stay within each lane.
pub(super) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    fn load(page: Page) -> Self;

    fn store(self) -> Page;

    fn splat(lane: u64) -> Self;

    fn minus(self, other: Self) -> Self;

    fn shift_up(self, bits: u32) -> Self;

    fn shift_down(self, bits: u32) -> Self;

    /// Adds the bits of each byte, times that byte of `weights`, to one half of its lane.
    fn add_weighed(self, bits: Self, weights: Self) -> Self;

    /// Adds up the halves of so many lanes at a time, and gives the greatest sum.
    fn best_case(self, lanes: usize) -> u32;

    /// Does the same for four vectors, which may be quicker than one by one.
    #[inline(always)]
    fn best_cases(sums: [Self; 4], lanes: usize) -> [u32; 4] {
        let [a, b, c, d] = sums;
        [a.best_case(lanes), b.best_case(lanes), c.best_case(lanes), d.best_case(lanes)]
    }

    /// Gives the low halves of the numbers, and then their high halves.
    #[inline(always)]
    fn halves(numbers: &Octet) -> [Self; 2] {
        let (mut low, mut high) = (Page::default(), Page::default());
        for lane in 0..LANES {
            let number = numbers.0[Octet::place(lane)];
            (low.0[lane], high.0[lane]) = (number as u64, (number >> 64) as u64);
        }
        [Self::load(low), Self::load(high)]
    }

    /// Copies the numbers of the slots in `mask` to the start of `to`. It may write a burst more.
    #[inline(always)]
    fn pick(numbers: &Numbers, mut mask: u64, to: &mut [u32; SLOTS + BURST]) {
        for burst in &mut to.as_chunks_mut::<8>().0[..mask.count_ones().div_ceil(8) as usize] {
            for number in burst {
                *number = numbers[mask.trailing_zeros() as usize % SLOTS];
                mask &= mask.wrapping_sub(1);
            }
        }
    }

    /// Moves the bits that `mask` picks to the low end.
    #[inline(always)]
    fn extract(mut bits: u64, mask: u64) -> u64 {
        let mut packed = 0;
        bits &= mask;
        while bits != 0 {
            packed |= 1 << (mask & (bits - 1) & !bits).count_ones();
            bits &= bits - 1;
        }
        packed
    }
}

/// A kernel is work that is compiled once for each kind of vector.
pub(super) trait Kernel {
    type Output;

    /// This and all that it calls must be `#[inline(always)]`, or they get no vector instructions.
    fn run<V: Vector>(self) -> Self::Output;
}

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn run<K: Kernel>(simd: Simd, kernel: K) -> K::Output {
    #[inline(never)]
    fn portably<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Page>()
    }
    #[cfg(target_arch = "x86_64")]
    return super::x86::run(simd, kernel, portably);
    #[cfg(not(target_arch = "x86_64"))]
    portably(kernel)
}

impl Page {
    #[inline(always)]
    fn join(mut self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        for lane in 0..LANES {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl BitAnd for Page {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.join(other, BitAnd::bitand)
    }
}

impl BitOr for Page {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.join(other, BitOr::bitor)
    }
}

impl Not for Page {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.join(self, |bits, _| !bits)
    }
}

/// Here the low half of each lane has the whole of its sum.
impl Vector for Page {
    #[inline(always)]
    fn load(page: Page) -> Self {
        page
    }

    #[inline(always)]
    fn store(self) -> Page {
        self
    }

    #[inline(always)]
    fn splat(lane: u64) -> Self {
        Self([lane; LANES])
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.join(other, u64::wrapping_sub)
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        self.join(self, |lane, _| lane << bits)
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        self.join(self, |lane, _| lane >> bits)
    }

    #[inline(always)]
    fn add_weighed(self, bits: Self, weights: Self) -> Self {
        const BYTES: u64 = u64::MAX / 0xff;
        const EVEN_BYTES: u64 = u64::MAX / 0xffff * 0xff;
        let weighed = |bits: u64, weights: u64| {
            let twos = bits - (bits >> 1 & (0x55 * BYTES));
            let fours = (twos & (0x33 * BYTES)) + (twos >> 2 & (0x33 * BYTES));
            let (counts, backward) =
                ((fours + (fours >> 4)) & (0x0f * BYTES), weights.swap_bytes());
            // The top quarter of each product adds up four counts, each times its weight.
            let even = (counts & EVEN_BYTES).wrapping_mul(backward >> 8 & EVEN_BYTES);
            let odd = (counts >> 8 & EVEN_BYTES).wrapping_mul(backward & EVEN_BYTES);
            even.wrapping_add(odd) >> 48
        };
        self.join(bits.join(weights, weighed), u64::wrapping_add)
    }

    #[inline(always)]
    fn best_case(self, lanes: usize) -> u32 {
        self.0.chunks(lanes).map(|case| case.iter().sum()).fold(0, u64::max) as u32
    }
}
