//! Finds the scripts in folders.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::text::paths::to_text;

/// Gives files as they are named, and for a folder the `.wg` files in and below it, sorted.
pub(in crate::cli) fn scripts_in(paths: &[PathBuf], excluded: &[Pattern]) -> Result<Vec<PathBuf>> {
    let each = |path: &PathBuf| if path.is_dir() { search(path) } else { Ok(vec![path.clone()]) };
    let mut scripts = paths.iter().map(each).collect::<Result<Vec<_>>>()?.concat();
    scripts.retain(|script| !excluded.iter().any(|pattern| is_excluded(script, pattern)));
    if scripts.is_empty() {
        return Err(Error::file("`--exclude` leaves no file"));
    }
    Ok(scripts)
}

/// The pattern may match any run of the path's parts, such as the file's name or a folder's.
fn is_excluded(script: &Path, pattern: &Pattern) -> bool {
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    script.ancestors().any(|path| {
        let parts: Vec<_> = path.iter().collect();
        (0..parts.len()).any(|first| {
            pattern.matches_with(&to_text(PathBuf::from_iter(&parts[first..])), options)
        })
    })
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
