//! A distribution tells how often each score comes, as counts or as probabilities.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

#[derive(Clone, Debug, Default)]
pub(crate) struct Distribution(BTreeMap<u64, f64>);

impl Distribution {
    pub fn add(&mut self, score: u64, weight: f64) {
        if weight > 0.0 {
            *self.0.entry(score).or_default() += weight;
        }
    }

    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().map(|(&score, weight)| of(score as f64) * weight).sum::<f64>()
            / self.weight(..)
    }

    fn weight(&self, scores: impl RangeBounds<u64>) -> f64 {
        self.0.range(scores).fold(0.0, |sum, (_, weight)| sum + weight)
    }

    /// Gives the share of these scores, from 0 to 1.
    pub fn share(&self, scores: impl RangeBounds<u64>) -> f64 {
        self.weight(scores) / self.weight(..)
    }

    /// Lists each score that comes at all, from the lowest, with its share.
    pub fn shares(&self) -> impl Iterator<Item = (u64, f64)> {
        let all = self.weight(..);
        self.0.iter().map(move |(&score, weight)| (score, weight / all))
    }

    pub fn mean(&self) -> f64 {
        self.average(|score| score)
    }

    /// Measures the scores themselves, and is no estimate for a larger population.
    pub fn standard_deviation(&self) -> f64 {
        let mean = self.mean();
        self.average(|score| (score - mean) * (score - mean)).sqrt()
    }

    /// Gives the lowest score that at least this share of all are at or below.
    pub fn quantile(&self, share: f64) -> u64 {
        let mut wanted = share * self.weight(..);
        let reached = self.0.iter().find(|(_, weight)| {
            wanted -= *weight;
            wanted <= 0.0
        });
        reached.map_or(self.max(), |(&score, _)| score)
    }

    pub fn min(&self) -> u64 {
        self.0.keys().next().copied().unwrap_or(0)
    }

    pub fn max(&self) -> u64 {
        self.0.keys().next_back().copied().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statistics() {
        let mut scores = Distribution::default();
        [2, 4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|score| scores.add(score, 1.0));
        assert_eq!(
            (scores.mean(), scores.standard_deviation(), scores.share(5..)),
            (5.0, 2.0, 0.5)
        );
        assert_eq!((scores.min(), scores.quantile(0.5), scores.max()), (2, 4, 9));
    }
}
