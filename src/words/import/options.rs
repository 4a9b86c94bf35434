//! The user says which word lists to read, and how.

use std::path::PathBuf;

use crate::text::{Column, ReadOptions};
use crate::words::{Accents, Builtin};

/// A dictionary is made of one or more sources. A file's `name` is as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListSource {
    Builtin(Builtin),
    File { name: String, path: PathBuf },
}

impl ListSource {
    pub fn name(&self) -> &str {
        match self {
            Self::Builtin(list) => list.name(),
            Self::File { name, .. } => name,
        }
    }
}

/// Whatever is None is worked out from each file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportOptions {
    pub accents: Option<Accents>,
    pub keep_names: Option<bool>,
    pub column: Option<Column>,
    pub has_header: Option<bool>,
    pub reading: ReadOptions,
    pub definitions: Option<Column>,
    /// If this is set, a hunspell dictionary's affixes are not applied.
    pub only_stems: bool,
    /// A stored game has to open, so a file that can be read in two ways is then read in the first.
    pub is_for_stored_game: bool,
}
