//! A spectrum sketches how a stage's points to come are spread, under play for the best average.
//!
//! Whole distributions would take most of a gigabyte. This keeps sixteen terms of each one's
//! characteristic function: its average of `exp(i·ω·points)` at the frequencies of a square wave.
//! Those terms tell how likely one total is to beat another, blurred over some twenty points.

use std::f64::consts::PI;
use std::sync::{Arc, LazyLock};

use super::endings::Endings;
use super::kernel::{LANES, each};
use super::stage_values::{StageValues, TableCache};
use super::{Averages, Totals};
use crate::games::yahtzee::engine::{Rules, Stage};
use crate::work::simd::Simd;

/// Two totals that are further apart than this are mistaken for their opposites.
pub(in crate::games::yahtzee::engine) const HALF_PERIOD: i32 = 768;

const TERMS: usize = 16;

/// A spectrum has a complex number for each of the frequencies `(2k + 1)·π / HALF_PERIOD`.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::games::yahtzee::engine) struct Spectrum {
    real: [f32; TERMS],
    imaginary: [f32; TERMS],
}

/// Each number of points has this spectrum, if it is certain.
static CERTAIN: LazyLock<Vec<Spectrum>> = LazyLock::new(|| {
    // libm's are the same on every platform.
    let waves: Vec<_> = (0..2 * HALF_PERIOD)
        .map(|at| libm::sincos(PI * f64::from(at) / f64::from(HALF_PERIOD)))
        .collect();
    let certain = |points: usize| {
        let wave = |term: usize| waves[(2 * term + 1) * points % waves.len()];
        Spectrum {
            real: each(|term| wave(term).1 as f32),
            imaginary: each(|term| wave(term).0 as f32),
        }
    };
    (0..waves.len()).map(certain).collect()
});

impl Spectrum {
    fn certain(points: i32) -> &'static Self {
        &CERTAIN[points.rem_euclid(2 * HALF_PERIOD) as usize]
    }

    #[inline(always)]
    fn add(&mut self, other: &Self, share: f32) {
        self.real = each(|term| self.real[term] + other.real[term] * share);
        self.imaginary = each(|term| self.imaginary[term] + other.imaginary[term] * share);
    }

    /// Gives the spectrum of the sum of two numbers that do not depend on each other.
    #[inline(always)]
    fn convolved(&self, other: &Self) -> Self {
        let (a, b, c, d) = (&self.real, &self.imaginary, &other.real, &other.imaginary);
        Self {
            real: each(|term| a[term] * c[term] - b[term] * d[term]),
            imaginary: each(|term| a[term] * d[term] + b[term] * c[term]),
        }
    }

    pub fn plus(&self, points: i32) -> Self {
        self.convolved(Self::certain(points))
    }

    /// Gives the spectrum of the negative of a bar to clear. `chances` are those of clearing it
    /// with each total from `least`, and rise from 0 to 1 within a half period.
    pub fn of_negative_bar(least: i32, chances: &[f64]) -> Self {
        let mut sum = Self::default();
        for (total, chance) in (least..).zip(chances) {
            sum.add(Self::certain(-total), (chance - 0.5) as f32);
        }
        // The square wave's own terms are divided out, since `chance_above_zero` puts them back.
        let scale = |term: usize| (2 * term + 1) as f32 * (PI / f64::from(HALF_PERIOD)) as f32;
        Self {
            real: each(|term| -sum.imaginary[term] * scale(term)),
            imaginary: each(|term| sum.real[term] * scale(term)),
        }
    }

    /// Gives the chance that the sum of the two is above zero, with zero counting half.
    pub fn chance_above_zero(&self, other: &Self) -> f64 {
        let terms = (1..).step_by(2).zip(self.convolved(other).imaginary);
        0.5 + 2.0 / PI * terms.map(|(odd, sine)| f64::from(sine) / f64::from(odd)).sum::<f64>()
    }

    /// Gives the blurred distribution, over a half period from `least`. Its ripples dip below zero,
    /// and are left so because they cancel out.
    pub fn totals_from(&self, least: i32) -> Totals {
        let at_most = |total: i32| {
            let [lower, upper] =
                [total, total + 1].map(|edge| self.chance_above_zero(Self::certain(-edge)));
            1.0 - (lower + upper) / 2.0
        };
        let mut below = 0.0;
        let sums = (least..least + HALF_PERIOD - 1).map(at_most).chain([1.0]);
        let chances = sums.map(|sum| sum - std::mem::replace(&mut below, sum)).collect();
        Totals { least, chances }
    }
}

pub(in crate::games::yahtzee::engine) struct Spectra(StageValues<Spectrum>);

impl Spectra {
    /// Works the spectra out at the first call for these rules.
    pub fn of(rules: Rules) -> Arc<Self> {
        static SOLVED: TableCache<Spectra, 2> = TableCache::new();
        let averages = Averages::of(rules);
        SOLVED.get(rules, || Self::solve(&averages, Simd::chosen()))
    }

    fn solve(averages: &Averages, simd: Simd) -> Self {
        let (rules, certain) = (averages.rules, &CERTAIN[..]);
        let new_worker = Endings::<f32, LANES>::new;
        Self(StageValues::solve(rules, certain[0], new_worker, |later, endings, stages| {
            simd.run(
                #[inline(always)]
                || {
                    let mut spectra = Vec::with_capacity(stages.len());
                    for stages in stages.chunks(LANES) {
                        endings.solve(averages, stages, None);
                        for (lane, &stage) in stages.iter().enumerate() {
                            let mut sum = Spectrum::default();
                            for (entry, chance) in endings.of(lane, stage) {
                                let (gain, next) = stage.after(rules, entry);
                                let gained = &certain[gain as usize];
                                sum.add(&later.get(next).convolved(gained), chance);
                            }
                            spectra.push(sum);
                        }
                    }
                    spectra
                },
            )
        }))
    }

    pub fn to_come(&self, stage: Stage) -> &Spectrum {
        self.0.get(stage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_vector_gives_the_same_bits() {
        let (averages, solved) = (Averages::of(Rules::default()), Spectra::of(Rules::default()));
        for simd in Simd::available() {
            assert!(Spectra::solve(&averages, simd).0 == solved.0, "{simd:?}");
        }
    }
}
