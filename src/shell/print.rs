//! A game gives this much to `export` and `booklet`.

use super::Session;
use crate::error::Result;
use crate::lang::Record;
use crate::render::{CsvTable, Glossary, PagePuzzle, Sheet};
use crate::work::cancel::Cancel;

pub(crate) struct PrintSpec {
    /// Draws the game on the table.
    pub sheet: fn(&Session, &Cancel, KeyWanted) -> Result<Sheet>,
    /// Gives that game in rows, with definitions if they are asked for.
    pub table: fn(&Session, &Cancel, bool) -> Result<CsvTable>,
    /// Gives that game as a file that can be loaded again.
    pub data: Option<fn(&Session) -> Result<Record>>,
    pub booklet: BookletSheets,
}

pub(crate) enum BookletSheets {
    Puzzles(PuzzleSpec),
    /// All sheets are alike, to be filled in by hand.
    Blanks(fn(&Session) -> Sheet),
}

/// A game of puzzles makes a sheet or a part of a web page from the text in which one is typed.
pub(crate) struct PuzzleSpec {
    /// Tells whether the text is so plainly this game's that it may stand in another's booklet.
    pub claims: fn(&str) -> bool,
    pub sheet: fn(&Session, &Cancel, &str, KeyWanted) -> Result<Sheet>,
    /// Without a text, it takes the puzzle on the table.
    pub page: fn(&Session, &Cancel, Option<&str>, &mut Glossary) -> Result<PagePuzzle>,
}

impl PrintSpec {
    pub fn puzzles(&self) -> Option<&PuzzleSpec> {
        if let BookletSheets::Puzzles(puzzles) = &self.booklet { Some(puzzles) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyWanted {
    No,
    Words,
    WithDefinitions,
}
