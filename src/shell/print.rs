//! A game gives this much to `export` and `booklet`.

use super::Session;
use crate::error::Result;
use crate::lang::Record;
use crate::render::{CsvTable, Sheet};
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
    /// Each puzzle gets a sheet, from the text in which it is typed.
    Puzzles(fn(&Session, &Cancel, &str, KeyWanted) -> Result<Sheet>),
    /// All sheets are alike, to be filled in by hand.
    Blanks(fn(&Session) -> Sheet),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyWanted {
    No,
    Words,
    WithDefinitions,
}
