//! Pages have these vectors on x86-64.
//!
//! Both types are private, and only [`run`] names them. So their methods run only on a processor
//! that has their instructions.

#![expect(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, Not};

use super::page::{Kernel, Octet, Page, Vector};
use super::queue::BURST;
use super::table::{Numbers, SLOTS};
use crate::work::simd::{Simd, Width};

#[inline(always)]
pub(super) fn run<K: Kernel>(
    simd: Simd,
    kernel: K,
    otherwise: impl FnOnce(K) -> K::Output,
) -> K::Output {
    #[target_feature(
        enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,avx512bitalg,avx512vnni,avx2,bmi1,bmi2,popcnt"
    )]
    fn with_avx512<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx512>()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn with_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    match simd.width() {
        // SAFETY: a `Simd` of this width exists only if the processor has these features.
        Width::Avx512 => unsafe { with_avx512(kernel) },
        // SAFETY: likewise.
        Width::Avx2 | Width::Avx512F => unsafe { with_avx2(kernel) },
        Width::Portable => otherwise(kernel),
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

#[derive(Clone, Copy)]
struct Avx2([__m256i; 2]);

/// Defines methods whose bodies use only their type's instructions, and casts between integers.
macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)+) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: the processor has the instructions, as the top of this file explains.
            unsafe { $body }
        }
    )+};
}

/// Applies an instruction to both halves of one or two vectors.
macro_rules! twice {
    ($instruction:ident($a:expr, $b:expr)) => {
        Avx2([$instruction($a[0], $b[0]), $instruction($a[1], $b[1])])
    };
}

macro_rules! operator {
    ($trait:ident, $name:ident, $wide:ident, $narrow:ident) => {
        impl $trait for Avx512 {
            type Output = Self;
            methods! { fn $name(self, other: Self) -> Self { Self($wide(self.0, other.0)) } }
        }

        impl $trait for Avx2 {
            type Output = Self;
            methods! { fn $name(self, other: Self) -> Self { twice!($narrow(self.0, other.0)) } }
        }
    };
}
operator!(BitAnd, bitand, _mm512_and_si512, _mm256_and_si256);
operator!(BitOr, bitor, _mm512_or_si512, _mm256_or_si256);

impl Not for Avx512 {
    type Output = Self;
    methods! { fn not(self) -> Self { Self(_mm512_xor_si512(self.0, Self::splat(!0).0)) } }
}

impl Not for Avx2 {
    type Output = Self;
    methods! { fn not(self) -> Self { twice!(_mm256_xor_si256(self.0, Self::splat(!0).0)) } }
}

impl Vector for Avx512 {
    methods! {
        fn load(page: Page) -> Self { transmute::<Page, Self>(page) }

        fn store(self) -> Page { transmute::<Self, Page>(self) }

        fn splat(lane: u64) -> Self { Self(_mm512_set1_epi64(lane as i64)) }

        fn minus(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) }

        fn shift_up(self, bits: u32) -> Self { Self(_mm512_sllv_epi64(self.0, Self::splat(bits.into()).0)) }

        fn shift_down(self, bits: u32) -> Self { Self(_mm512_srlv_epi64(self.0, Self::splat(bits.into()).0)) }

        fn add_weighed(self, bits: Self, weights: Self) -> Self {
            Self(_mm512_dpbusd_epi32(self.0, weights.0, _mm512_popcnt_epi8(bits.0)))
        }

        fn best_cases(sums: [Self; 4], lanes: usize) -> [u32; 4] {
            let join = |a, b, apart: usize| {
                _mm512_mask_add_epi32(_mm512_max_epu32(a, b), 0_u16.wrapping_sub((apart < lanes).into()), a, b)
            };
            // Each lane gets the sum of the first vector's halves, and above it that of the second's.
            let both = |a: Self, b: Self| _mm512_add_epi32(_mm512_mask_blend_epi32(0xaaaa, a.0, b.0), _mm512_shrdi_epi64::<32>(a.0, b.0));
            let (ab, cd) = (both(sums[0], sums[1]), both(sums[2], sums[3]));
            let twos = join(_mm512_unpacklo_epi64(ab, cd), _mm512_unpackhi_epi64(ab, cd), 1);
            let fours = join(twos, _mm512_shuffle_i64x2::<0b10_11_00_01>(twos, twos), 2);
            let all = join(fours, _mm512_shuffle_i64x2::<0b01_00_11_10>(fours, fours), 4);
            transmute::<__m128i, [u32; 4]>(_mm512_castsi512_si128(all))
        }

