//! One portable binary decides when it runs which vector instructions to use.

use std::sync::LazyLock;

use strum::{EnumIter, EnumString, IntoEnumIterator, VariantNames};

/// Only this module makes a `Simd`, so holding one proves that the CPU has its instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Simd(Width);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Width {
    Portable,
    /// AVX2 comes with BMI1, BMI2 and POPCNT.
    Avx2,
    /// This is AVX-512F, and all of `Avx2`.
    Avx512F,
    /// This adds the instructions for bytes and bits that came with Ice Lake and Zen 4.
    Avx512,
}

pub(crate) const SETTING: &str = "WORDGAMES_SIMD";

impl Simd {
    /// Gives the widest vectors that the CPU has, and no wider than `WORDGAMES_SIMD` says.
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Simd> = LazyLock::new(|| {
            let setting = std::env::var(SETTING).unwrap_or_default();
            let widest = setting.parse().unwrap_or(Width::Avx512);
            let allowed = Simd::available().take_while(|simd| simd.0 <= widest);
            allowed.last().unwrap_or(Simd(Width::Portable))
        });
        *CHOSEN
    }

    /// The narrowest comes first.
    pub fn available() -> impl Iterator<Item = Self> {
        Width::iter().take_while(|&width| is_present(width)).map(Self)
    }

    /// Runs `work` compiled for these vectors. That reaches only what is inlined, so the closure
    /// and the functions that it calls must be `#[inline(always)]`.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }

            #[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
            fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
                work()
            }

            #[expect(unsafe_code)]
            match self.0 {
                // SAFETY: a `Simd` of this width exists only if the CPU has these features.
                Width::Avx2 => return unsafe { with_avx2(work) },
                // SAFETY: likewise.
                Width::Avx512F | Width::Avx512 => return unsafe { with_avx512(work) },
                Width::Portable => {}
            }
        }
        work()
    }

    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub fn width(self) -> Width {
        self.0
    }
}

#[cfg(target_arch = "x86_64")]
fn is_present(width: Width) -> bool {
    use std::arch::is_x86_feature_detected as has;
    match width {
        Width::Portable => true,
        Width::Avx2 => has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt"),
        Width::Avx512F => has!("avx512f"),
        Width::Avx512 => {
            let for_bytes =
                has!("avx512bw") && has!("avx512vbmi") && has!("avx512vbmi2") && has!("avx512vnni");
            for_bytes && has!("avx512vl") && has!("avx512bitalg") && has!("avx512vpopcntdq")
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn is_present(width: Width) -> bool {
    width == Width::Portable
}
