//! What the rules refuse.

use super::Tally;
use crate::work::cancel::Interrupted;

pub(super) type Result<T, E = BoggleError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoggleError {
    NotATile(String),
    NotALetter(char),
    NoTiles,
    NotSquare {
        tiles: usize,
    },
    /// `row` counts from 1.
    RaggedRow {
        row: usize,
        tiles: usize,
        expected: usize,
    },
    /// A row of a spreadsheet has its empty cells in other places than the first.
    GapsDiffer,
    StatedShapeIsEmpty {
        rows: usize,
        columns: usize,
    },
    StatedShapeDiffers {
        stated: (usize, usize),
        found: (usize, usize),
    },
    TooManyCells {
        most: usize,
    },
    TextTooLong {
        most_bytes: usize,
    },
    DiceNotSquare {
        dice: usize,
    },
    NotSixFaces {
        faces: usize,
    },
    /// A fault in a file, with the number of its line.
    OnLine(usize, Box<Self>),

    NoBoard,
    RulesOutOfRange,
    TooManyPlayers {
        most: usize,
    },
    PersonHasRivalName,
    NoList {
        player: String,
    },
    NotOnList {
        word: String,
        player: String,
    },
    /// A word that is said to have been found, but is not on the board.
    UnplayableWord(String),

    NotASize(String),
    SearchTooLarge {
        most_cells: usize,
    },
    NoLetters,
    ProofTooLarge {
        most_cells: usize,
    },
    WordsTooRepetitive {
        example: String,
    },
    TooManyBoards {
        least: u32,
        most: usize,
    },
    NotAShard {
        text: String,
        most: u64,
    },
    WordTooShort {
        word: String,
        shortest: usize,
    },
    WordNotInList {
        word: String,
        list: String,
    },
    DiceCannotSpell(String),
    /// `closest` is in the notation of boards.
    UnmetOrder {
        closest: String,
        tally: Tally,
    },

    Interrupted,
}

impl BoggleError {
    /// Typed text has no lines, and passes 0.
    pub(super) fn on_line(self, line: usize) -> Self {
        if line == 0 { self } else { Self::OnLine(line, Box::new(self)) }
    }
}

impl From<Interrupted> for BoggleError {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}
