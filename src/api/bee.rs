//! A hive can be parsed, solved and scored here.

use std::fmt;
use std::str::FromStr;

use super::{Answer, WordList};
use crate::error::Error;
use crate::games::bee::engine;
use crate::games::word_game::engine::Puzzle;
use crate::words::Accents;

/// A hive has seven different letters, the center first. Accents are folded, as in the lists.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hive(engine::Hive);

impl Hive {
    /// Makes a hive whose outer letters go clockwise from the top. Case and accents do not matter.
    ///
    /// ```
    /// use wordgames::Hive;
    ///
    /// let hive = Hive::new('L', ['y', 'c', 'é', 'n', 't', 'x'])?;
    /// assert_eq!((hive.center(), hive.outer()), ('l', ['y', 'c', 'e', 'n', 't', 'x']));
    /// assert_eq!((hive.points("excellently"), hive.points("next")), (Some(18), None));
    /// assert!(Hive::new('l', ['y', 'c', 'e', 'n', 't', ' ']).is_err());
    /// # Ok::<(), wordgames::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// One of the seven is not a letter, or comes twice.
    pub fn new(center: char, outer: [char; 6]) -> Result<Self, Error> {
        let letters: String = std::iter::once(center).chain(outer).collect();
        Ok(Self(engine::Hive::new(Accents::Fold.spell(&letters).chars().collect())?))
    }

    /// Gives the letter that every answer has, in lower case.
    pub fn center(&self) -> char {
        self.0.center()
    }

    /// Gives the six outer letters, in lower case.
    pub fn outer(&self) -> [char; 6] {
        let [_, outer @ ..] = self.0.letters();
        outer
    }

    /// Scores a word, be it in a list or not. Gives nothing if it cannot be played in this hive.
    pub fn points(&self, word: &str) -> Option<u32> {
        self.0.points_now(&Accents::Fold.spell(word))
    }

    /// Lists every answer, in alphabetical order.
    pub fn solve(&self, list: &WordList) -> Vec<Answer> {
        let words = engine::solve(&self.0, &list.0.list()).into_iter();
        words.map(|word| Answer { points: self.0.points(&word), word }).collect()
    }

    /// Tells whether the word has all seven letters and no others, be it in a list or not.
    pub fn is_pangram(&self, word: &str) -> bool {
        let word = Accents::Fold.spell(word);
        self.0.fits(&word) && self.0.is_pangram(&word)
    }
}

impl FromStr for Hive {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        let letters = Accents::Fold.spell(&engine::Hive::center_first(letters));
        Ok(Self(engine::Hive::parse_any_letters(&letters)?))
    }
}

impl fmt::Display for Hive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
