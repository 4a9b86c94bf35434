//! Every game tells the shell how far it has come.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GameProgress {
    NotBegun,
    /// The game is set up, but no person has played in it.
    Untouched,
    /// A person would lose something if the game were replaced.
    UnderWay,
    Over,
}
