//! Finds the scripts in folders.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::paths::to_text;

/// Files as they are named, and for a folder the `.wg` files in and below it, sorted.
pub(in crate::cli) fn scripts_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let each = |path: &PathBuf| if path.is_dir() { search(path) } else { Ok(vec![path.clone()]) };
    Ok(paths.iter().map(each).collect::<Result<Vec<_>>>()?.concat())
}

fn search(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    let mut scripts = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| {
            let place = to_text(error.path().unwrap_or(folder));
            let cause = error.io_error().map_or_else(|| Error::file(error.to_string()), Error::io);
            cause.within(format_args!("cannot read {place}"))
        })?;
        let ending = entry.path().extension().unwrap_or_default();
        if ending.eq_ignore_ascii_case("wg") && !entry.file_type().is_dir() {
            scripts.push(entry.into_path());
        }
    }
    if scripts.is_empty() {
        return Err(Error::file(format!("there is no .wg file in {}", to_text(folder))));
    }
    Ok(scripts)
}
