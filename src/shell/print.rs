//! What a game gives to `export` and `booklet`.

use super::Session;
use crate::error::Result;
use crate::lang::Record;
use crate::render::{CsvTable, Sheet};
use crate::work::cancel::Cancel;

pub(crate) struct PrintSpec {
    /// The game on the table.
    pub sheet: fn(&Session, &Cancel, KeyWanted) -> Result<Sheet>,
    /// The same in rows, with definitions if they are asked for.
    pub table: fn(&Session, &Cancel, bool) -> Result<CsvTable>,
    /// The same as a file that the game can load.
    pub data: Option<fn(&Session) -> Result<Record>>,
    pub booklet: BookletSheets,
}

pub(crate) enum BookletSheets {
    /// One for each puzzle, as it is typed.
    Puzzles(fn(&Session, &Cancel, &str, KeyWanted) -> Result<Sheet>),
    /// All alike, to be filled in by hand.
    Blanks(fn(&Session) -> Sheet),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyWanted {
    No,
    Words,
    WithDefinitions,
}
