//! `hint clue` and `hint reveal`.

use strum::{VariantArray, VariantNames};

use super::engine::Answers;
use crate::shell::prelude::*;
use crate::words::{Clues, capitals, clue};

pub(crate) const HINT: Arg<Option<Hint>> = Arg::new("clue|reveal").called("a hint");

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Hint {
    Clue,
    Reveal,
}

impl Choice for Hint {}

results! {
    /// The fields about the word are null if none is left.
    pub(crate) struct WordHint {
        remaining: usize,
        clue: Option<String>,
        first: Option<String>,
        length: Option<usize>,
        word: Option<Option<String>> as Optional,
    }
}

impl Hint {
    pub fn give(self, view: &mut View, clues: &mut Clues, unfound: &Answers) -> WordHint {
        let words = unfound.to_words();
        let word = match self {
            Self::Clue => clues.next(&words),
            Self::Reveal => clues.reveal(&words),
        };
        let meaning = word.and_then(clue);
        view.draw(|out| match word {
            Some(word) => self.draw(out, word, meaning.as_deref()),
            None => out.say(Style::Good, "There is nothing left to find."),
        });
        WordHint {
            remaining: words.len(),
            clue: meaning,
            first: word.map(first_letter),
            length: word.map(|word| word.chars().count()),
            word: (self == Self::Reveal).then(|| word.map(String::from)),
        }
    }

    fn draw(self, out: &mut Screen, word: &str, meaning: Option<&str>) {
        match self {
            Self::Clue => {
                let length = word.chars().count();
                let blanks = format!("{}  ({})", " _".repeat(length - 1), count(length, "letter"));
                out.put(Style::Strong, first_letter(word)).line(Style::Plain, blanks);
            }
            Self::Reveal => out.line(Style::Strong, word),
        }
        out.say(Style::Plain, meaning.unwrap_or("There is no definition of this one."));
    }
}

fn first_letter(word: &str) -> String {
    capitals(word.chars().take(1))
}
