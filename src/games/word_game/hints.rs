//! `hint clue`, `hint more` and `hint reveal` help with one word at a time.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use super::engine::{Answers, Hints, WordFilter, second_clue};
use crate::game_basics::shown::Shown;
use crate::shell::prelude::*;
use crate::words::{Accents, Dictionary, is_letter};

pub(crate) const START: Arg<Option<Word>> = Arg::new("START");

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Hint {
    Clue,
    More,
    Reveal,
}

impl Choice for Hint {}

results! {
    /// The fields about the word are null if none is left.
    pub(crate) struct WordHint {
        remaining: usize,
        clue: Option<String> as NotReplayed,
        /// These letters have been given so far.
        first: Option<String>,
        length: Option<usize>,
        word: Option<Option<String>> as Optional,
    }
}

pub(crate) struct HintRequest {
    hint: Hint,
    wanted: WordFilter,
    dictionary: Arc<Dictionary>,
}

impl HintRequest {
    pub fn new(cx: &Context, args: &Args, hint: Hint) -> Result<Self> {
        let wanted = match args.get(&START)? {
            None => WordFilter::default(),
            Some(start) if hint == Hint::More => {
                let error = Error::usage("`hint more` stays with the word of the last clue");
                return Err(start.blame(error.with_help("`hint clue START` picks another")));
            }
            Some(start) => {
                start.parse(|text| parse_start(text, cx.session.dictionary.accents()))?
            }
        };
        Ok(Self { hint, wanted, dictionary: cx.session.dictionary.clone() })
    }

    pub fn give(
        &self,
        view: &mut View,
        hints: &mut Hints,
        shown: &mut Shown,
        unfound: &Answers,
    ) -> WordHint {
        let words = unfound.to_words();
        let word = match self.hint {
            Hint::Clue => hints.next(&words, &self.wanted, &self.dictionary),
            Hint::More => hints.more(&words, &self.dictionary),
            Hint::Reveal => hints.reveal(&words, &self.wanted, &self.dictionary),
        };
        shown.add(word.filter(|_| hints.is_revealed));
        let first =
            word.map(|word| self.dictionary.accents().capitals(word.chars().take(hints.letters)));
        let is_second = self.hint == Hint::More && hints.steps == 1;
        let second =
            word.filter(|_| is_second).and_then(|word| second_clue(word, &self.dictionary));
        let clue = second.or_else(|| self.dictionary.clues(word?).into_iter().next());
        view.draw(|out| match word {
            Some(word) => {
                draw_letters(out, word, hints, &self.dictionary);
                out.say(Style::Plain, clue.as_deref().unwrap_or("There is no clue to this one."));
            }
            None if words.is_empty() => out.say(Style::Good, "There is nothing left to find."),
            None => out.say(Style::Plain, none_left(&self.wanted, &self.dictionary)),
        });
        let gives_word = self.hint == Hint::Reveal || word.is_some() && hints.is_revealed;
        WordHint {
            remaining: words.len(),
            clue,
            first,
            length: word.map(|word| word.chars().count()),
            word: gives_word.then(|| word.map(String::from)),
        }
    }
}

fn parse_start(text: &str, accents: Accents) -> Result<WordFilter> {
    let letters = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let (start, digits) = (accents.spell(letters), &text[letters.len()..]);
    let length = digits.parse().ok().filter(|&length| length > 0);
    if text.is_empty() || !start.chars().all(is_letter) || length.is_none() && !digits.is_empty() {
        return Err(Error::usage(format!("{} is not the start of a word", quote(text)))
            .with_help("write first letters, as in `ex`, or letters and a length, as in `g7`"));
    }
    Ok(WordFilter { start, length })
}

fn none_left(WordFilter { start, length }: &WordFilter, dictionary: &Dictionary) -> String {
    let starts = (!start.is_empty())
        .then(|| format!("starts with {}", dictionary.accents().capitals(start.chars())));
    let has = length.map(|length| format!("has {}", count(length, "letter")));
    format!("No word that is left {}.", join(starts.into_iter().chain(has), " and "))
}

fn draw_letters(out: &mut Screen, word: &str, hints: &Hints, dictionary: &Dictionary) {
    if hints.is_revealed {
        return out.line(Style::Strong, dictionary.spellings().shown(word));
    }
    let length = word.chars().count();
    let given = word.chars().take(hints.letters).map(|letter| dictionary.accents().capital(letter));
    let blanks = " _".repeat(length.saturating_sub(hints.letters));
    out.put(Style::Strong, join(given, " "));
    out.line(Style::Plain, format!("{blanks}  ({})", count(length, "letter")));
}
