//! Both word games take a word list and give answers.

use std::path::Path;

use crate::error::Error;
use crate::text::paths;
use crate::words::{self, Builtin, Dictionary, ImportOptions, ListSource};

/// A list holds the words that count. Clones are cheap, and share the solvers' indexes.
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
    /// Gives the built-in list of everyday words.
    pub fn common() -> Self {
        Self(Dictionary::builtin(Builtin::Common))
    }

    /// Gives the built-in list for most play.
    pub fn standard() -> Self {
        Self(Dictionary::builtin(Builtin::Standard))
    }

    /// Gives the built-in list for experts.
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
        let environment = crate::system::environment();
        Ok(Self(words::import(vec![file], ImportOptions::default(), &environment)?.0))
    }

    /// Tells whether the list has the word. Case and accents do not matter.
    pub fn contains(&self, word: &str) -> bool {
        self.0.list().contains(&self.0.accents().spell(word))
    }
}

/// An answer is a word on a board or in a hive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// The word is in lower case.
    pub word: String,
    /// The points include any bonus.
    pub points: u32,
}
