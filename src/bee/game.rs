//! The hive being played.

use super::Hive;
use crate::words::{Clues, Found};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub hive: Hive,
    pub found: Found,
    pub clues: Clues,
}

impl Game {
    pub fn new(hive: Hive) -> Self {
        Self { hive, found: Found::default(), clues: Clues::default() }
    }
}
