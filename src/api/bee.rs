//! Spelling Bee.

use std::fmt;
use std::str::FromStr;

use super::{Answer, WordList};
use crate::bee;
use crate::error::Error;
use crate::words::{Accents, Puzzle};

/// A Spelling Bee: seven different letters, the center first. Accents are folded, as in the lists.
///
/// ```
/// use wordgames::{Hive, WordList};
///
/// let hive: Hive = "l y c é n t x".parse()?;
/// assert_eq!(hive.to_string(), "LYCENTX");
/// assert_eq!(hive.solve(&WordList::standard())[0].word, "cell");
/// assert!(hive.is_pangram("Excellently"));
/// assert!("LYCENTL".parse::<Hive>().unwrap_err().to_string().contains("more than once"));
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hive(bee::Hive);

impl Hive {
    /// Every answer, in alphabetical order.
    pub fn solve(&self, list: &WordList) -> Vec<Answer> {
        let words = bee::solve(&self.0, &list.0.list()).into_iter();
        words.map(|word| Answer { points: self.0.points(&word), word }).collect()
    }

    /// Whether the word has all seven letters and no others, be it in a list or not.
    pub fn is_pangram(&self, word: &str) -> bool {
        let word = Accents::Fold.spell(word);
        self.0.fits(&word) && self.0.is_pangram(&word)
    }
}

impl FromStr for Hive {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        bee::Hive::parse_any_letters(&Accents::Fold.spell(letters)).map(Self)
    }
}

impl fmt::Display for Hive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
