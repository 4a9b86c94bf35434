//! The user says which word lists to read, and how.

use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::text::Column;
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
    pub accents: Accents,
    pub keep_names: Option<bool>,
    pub column: Option<Column>,
    pub has_header: Option<bool>,
    pub encoding: Option<&'static Encoding>,
}
