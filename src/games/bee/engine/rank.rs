//! The ten ranks.

use strum::{IntoStaticStr, VariantArray};

/// Each one's number is the percentage of all points that earns it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    strum::EnumMessage,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Rank {
    #[strum(message = "Beginner")]
    Beginner = 0,
    #[strum(message = "Good Start")]
    GoodStart = 2,
    #[strum(message = "Moving Up")]
    MovingUp = 5,
    #[strum(message = "Good")]
    Good = 8,
    #[strum(message = "Solid")]
    Solid = 15,
    #[strum(message = "Nice")]
    Nice = 25,
    #[strum(message = "Great")]
    Great = 40,
    #[strum(message = "Amazing")]
    Amazing = 50,
    #[strum(message = "Genius")]
    Genius = 70,
    #[strum(message = "Queen Bee")]
    QueenBee = 100,
}

impl Rank {
    /// Lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// With no points it is Beginner, even where the next thresholds round to 0.
    pub fn of(score: u64, total: u64) -> Self {
        let is_reached = |rank: &Self| score > 0 && rank.threshold(total) <= score;
        Self::all().rev().find(is_reached).unwrap_or(Self::Beginner)
    }

    /// `good_start`, as a field of a result.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// "Good Start".
    pub fn title(self) -> &'static str {
        strum::EnumMessage::get_message(&self).unwrap_or_default()
    }

    /// Rounded in floating point as the newspaper does it, so that Genius of 85 is 59, not 60.
    pub fn threshold(self, total: u64) -> u64 {
        (f64::from(self as u8) / 100.0 * total as f64).round() as u64
    }
}
