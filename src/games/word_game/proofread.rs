//! `proofread` tells whether a puzzle is fit to hand out, and `generate` can be told to see to that.

use super::batch;
use super::engine::{Answers, Puzzle};
use crate::render::Sheet;
use crate::shell::prelude::*;
use crate::words::screening::{adult_words, rude_words, slurs};
use crate::words::{Dictionary, is_letter};

pub(crate) const SUMMARY: &str = "Tells which slurs and rude words the puzzle can spell, and which answers are adult or undefined.";

pub(crate) const FAMILY: Opt<bool> = Opt::new(
    "family",
    "no obscene or sexual word can be spelled, and no answer is adult; true by default with `common`",
);
pub(crate) const NEVER: Opt<Word> =
    Opt::new("never", "more words that it must not be able to spell").shown_as("LIST");

pub(crate) const IN_BATCH: Opt<bool> =
    Opt::new("proofread", "adds the fields of `proofread` as columns").only_for(Need {
        what: "a call with `out=`",
        is_met: |args, _| args.option(&batch::OUT).is_some(),
    });
pub(crate) const COLUMNS: &str = ",slurs,rude,adult,undefined,clean";

results! {
    pub(crate) struct Proofreading {
        slurs: Vec<&'static str>,
        rude: Vec<&'static str>,
        adult: Vec<String>,
        undefined: Vec<String> as NotReplayed,
        /// An answer without a definition does not make a puzzle unfit.
        clean: bool,
    }
}

pub(crate) fn is_for_family(args: &Args, dictionary: &Dictionary) -> bool {
    args.option(&FAMILY).unwrap_or(dictionary.is_for_children())
}

/// Gives the words of an option, as the list spells them.
pub(crate) fn listed_words(typed: Option<Word>, dictionary: &Dictionary) -> Result<Vec<String>> {
    let typed = typed.unwrap_or_default();
    let spelled =
        |piece: &str| match dictionary.accents().spell(piece) {
            word if !word.is_empty() && word.chars().all(is_letter) => Ok(word),
            _ => Err(typed
                .blame(Error::usage(format!("{} is not a word of letters alone", quote(piece))))),
        };
    typed.pieces().map(spelled).collect()
}

/// A puzzle spells a word if that would be a legal guess, were it in the list.
fn spelled_by(
    puzzle: &dyn Puzzle,
    words: impl Iterator<Item = &'static str>,
) -> Result<Vec<&'static str>> {
    let mut spelled = Vec::new();
    for word in words {
        spelled.extend(puzzle.refusal(word)?.is_none().then_some(word));
    }
    spelled.sort_unstable();
    Ok(spelled)
}

pub(crate) fn slur_flaw(puzzle: &dyn Puzzle) -> Result<Option<&'static str>> {
    Ok((!spelled_by(puzzle, slurs())?.is_empty()).then_some(Sheet::SPELLS_SLUR))
}

impl Proofreading {
    pub fn of(puzzle: &dyn Puzzle, answers: &Answers, dictionary: &Dictionary) -> Result<Self> {
        let (slurs, rude) = (spelled_by(puzzle, slurs())?, spelled_by(puzzle, rude_words())?);
        let for_adults = spelled_by(puzzle, adult_words())?;
        let those = |is_listed: &dyn Fn(&str) -> bool| -> Vec<_> {
            answers.words().filter(|word| is_listed(word)).map(String::from).collect()
        };
        let adult = those(&|word| for_adults.contains(&word));
        let undefined = those(&|word| dictionary.senses(word).is_empty());
        let clean = slurs.is_empty() && rude.is_empty() && adult.is_empty();
        Ok(Self { slurs, rude, adult, undefined, clean })
    }

    /// Any of these may be an answer, which has then been given away.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let answers = self.adult.iter().chain(&self.undefined).map(String::as_str);
        self.slurs.iter().chain(&self.rude).copied().chain(answers)
    }

    fn lists(&self) -> [String; 4] {
        [self.slurs.join(" "), self.rude.join(" "), self.adult.join(" "), self.undefined.join(" ")]
    }

    /// Gives the cells under [`COLUMNS`], each after a comma.
    pub fn cells(&self) -> String {
        format!(",{},{}", self.lists().join(","), self.clean)
    }

    pub fn draw(&self, out: &mut Screen) {
        let labels = ["Slurs: ", "Rude words: ", "Adult answers: ", "Without a definition: "];
        for (label, words) in labels.into_iter().zip(self.lists()).filter(|row| !row.1.is_empty()) {
            out.put(Style::Faint, label).hanging(Style::Plain, label.len(), words);
        }
        match self.clean {
            true => {
                out.say(Style::Good, "It spells no slur or rude word, and has no adult answer.")
            }
            false => out.say(
                Style::Marked,
                "It is not fit for children. `generate family=true` makes one that is.",
            ),
        }
    }
}
