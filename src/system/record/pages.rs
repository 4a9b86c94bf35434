//! Reads rows straight from the pages of an SQLite file, as <https://sqlite.org/fileformat.html>
//! lays them out. SQLite itself gives up on all the rows that lie behind one damaged page.

use rusqlite::types::Value;

const USUAL_PAGE_SIZE: usize = 4096;
const TABLE_LEAF: u8 = 13;
const LEAF_HEADER: usize = 8;

/// Gives the id and the cells of each row, of whichever table.
pub(super) fn rows(file: &[u8]) -> Vec<(i64, Vec<Value>)> {
    let stated = number(file, 16, 2).filter(|size| size.is_power_of_two() && *size >= 512);
    // The header may be what is damaged.
    let sizes = stated.into_iter().chain([USUAL_PAGE_SIZE]);
    sizes.map(|size| Pages { file, size }.rows()).max_by_key(Vec::len).unwrap_or_default()
}

struct Pages<'a> {
    file: &'a [u8],
    size: usize,
}

impl Pages<'_> {
    fn rows(&self) -> Vec<(i64, Vec<Value>)> {
        // The first page holds the schema.
        let leaves = self.file.chunks(self.size).skip(1).filter(|page| page[0] == TABLE_LEAF);
        let rows_of = |page| {
            let cells = 0..number(page, 3, 2).unwrap_or(0);
            let starts = cells.filter_map(move |cell| number(page, LEAF_HEADER + 2 * cell, 2));
            starts.filter_map(move |start| self.row(page.get(start..)?))
        };
        leaves.flat_map(rows_of).collect()
    }

    fn row(&self, mut cell: &[u8]) -> Option<(i64, Vec<Value>)> {
        let (length, id) = (varint(&mut cell)?.min(self.file.len()), varint(&mut cell)?);
        let on_page = self.bytes_on_page(length);
        let mut payload = cell.get(..on_page)?.to_vec();
        let mut next = number(cell, on_page, 4);
        while payload.len() < length
            && let Some(page) =
                next.and_then(|next| self.file.chunks_exact(self.size).nth(next.checked_sub(1)?))
        {
            next = number(page, 0, 4);
            payload.extend(&page[4..]);
        }
        Some((id as i64, cells(&payload)?))
    }

    /// The rest of a long row is on a chain of other pages.
    fn bytes_on_page(&self, length: usize) -> usize {
        let (least, most) = ((self.size - 12) * 32 / 255 - 23, self.size - 35);
        if length <= most {
            return length;
        }
        let some = least + (length - least) % (self.size - 4);
        if some <= most { some } else { least }
    }
}

/// A text whose end is lost is cut short, so that the rest of its row is kept.
fn cells(payload: &[u8]) -> Option<Vec<Value>> {
    let (header, mut body) = payload.split_at_checked(varint(&mut &*payload)?)?;
    let (mut types, mut cells) = (header, Vec::new());
    varint(&mut types)?;
    while !types.is_empty() {
        cells.push(match varint(&mut types)? {
            0 => Value::Null,
            kind @ 1..=6 => {
                let bytes = body.split_off(..[1, 2, 3, 4, 6, 8][kind - 1])?;
                let first = i64::from(bytes[0] as i8);
                let append = |all, &byte| all << 8 | i64::from(byte);
                Value::Integer(bytes[1..].iter().fold(first, append))
            }
            kind @ (8 | 9) => Value::Integer(kind as i64 - 8),
            kind @ 12.. => {
                let text = body.split_off(..body.len().min((kind - 12) / 2))?;
                Value::Text(String::from_utf8_lossy(text).into())
            }
            _ => return None,
        });
    }
    Some(cells)
}

fn number(bytes: &[u8], start: usize, length: usize) -> Option<usize> {
    let bytes = bytes.get(start..start + length)?;
    Some(bytes.iter().fold(0, |all, &byte| all << 8 | usize::from(byte)))
}

/// No length or id in a record of games takes more than four bytes.
fn varint(bytes: &mut &[u8]) -> Option<usize> {
    let length = bytes.iter().take(4).position(|&byte| byte < 0x80)? + 1;
    let digits = bytes.split_off(..length)?;
    Some(digits.iter().fold(0, |all, &byte| all << 7 | usize::from(byte & 0x7f)))
}
