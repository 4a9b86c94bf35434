//! Reads boards as people type and save them.

use super::error::{BoggleError, Result};
use super::{Board, QFace, Tile};
use crate::text;
use crate::words::tile_letters;

/// Parts a line into tiles or packed runs, at spaces, a spreadsheet's marks, or our own frame.
pub(super) fn pieces(line: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '─'..='┼'));
    parts.map(|piece| text::trim(piece).trim_matches(['"', '\''])).filter(|piece| !piece.is_empty())
}

/// Gives the numbered lines of a file that hold something, without comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text::lines(text).map(|(number, line)| (number, text::without_comment(line)));
    lines.filter(|(_, line)| pieces(line).next().is_some())
}

/// Reads each character as a tile.
pub(super) fn unpack(piece: &str) -> Result<Vec<Tile>> {
    Board::check_size(piece.len() / 4)?;
    tile_letters(piece).into_iter().map(Tile::of).collect()
}

/// Gives the other reading of packed text, in which `qu` is a single tile.
pub(super) fn join_qu(tiles: &[Tile]) -> Vec<Tile> {
    let follows_q = |at: usize| at > 0 && tiles[at - 1] == Tile::Q && tiles[at] == Tile::One('u');
    (0..tiles.len()).filter(|&at| !follows_q(at)).map(|at| tiles[at]).collect()
}

struct Row {
    /// Lines of a file count from 1, and typed text has line 0.
    line: usize,
    tiles: Vec<Tile>,
    is_packed: bool,
}

impl Row {
    fn parse(line: usize, text: &str) -> Result<Self> {
        let (tiles, is_packed) = match pieces(text).nth(1) {
            None => (unpack(pieces(text).next().unwrap_or_default())?, true),
            Some(_) => (pieces(text).map(Tile::parse).collect::<Result<_>>()?, false),
        };
        Ok(Self { line, tiles, is_packed })
    }

    /// Gives the tiles under the reading that makes `columns` of them, if there is one.
    fn fitted(&self, columns: usize, q: QFace) -> Option<Vec<Tile>> {
        if self.tiles.len() == columns {
            return Some(self.tiles.clone());
        }
        let may_join = self.is_packed && q == QFace::Qu;
        may_join.then(|| join_qu(&self.tiles)).filter(|tiles| tiles.len() == columns)
    }
}

/// Reads `4 4`, `4x4`, or `4` for a square.
fn stated_shape(line: &str) -> Option<(usize, usize)> {
    let parts = pieces(line).flat_map(|piece| piece.split(['x', 'X', '×']));
    let numbers = parts.filter(|part| !part.is_empty());
    match numbers.map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?[..] {
        [side] => Some((side, side)),
        [rows, columns] => Some((rows, columns)),
        _ => None,
    }
}

impl Board {
    /// Rows are parted by `/` or line ends, or else by spaces.
    pub fn parse(text: &str, q: QFace) -> Result<Self> {
        Self::check_text(text)?;
        let lines: Vec<_> = text.split('\n').map(|line| (0, line)).collect();
        Self::from_lines(&lines, None, q)
    }

    /// Takes what [`Self::parse`] does, after comments and a `rows columns` header if there is one.
    pub fn parse_file(text: &str, q: QFace) -> Result<Self> {
        Self::check_text(text)?;
        let mut lines: Vec<_> = content(text).collect();
        let header = lines.first().and_then(|&(line, row)| Some((line, stated_shape(row)?)));
        lines.drain(..usize::from(header.is_some()));
        if let Some((line, (rows @ 0, columns) | (rows, columns @ 0))) = header {
            return Err(BoggleError::StatedShapeIsEmpty { rows, columns }.on_line(line));
        }

        let board = Self::from_lines(&lines, header.map(|(_, shape)| shape), q)?;
        let found = (board.rows().len(), board.columns());
        match header {
            Some((line, stated)) if stated != found => {
                Err(BoggleError::StatedShapeDiffers { stated, found }.on_line(line))
            }
            _ => Ok(board),
        }
    }

    fn from_lines(
        lines: &[(usize, &str)],
        shape: Option<(usize, usize)>,
        q: QFace,
    ) -> Result<Self> {
        let parted =
            lines.iter().flat_map(|&(line, text)| text.split('/').map(move |row| (line, row)));
        let is_parted = parted.clone().nth(1).is_some() || shape.is_some_and(|(rows, _)| rows == 1);
        let texts: Vec<_> = parted.filter(|(_, row)| pieces(row).next().is_some()).collect();
        Self::check_size(texts.iter().flat_map(|(_, row)| pieces(row)).count())?;
        let board = match texts[..] {
            [] => return Err(BoggleError::NoTiles),
            [(line, text)] if !is_parted => Self::from_one_line(line, text, shape, q)?,
            _ => Self::from_rows(&texts, q)?,
        };
        Self::check_size(board.tiles().len())?;
        let faces = board.tiles().iter().map(|tile| tile.as_face());
        Ok(if q == QFace::Qu { Self::new(board.columns(), faces.collect()) } else { board })
    }

    fn from_one_line(
        line: usize,
        text: &str,
        shape: Option<(usize, usize)>,
        q: QFace,
    ) -> Result<Self> {
        let columns_for = |cells: usize| match shape {
            Some((rows, columns)) => (rows.checked_mul(columns) == Some(cells)).then_some(columns),
            None => (cells.isqrt().pow(2) == cells).then_some(cells.isqrt()),
        };
        match Row::parse(line, text) {
            Ok(row) if row.is_packed => {
                let tiles = row.tiles.len();
                let fit = |cells| Some(Self::new(columns_for(cells)?, row.fitted(cells, q)?));
                let board = fit(tiles).or_else(|| fit(join_qu(&row.tiles).len()));
                board.ok_or_else(|| BoggleError::NotSquare { tiles }.on_line(line))
            }
            Ok(row) if let Some(columns) = columns_for(row.tiles.len()) => {
                Ok(Self::new(columns, row.tiles))
            }
            _ => Self::from_rows(&pieces(text).map(|piece| (line, piece)).collect::<Vec<_>>(), q),
        }
    }

    fn from_rows(texts: &[(usize, &str)], q: QFace) -> Result<Self> {
        // A column of tiles such as `Th/In` has no spaces to show that they are not packed rows.
        let as_drawn =
            |text: &str| Tile::parse(text).ok().filter(|tile| tile.to_string() == text.trim());
        if let Some(column) = texts.iter().map(|(_, text)| as_drawn(text.trim())).collect() {
            return Ok(Self::new(1, column));
        }
        let mut rows = Vec::new();
        let mut cells = 0;
        for &(line, text) in texts {
            rows.push(Row::parse(line, text).map_err(|error| error.on_line(line))?);
            cells += rows[rows.len() - 1].tiles.len();
            Self::check_size(cells / 2)?;
        }
        let first = &rows[0].tiles;
        for columns in [first.len(), join_qu(first).len()] {
            let fitted: Option<Vec<_>> = rows.iter().map(|row| row.fitted(columns, q)).collect();
            if let Some(fitted) = fitted {
                return Ok(Self::new(columns, fitted.concat()));
            }
        }
        let odd = rows.iter().position(|row| row.fitted(first.len(), q).is_none()).unwrap_or(0);
        let (tiles, expected) = (rows[odd].tiles.len(), first.len());
        Err(BoggleError::RaggedRow { row: odd + 1, tiles, expected }.on_line(rows[odd].line))
    }
}
