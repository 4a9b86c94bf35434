//! A shape is the size of a board that is searched for. It knows when two such boards are alike.

use std::fmt::{self, Display};

use super::error::{BoggleError, Result};
use super::solver::MAX_CELLS;

/// A shape has at least one row and column, and few enough cells for the fast scorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Shape {
    /// Reads `4x4`, or `4` for a square.
    pub fn parse(text: &str) -> Result<Self> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.parse(), columns.parse()) {
            (Ok(rows @ 1..), Ok(columns @ 1..)) => Self::new(rows, columns),
            _ => Err(BoggleError::NotASize(text.into())),
        }
    }

    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        if rows.saturating_mul(columns) > MAX_CELLS {
            return Err(BoggleError::SearchTooLarge { most_cells: MAX_CELLS });
        }
        Ok(Self { rows, columns })
    }

    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub(super) fn short_side(self) -> usize {
        self.rows.min(self.columns)
    }

    /// Gives the cell that is `along` the long side and `across` the short one.
    pub(super) fn cell(self, along: usize, across: usize) -> usize {
        if self.rows <= self.columns {
            across * self.columns + along
        } else {
            along * self.columns + across
        }
    }

    /// Makes the board the first of all those in which the same tiles touch: its turns and mirror
    /// images, and on two rows also those with the tiles of a column swapped.
    pub(super) fn make_canonical<T: Copy + Ord>(self, tiles: &mut [T]) {
        let Self { rows, columns } = self;
        if (rows, columns) == (2, 2) {
            return tiles.sort_unstable();
        }
        let mut original = [tiles[0]; MAX_CELLS];
        original[..tiles.len()].copy_from_slice(tiles);
        for way in 0..if rows == columns { 8 } else { 4 } {
            let mut image = original;
            for (row, column) in itertools::iproduct!(0..rows, 0..columns) {
                let from_row = if way & 1 == 0 { row } else { rows - 1 - row };
                let from_column = if way & 2 == 0 { column } else { columns - 1 - column };
                let (from_row, from_column) =
                    if way & 4 == 0 { (from_row, from_column) } else { (from_column, from_row) };
                image[row * columns + column] = original[from_row * columns + from_column];
            }
            if self.short_side() == 2 {
                for along in 0..self.cells() / 2 {
                    let (a, b) = (self.cell(along, 0), self.cell(along, 1));
                    (image[a], image[b]) = (image[a].min(image[b]), image[a].max(image[b]));
                }
            }
            if image[..tiles.len()] < *tiles {
                tiles.copy_from_slice(&image[..tiles.len()]);
            }
        }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
