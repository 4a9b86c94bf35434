//! This shortcut turns a line of a batch file into a grid, for the plainest ways to write a board.

use super::kernel::{Grid, MAX_CELLS, UNUSABLE};
use crate::games::boggle::engine::QFace;

/// Gives nothing if the line needs the full parser. `symbol` looks up a lower-case letter.
pub(super) fn parse(line: &str, q: QFace, symbol: impl Fn(u8) -> Option<u8>) -> Option<Grid> {
    let line = line.as_bytes();
    let is_spaced = line.contains(&b' ');
    let mut grid = Grid { columns: 0, cells: 0, symbols: [UNUSABLE; MAX_CELLS] };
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
