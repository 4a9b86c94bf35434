//! How far a game has come.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GameProgress {
    NotBegun,
    /// It is set up, but no person has played in it.
    Untouched,
    /// A person would lose something if it were replaced.
    UnderWay,
    Over,
}