        fn best_case(self, lanes: usize) -> u32 {
            best_of(_mm512_cvtepi64_epi32(_mm512_add_epi32(self.0, self.shift_down(32).0)), lanes)
        }

        fn halves(numbers: &Octet) -> [Self; 2] {
            let [even, odd] = transmute::<Octet, [__m512i; 2]>(*numbers);
            [Self(_mm512_unpacklo_epi64(even, odd)), Self(_mm512_unpackhi_epi64(even, odd))]
        }

        fn pick(numbers: &Numbers, mask: u64, to: &mut [u32; SLOTS + BURST]) -> () {
            for (nth, &burst) in numbers.as_chunks::<BURST>().0.iter().enumerate() {
                let picked = _mm512_maskz_compress_epi32((mask >> (BURST * nth)) as u16, transmute::<[u32; BURST], __m512i>(burst));
                let before = (mask & ((1 << (BURST * nth)) - 1)).count_ones() as usize;
                to[before..][..BURST].copy_from_slice(&transmute::<__m512i, [u32; BURST]>(picked));
            }
        }

        fn extract(bits: u64, mask: u64) -> u64 { _pext_u64(bits, mask) }
    }
}

impl Vector for Avx2 {
    methods! {
        fn load(page: Page) -> Self { transmute::<Page, Self>(page) }

        fn store(self) -> Page { transmute::<Self, Page>(self) }

        fn splat(lane: u64) -> Self { Self([_mm256_set1_epi64x(lane as i64); 2]) }

        fn minus(self, other: Self) -> Self { twice!(_mm256_sub_epi64(self.0, other.0)) }

        fn shift_up(self, bits: u32) -> Self { twice!(_mm256_sllv_epi64(self.0, Self::splat(bits.into()).0)) }

        fn shift_down(self, bits: u32) -> Self { twice!(_mm256_srlv_epi64(self.0, Self::splat(bits.into()).0)) }

        fn add_weighed(self, bits: Self, weights: Self) -> Self {
            let of_nibble = [_mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)); 2];
            let nibbles = Self::splat(0x0f0f_0f0f_0f0f_0f0f);
            let low = twice!(_mm256_shuffle_epi8(of_nibble, (bits & nibbles).0));
            let high = twice!(_mm256_shuffle_epi8(of_nibble, (bits.shift_down(4) & nibbles).0));
            let counts = twice!(_mm256_add_epi8(low.0, high.0));
            let twos = twice!(_mm256_maddubs_epi16(weights.0, counts.0));
            let fours = twice!(_mm256_madd_epi16(twos.0, [_mm256_set1_epi16(1); 2]));
            twice!(_mm256_add_epi32(self.0, fours.0))
        }


        fn best_case(self, lanes: usize) -> u32 {
            best_of(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_hadd_epi32(self.0[0], self.0[1])), lanes)
        }

        fn halves(numbers: &Octet) -> [Self; 2] {
            let [even, odd] = transmute::<Octet, [[__m256i; 2]; 2]>(*numbers);
            [twice!(_mm256_unpacklo_epi64(even, odd)), twice!(_mm256_unpackhi_epi64(even, odd))]
        }

        fn extract(bits: u64, mask: u64) -> u64 { _pext_u64(bits, mask) }
    }
}

methods! {
    fn best_of(sums: __m256i, lanes: usize) -> u32 {
        // A sum is never less than the greater of its parts, so a mask can choose between them.
        let join = |a, b, apart: usize| {
            let added = _mm256_and_si256(b, _mm256_set1_epi32(-i32::from(apart < lanes)));
            _mm256_max_epu32(_mm256_add_epi32(a, added), b)
        };
        let twos = join(sums, _mm256_srli_epi64::<32>(sums), 1);
        let fours = join(twos, _mm256_unpackhi_epi64(twos, twos), 2);
        _mm256_cvtsi256_si32(join(fours, _mm256_permute2x128_si256::<1>(fours, fours), 4)) as u32
    }

}
