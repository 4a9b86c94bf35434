//! A run reaches files only through [`Files`], and reaches none if it is handed none.

use std::fmt::Debug;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::work::cancel::Cancel;

pub(crate) type Input = Box<dyn Read + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// An ordinary file has a length in bytes, and can be read twice.
    Ordinary(u64),
    Folder,
    /// A pipe or a device gives its bytes as they come.
    Stream,
}

/// Errors give only the cause, since the caller knows what the user calls the file.
pub(crate) trait Files: Debug + Send + Sync {
    /// Tells what is at the path, if anything is.
    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// Follows every link in the path of something that is there.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    fn home(&self) -> Option<PathBuf>;

    /// Opens a file, or without a path the standard input. `cancel` ends any wait for its bytes.
    fn open(&self, path: Option<&Path>, cancel: &Cancel) -> Result<Input>;

    /// Reads up to `most` bytes from the end of an ordinary file.
    fn last_bytes(&self, path: &Path, most: u64) -> Result<Vec<u8>>;

    /// Lists what lies below `root` by name, and no deeper than `depth` if there is one.
    fn walk(&self, root: &Path, depth: Option<usize>) -> Box<dyn Iterator<Item = PathBuf>>;

    /// Begins the file that is to be at `path`.
    fn draft(&self, path: &Path) -> Result<Box<dyn Draft>>;

    /// Adds all of the bytes to the end of a file, or none of them.
    fn append(&self, path: &Path, bytes: &[u8]) -> Result<()>;
}

/// A draft takes the place of its file only once it is whole, and otherwise leaves no trace.
pub(crate) trait Draft {
    fn write(&mut self, bytes: &[u8]) -> Result<()>;

    /// After this the file outlasts a power cut.
    fn commit(self: Box<Self>) -> Result<()>;
}
