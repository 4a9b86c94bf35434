//! The ten ranks.

/// Each rank's title, and the percentage of all points that earns it.
const RANKS: [(&str, u8); 10] = [
    ("Beginner", 0),
    ("Good Start", 2),
    ("Moving Up", 5),
    ("Good", 8),
    ("Solid", 15),
    ("Nice", 25),
    ("Great", 40),
    ("Amazing", 50),
    ("Genius", 70),
    ("Queen Bee", 100),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(usize);

impl Rank {
    pub const GENIUS: Self = Self(8);

    /// Lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..RANKS.len()).map(Self)
    }

    /// With no points it is Beginner, even where the next thresholds round to 0.
    pub fn of(score: u64, total: u64) -> Self {
        Self::all()
            .rev()
            .find(|rank| score > 0 && rank.threshold(total) <= score)
            .unwrap_or(Self(0))
    }

    pub fn title(self) -> &'static str {
        RANKS[self.0].0
    }

    /// Rounded in floating point as the newspaper does it, so that Genius of 85 is 59, not 60.
    pub fn threshold(self, total: u64) -> u64 {
        (f64::from(RANKS[self.0].1) / 100.0 * total as f64).round() as u64
    }
}
