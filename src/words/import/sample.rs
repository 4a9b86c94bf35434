//! The readers guess at a file's layout from its name and a sample of its lines.

use crate::error::Error;
use crate::phrase::quote;
use crate::text::Column;

/// This many lines are looked at to tell a file's layout.
pub(super) const SAMPLE_LINES: usize = 2000;

pub(super) fn has_extension(name: &str, extension: &str) -> bool {
    name.to_lowercase().trim_end_matches(".gz").ends_with(extension)
}

/// Tells whether more than half of the `items` pass.
pub(super) fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

pub(super) fn no_such_column(column: &Column) -> Error {
    Error::file(format!("there is no column named {}", quote(column.to_string())))
}
