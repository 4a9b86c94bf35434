//! This shortcut turns a line of a batch file into a grid, for the plainest ways to write a board.

use super::kernel::{Grid, MAX_CELLS, UNUSABLE};
use crate::games::boggle::engine::{Board, BoggleError, QFace, Tile};

/// Gives what [`Board::parse`] does.
pub(crate) fn parse_line(line: &str, q: QFace) -> Result<Board, BoggleError> {
    let Some(grid) = parse(line, q, Some) else { return Board::parse(line, q) };
    let tile = |&byte: &u8| if byte == UNUSABLE { Tile::Blocked } else { Tile::One(byte.into()) };
    Ok(Board::new(
        grid.columns.into(),
        grid.symbols[..grid.cells.into()].iter().map(tile).collect(),
    ))
}

/// Gives nothing if the line needs the full parser. `symbol` looks up a lower-case letter.
#[inline]
pub(super) fn parse(line: &str, q: QFace, symbol: impl Fn(u8) -> Option<u8>) -> Option<Grid> {
    let line = line.as_bytes();
    let mut grid = Grid { columns: 0, cells: 0, symbols: [UNUSABLE; MAX_CELLS] };
    // Most files have nothing but letters.
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic();
    if let (9 | 16 | 25 | 36, true) =
        (line.len(), line.iter().fold(true, |all, byte| all & is_letter(byte)))
    {
        for (own, byte) in grid.symbols.iter_mut().zip(line) {
            *own = symbol(byte | 0x20)?;
        }
        return Some(Grid { columns: line.len().isqrt() as u8, cells: line.len() as u8, ..grid });
    }
    let is_spaced = line.contains(&b' ');
    let (mut rows, mut previous) = (1, b'/');
    for byte in line.iter().map(u8::to_ascii_lowercase) {
        let starts_tile = matches!(previous, b' ' | b'/');
        match byte {
            b' ' if !starts_tile => {}
            b'/' if !starts_tile => {
                grid.columns = if rows == 1 { grid.cells } else { grid.columns };
                (grid.cells == rows * grid.columns).then_some(())?;
                rows += 1;
            }
            b'u' if is_spaced && previous == b'q' && q == QFace::Qu => {}
            _ if is_spaced && !starts_tile => return None,
            b'_' | b'a'..=b'z' => {
                *grid.symbols.get_mut(usize::from(grid.cells))? =
                    if byte == b'_' { UNUSABLE } else { symbol(byte)? };
                grid.cells += 1;
            }
            _ => return None,
        }
        previous = byte;
    }
    if rows == 1 {
        (grid.columns, rows) = (grid.cells.isqrt(), grid.cells.isqrt());
    }
    // Narrower rows could be a column of two-letter tiles.
    (grid.columns >= 3 && grid.cells == rows * grid.columns).then_some(grid)
}
