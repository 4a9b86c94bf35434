//! Finds the scripts in folders.

use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};

/// Files as they are named, and for a folder the `.wg` files in and below it, sorted.
pub(in crate::cli) fn scripts_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut scripts = Vec::new();
    for path in paths {
        let before = scripts.len();
        if path.is_dir() {
            search(path, &mut scripts)?
        } else {
            scripts.push(path.clone())
        }
        if scripts.len() == before {
            return Err(Error::file(format!("there is no .wg file in {}", path.display())));
        }
    }
    Ok(scripts)
}

fn search(folder: &Path, scripts: &mut Vec<PathBuf>) -> Result<()> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let mut entries = entries
        .map_err(|error| Error::io(&error).within(format!("cannot read {}", folder.display())))?;
    entries.sort_by_key(std::fs::DirEntry::file_name);
    for entry in
        entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
    {
        let path = entry.path();
        // Links to folders are not followed, since they can lead in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, scripts)?;
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wg")) {
            scripts.push(path);
        }
    }
    Ok(())
}
