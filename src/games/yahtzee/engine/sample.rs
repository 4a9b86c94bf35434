//! A sample gives the mean of independent results, and how far off it may be.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sample {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

/// A normal variable is within so many standard deviations of its mean 95% of the time.
const Z: f64 = 1.96;

impl Sample {
    pub fn add(&mut self, result: f64) {
        self.count += 1.0;
        self.sum += result;
        self.sum_of_squares += result * result;
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }

    /// The sample must have two results or more.
    fn variance(&self) -> f64 {
        (self.sum_of_squares - self.sum * self.sum / self.count).max(0.0) / (self.count - 1.0)
    }

    /// Gives half the width of the mean's 95% interval, by Student's t.
    pub fn margin(&self) -> Option<f64> {
        let freedom = self.count - 1.0;
        // The first terms of the quantile's series, which are within 1% from four results on.
        let t = Z + (2.372 + (2.822 + 2.555 / freedom) / freedom) / freedom;
        (freedom > 0.0).then(|| t * (self.variance() / self.count).sqrt())
    }

    /// Gives the margin for results from 0 to 1. The spread is taken as if there were one more of
    /// each extreme, since a short run of wins does not show that there are no losses.
    pub fn margin_of_share(&self) -> f64 {
        let mut widened = *self;
        widened.add(0.0);
        widened.add(1.0);
        (Z * (widened.variance() / self.count).sqrt()).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_are_those_of_the_table_of_t() {
        let mut sample = Sample::default();
        sample.add(1.0);
        assert_eq!(sample.margin(), None);
        [2.0, 3.0, 4.0, 5.0].into_iter().for_each(|result| sample.add(result));
        assert!((sample.margin().unwrap() - 2.776 * 0.5_f64.sqrt()).abs() < 0.01);
    }
}
