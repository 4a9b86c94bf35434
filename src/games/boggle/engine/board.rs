use super::error::{BoggleError, Result};
use super::{QFace, Tile};

const MAX_CELLS: usize = 4_000_000;
const MAX_TEXT_BYTES: usize = 32 << 20;

/// A board is a rectangle of at least one tile. Cells are numbered row by row from 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// Fails unless the rows make a rectangle. `Qu` becomes the Q face.
    pub fn from_tiles(rows: Vec<Vec<Tile>>) -> Result<Self> {
        let expected = rows.first().map_or(0, Vec::len);
        if let Some(at) = rows.iter().position(|row| row.len() != expected) {
            return Err(BoggleError::RaggedRow { row: at + 1, tiles: rows[at].len(), expected });
        }
        if expected == 0 {
            return Err(BoggleError::NoTiles);
        }
        Self::check_size(rows.len() * expected)?;
        Ok(Self::new(expected, rows.into_iter().flatten().map(Tile::as_face).collect()))
    }

    pub(super) fn check_size(cells: usize) -> Result<()> {
        if cells > MAX_CELLS {
            return Err(BoggleError::TooManyCells { most: MAX_CELLS });
        }
        Ok(())
    }

    /// Refuses at a glance what would take seconds and gigabytes to find too large.
    pub fn check_text(text: &str) -> Result<()> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BoggleError::TextTooLong { most_bytes: MAX_TEXT_BYTES });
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

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.tiles.iter().flat_map(|tile| tile.letters())
    }

    /// Gives the board after a quarter turn clockwise.
    pub fn rotated(&self) -> Self {
        let column = |column| self.rows().rev().map(move |row| row[column]);
        Self::new(self.rows().len(), (0..self.columns).flat_map(column).collect())
    }

    pub fn mirrored(&self) -> Self {
        Self::new(self.columns, self.rows().rev().flatten().copied().collect())
    }

    fn turns(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), |turned| Some(turned.rotated())).take(4)
    }

    /// Tells whether this board is `other`, turned or not.
    pub fn is_like(&self, other: &Self) -> bool {
        // Turning takes far longer than a look at the corners.
        let (last, across) = (other.tiles.len() - 1, other.columns - 1);
        let corners = [0, across, last - across, last].map(|cell| other.tiles[cell]);
        corners.contains(&self.tiles[0]) && other.turns().any(|turned| turned == *self)
    }

    /// Gives the same board however this one is turned.
    pub fn upright(&self) -> Self {
        self.turns().min().expect("there are four turns")
    }

    /// Gives the cells that touch `cell`, in reading order.
    pub(super) fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, height) = (self.columns, self.rows().len());
        let around = |at: usize, size: usize| at.saturating_sub(1)..(at + 2).min(size);
        let in_row = move |row| around(cell % width, width).map(move |column| row * width + column);
        around(cell / width, height).flat_map(in_row).filter(move |&other| other != cell)
    }

    /// Writes the form `P E R S/L A T G`, which parses back to this board.
    pub fn notation(&self, q: QFace) -> String {
        let mut text = String::with_capacity(3 * self.tiles.len());
        for row in self.rows() {
            for &tile in row {
                q.read(tile).write_to(&mut text).expect("a string takes any text");
                text.push(' ');
            }
            text.pop();
            text.push('/');
        }
        // A single row keeps its slash, or it would be read as a square.
        text.truncate(text.len() - usize::from(self.rows().len() > 1));
        text
    }
}
