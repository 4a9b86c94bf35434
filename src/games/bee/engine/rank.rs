//! A player climbs through ten ranks.

use strum::{IntoStaticStr, VariantArray};

/// Each rank's number is the percentage of all points that earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "title_case")]
pub(crate) enum Rank {
    Beginner = 0,
    GoodStart = 2,
    MovingUp = 5,
    Good = 8,
    Solid = 15,
    Nice = 25,
    Great = 40,
    Amazing = 50,
    Genius = 70,
    QueenBee = 100,
}

impl Rank {
    /// The lowest rank comes first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// A player with no points is a Beginner, even where the next thresholds round to 0.
    pub fn of(score: u64, total: u64) -> Self {
        let is_reached = |rank: &Self| score > 0 && rank.threshold(total) <= score;
        Self::all().rev().find(is_reached).unwrap_or(Self::Beginner)
    }

    /// Gives the name that it has as a field of a result, such as `good_start`.
    pub fn key(self) -> String {
        self.title().to_lowercase().replace(' ', "_")
    }

    pub fn title(self) -> &'static str {
        self.into()
    }

    /// Rounds in floating point as the newspaper does, so that Genius of 85 is 59, not 60.
    pub fn threshold(self, total: u64) -> u64 {
        (f64::from(self as u8) / 100.0 * total as f64).round() as u64
    }
}
