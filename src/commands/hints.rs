//! `hint clue` and `hint reveal`, for both word games.

use super::View;
use super::prelude::*;
use super::word_games::Answers;
use crate::words::{Clues, capitals, clue};

pub(super) const KINDS: [&str; 2] = ["clue", "reveal"];
pub(super) const ARGUMENTS: &str = "[clue|reveal]";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    Clue,
    Reveal,
}

impl Hint {
    /// None for a bare `hint`.
    pub fn asked(args: &Args) -> Result<Option<Self>> {
        let choice = args.first().map(|arg| arg.choice("a hint", &KINDS)).transpose()?;
        Ok(choice.map(|choice| if choice == "clue" { Self::Clue } else { Self::Reveal }))
    }

    /// The fields about the word are null if none is left.
    pub fn give(self, view: &mut View, clues: &mut Clues, unfound: &Answers) -> Record {
        let words: Vec<_> = unfound.words().cloned().collect();
        let word = if self == Self::Clue { clues.next(&words) } else { clues.reveal(&words) };
        let (meaning, first) =
            (word.and_then(clue), word.map(|word| capitals(word.chars().take(1))));
        let length = word.map(|word| word.chars().count());
        view.draw(|out| {
            let (Some(word), Some(first), Some(length)) = (word, &first, length) else {
                return out.say(Style::Good, "There is nothing left to find.");
            };
            match self {
                Self::Clue => out.put(Style::Strong, first).line(
                    Style::Plain,
                    format!("{}  ({})", " _".repeat(length - 1), count(length, "letter")),
                ),
                Self::Reveal => out.line(Style::Strong, word),
            }
            out.say(
                Style::Plain,
                meaning.as_deref().unwrap_or("There is no definition of this one."),
            );
        });
        let result =
            record! { remaining: words.len(), clue: meaning, first: first, length: length };
        if self == Self::Reveal { result.with("word", word) } else { result }
    }
}
