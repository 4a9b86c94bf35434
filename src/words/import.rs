//! Makes a dictionary of the text of word list files.

use super::list::MAX_WORD_LETTERS;
use super::{Accents, Dictionary, Origin, WordList};
use crate::error::{Error, Result};
use crate::text;

#[derive(Debug)]
pub(crate) struct Import {
    pub dictionary: Dictionary,
    pub entries: usize,
}

impl Import {
    /// Takes one word a line.
    pub fn of(name: &str, text: &str) -> Result<Self> {
        let spelled = text::lines(text).map(|(_, line)| Accents::Fold.spell(line));
        let words = spelled
            .filter(|word| word.len() <= MAX_WORD_LETTERS && word.chars().all(char::is_alphabetic));
        let lines: String = words.map(|word| word + "\n").collect();
        if lines.is_empty() {
            return Err(Error::file("it has no words").in_file(name, None));
        }
        let list = WordList::from_lines(lines)?;
        let dictionary = Dictionary::new(Origin::Files(vec![name.into()]), Accents::Fold, list);
        Ok(Self { dictionary, entries: text::lines(text).count() })
    }
}
