use super::Tally;
use crate::work::cancel::Interrupted;

pub(super) type Result<T, E = BoggleError> = std::result::Result<T, E>;

/// The rows of a board and the lines of a file count from 1 in these errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoggleError {
    NotATile(String),
    NotALetter(char),
    NoTiles,
    NotSquare { tiles: usize },
    RaggedRow { row: usize, tiles: usize, expected: usize },
    StatedShapeIsEmpty { rows: usize, columns: usize },
    StatedShapeDiffers { stated: (usize, usize), found: (usize, usize) },
    TooManyCells { most: usize },
    TextTooLong { most_bytes: usize },
    DiceNotSquare { dice: usize },
    NotSixFaces { faces: usize },
    OnLine(usize, Box<Self>),

    NoBoard,
    RulesOutOfRange,
    TooManyPlayers { most: usize },
    PersonHasRivalName,
    NoList { player: String },
    NotOnList { word: String, player: String },
    TooHardForTiles,
    UnplayableWord(String),

    NotASize(String),
    SearchTooLarge { most_cells: usize },
    NoLetters,
    ProofTooLarge { most_cells: usize },
    WordsTooRepetitive { example: String },
    TooManyBoards { least: u32, merit: super::Merit, most: usize },
    NotAShard { text: String, most: u64 },
    WordTooShort { word: String, shortest: usize },
    WordNotInList { word: String, list: String },
    WordTooLong { word: String, cells: usize },
    NoTilesSpell(String),
    WordsDoNotFit { cells: usize },
    AlwaysUnfit,
    AlwaysAvoided,
    UnmetOrder { closest: String, tally: Tally, failed: Vec<&'static str> },

    TooFewDice { dice: usize, cells: usize },
    FaceNotTried(String),

    Interrupted,
    InterruptedAt { best: String, tally: Tally },
}

impl BoggleError {
    /// Blames a line of a file. Typed text has no lines, and passes 0.
    pub(super) fn on_line(self, line: usize) -> Self {
        if line == 0 { self } else { Self::OnLine(line, Box::new(self)) }
    }
}

impl From<Interrupted> for BoggleError {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}
