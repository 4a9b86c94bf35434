//! A rectangle of tiles.

use super::{QFace, Tile};
use crate::error::{Error, Result};
use crate::phrase::join;

const MAX_CELLS: usize = 4_000_000;
const MAX_TEXT_BYTES: usize = 32 << 20;

/// Never empty. Cells are numbered row by row from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    columns: usize,
    tiles: Vec<Tile>,
}

impl Board {
    /// The tiles fill one or more whole rows.
    pub(super) fn new(columns: usize, tiles: Vec<Tile>) -> Self {
        assert!(!tiles.is_empty() && tiles.len().is_multiple_of(columns));
        Self { columns, tiles }
    }

    pub(super) fn check_size(cells: usize) -> Result<()> {
        if cells > MAX_CELLS {
            return Err(Error::limit(format!(
                "the board has more than the limit of {MAX_CELLS} cells"
            )));
        }
        Ok(())
    }

    /// Refuses at a glance what would take seconds and gigabytes to find too large.
    pub(super) fn check_text(text: &str) -> Result<()> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Error::limit(format!(
                "it is longer than the limit of {} MB for a board or dice",
                MAX_TEXT_BYTES >> 20
            )));
        }
        Self::check_size(text.bytes().filter(|&byte| byte == b'\n').count())
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Tile> {
        self.tiles.chunks(self.columns)
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The cells that touch `cell`, in reading order.
    pub(super) fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, height) = (self.columns, self.rows().len());
        let around = |at: usize, size: usize| at.saturating_sub(1)..(at + 2).min(size);
        around(cell / width, height)
            .flat_map(move |row| {
                around(cell % width, width).map(move |column| row * width + column)
            })
            .filter(move |&other| other != cell)
    }

    /// `P E R S/L A T G`, which parses back to this board.
    pub fn notation(&self, q: QFace) -> String {
        let rows = self.rows().map(|row| join(row.iter().map(|&tile| q.read(tile)), " "));
        join(rows, "/") + if self.rows().len() == 1 { "/" } else { "" }
    }
}
