//! Finds where the platform keeps a user's settings and state. There may be no such place.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// It holds the history of lines and the record of games.
pub(crate) fn state() -> Option<PathBuf> {
    let strategy = etcetera::choose_base_strategy().ok()?;
    Some(strategy.state_dir().unwrap_or_else(|| strategy.data_dir()).join("wordgames"))
}

pub(crate) fn init_script() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("wordgames").join("init.wg"))
}

/// Makes a folder, and those above it that are missing, for its owner's eyes only.
pub(crate) fn create_private(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    builder.recursive(true).create(folder)?;
    missing.into_iter().filter_map(Path::parent).for_each(sync);
    Ok(())
}

/// Puts a folder's names on disk. Windows and some file systems cannot, and nothing more can be
/// done there.
pub(super) fn sync(folder: &Path) {
    let _ = std::fs::File::open(folder).and_then(|folder| super::draft::sync(&folder));
}
