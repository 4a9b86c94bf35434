//! Word lists and answers.

use std::path::Path;

use crate::error::Error;
use crate::text::paths;
use crate::words::{self, Builtin, Dictionary, ImportOptions, ListSource};

/// The words that count. Clones are cheap, and share the indexes that the solvers build.
///
/// ```
/// use wordgames::WordList;
///
/// assert!(WordList::large().contains("XYLYL"));
/// assert!(!WordList::standard().contains("xylyl"));
/// ```
#[derive(Clone, Debug)]
pub struct WordList(pub(super) Dictionary);

impl WordList {
    /// The built-in list of everyday words.
    pub fn common() -> Self {
        Self(Dictionary::builtin(Builtin::Common))
    }

    /// The built-in list for most play.
    pub fn standard() -> Self {
        Self(Dictionary::builtin(Builtin::Standard))
    }

    /// The built-in list for experts.
    pub fn large() -> Self {
        Self(Dictionary::builtin(Builtin::Large))
    }

    /// Reads a file as `load dictionary` does, in any layout and encoding that it takes.
    ///
    /// ```
    /// use wordgames::{ErrorKind, WordList};
    ///
    /// assert!(WordList::from_file("data/common.txt")?.contains("cell"));
    /// assert_eq!(WordList::from_file("nowhere.txt").unwrap_err().kind(), ErrorKind::File);
    /// # Ok::<(), wordgames::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file cannot be read, is not text, has no words, or is past a limit.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref().to_owned();
        let file = ListSource::File { name: paths::to_text(&path), path };
        Ok(Self(
            words::import(vec![file], ImportOptions::default(), &crate::system::environment())?.0,
        ))
    }

    /// Case and accents do not matter.
    pub fn contains(&self, word: &str) -> bool {
        self.0.list().contains(&self.0.accents().spell(word))
    }
}

/// A word on a board or in a hive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// In lower case.
    pub word: String,
    /// With any bonus.
    pub points: u32,
}
