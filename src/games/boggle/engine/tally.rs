//! A tally is what all the words of a board come to.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub words: u64,
    pub score: u64,
    /// The longest word has so many letters.
    pub longest: u64,
}
