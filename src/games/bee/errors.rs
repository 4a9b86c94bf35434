//! The engine's refusals in words, with advice. Replays expect the causes word for word.

use super::engine::{BeeError, Condition, Grader, NearMiss, Obstacle, Requirement};
use crate::error::Error;
use crate::games::word_game::save::unplayable;
use crate::phrase::{quote, series};
use crate::words::{Accents, Dictionary, capital, capitals};

impl From<BeeError> for Error {
    fn from(error: BeeError) -> Self {
        const SEVEN: &str = "a puzzle has exactly seven letters";
        match error {
            BeeError::NoPuzzle => Self::rule("there is no Spelling Bee puzzle yet")
                .with_help("`puzzle LETTERS` sets one, and `new bee` makes one"),
            BeeError::FarTooLong(text) => {
                Self::rule(format!("{SEVEN}, but {} is far longer", quote(text)))
            }
            BeeError::NotSevenLetters(typed) => {
                let letters = typed.len();
                Self::rule(format!("{SEVEN}, but {} has {letters}", quote(capitals(typed))))
            }
            BeeError::RepeatedLetter { letter, typed } => {
                let typed = quote(capitals(typed));
                Self::rule(format!("`{}` appears more than once in {typed}", capital(letter)))
            }
            BeeError::BadLetter(error) => error.into(),
            BeeError::UnplayableWord(word) => unplayable(&word),
            BeeError::AnswersDoNotFit { hive, words } => {
                const NAMED: usize = 10;
                let more = (words.len() > NAMED).then(|| format!("{} more", words.len() - NAMED));
                let named = series(words.iter().take(NAMED).map(quote).chain(more), "and");
                Self::rule(format!("the answers have {named}, which the hive {hive} cannot make"))
            }
            BeeError::NoAnswers => Self::rule("the puzzle has no answers"),
            BeeError::NoPangrams => Self::rule(
                "no hive has a pangram: no word in the list has exactly seven different letters",
            ),
            unmet @ BeeError::UnmetOrder { .. } => in_capitals_of(Accents::default(), unmet),
        }
    }
}

/// An unmet order names letters and hives to type, so they must read back with the list's accents.
pub(super) fn in_capitals_of(accents: Accents, error: BeeError) -> Error {
    let BeeError::UnmetOrder { obstacle, near_misses } = error else { return error.into() };
    let notes = near_misses.iter().map(|miss| near_miss(miss, accents));
    notes.fold(Error::rule(cause(&obstacle, accents)), Error::with_note)
}

pub(super) const NO_GRADES: &str = "only a built-in list has difficulties, since it is not known which words of another are everyday ones";

/// For an option that cannot do without grades.
pub(super) fn grader(dictionary: &Dictionary) -> Result<Grader, Error> {
    Grader::of(dictionary).ok_or_else(|| {
        Error::usage(NO_GRADES)
            .with_help("`load dictionary standard`, with `allow` and `ban`, can be graded")
    })
}

fn cause(obstacle: &Obstacle, accents: Accents) -> String {
    let named = |Requirement { condition, is_default }: &Requirement| {
        format!(
            "{}{}",
            if *is_default { "the default " } else { "" },
            as_option(condition, accents)
        )
    };
    let listed = |all: &[Requirement], conjunction| series(all.iter().map(named), conjunction);
    match obstacle {
        Obstacle::Impossible(each) => format!("no hive meets {}", listed(each, "or")),
        Obstacle::OneTooMany(any) => {
            format!("no hive meets the order; it would without {}", listed(any, "or"))
        }
        Obstacle::AllTogether(all) => format!("no hive meets all of {}", listed(all, "and")),
    }
}

fn near_miss(NearMiss { condition, hive, amount }: &NearMiss, accents: Accents) -> String {
    let hive = hive.written(accents);
    format!("the nearest to {} is `{hive}`, with {amount}", as_option(condition, accents))
}

fn as_option(condition: &Condition, accents: Accents) -> String {
    match condition {
        Condition::Words(bounds) => format!("`words={bounds}`"),
        Condition::Score(bounds) => format!("`score={bounds}`"),
        Condition::Pangrams(bounds) => format!("`pangrams={bounds}`"),
        Condition::With(letters) => format!("`with={}`", accents.capitals(letters.iter().copied())),
        Condition::Without(letters) => {
            format!("`without={}`", accents.capitals(letters.iter().copied()))
        }
        Condition::Avoid(_) => "`avoid=`".into(),
        Condition::Overlap(most, _) => format!("`overlap={most}`"),
        Condition::Center(letter) => format!("`center={}`", accents.capital(*letter)),
        Condition::Difficulty(bounds, _) => format!("`difficulty={bounds}`"),
        Condition::EverydayPangram(_) => "`everyday=true`".into(),
        Condition::Bingo(wanted) => format!("`bingo={wanted}`"),
    }
}
