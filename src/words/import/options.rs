//! What the user says of word list files.

use encoding_rs::Encoding;

use crate::text::Column;
use crate::words::Accents;

/// Whatever is None is worked out from each file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportOptions {
    pub accents: Accents,
    pub keep_names: Option<bool>,
    pub column: Option<Column>,
    pub has_header: Option<bool>,
    pub encoding: Option<&'static Encoding>,
}
