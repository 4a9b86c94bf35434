//! The engine's refusals are put into words here. Replays expect the causes word for word.

use super::engine::{
    Condition, Grader, HiveError, NearMiss, Obstacle, OrderError, Requirement, RoundError,
};
use crate::error::Error;
use crate::phrase::{quote, series};
use crate::words::{Accents, Dictionary, capital, capitals};

impl From<HiveError> for Error {
    fn from(error: HiveError) -> Self {
        const SEVEN: &str = "a puzzle has exactly seven letters";
        match error {
            HiveError::FarTooLong(text) => {
                Self::rule(format!("{SEVEN}, but {} is far longer", quote(text)))
            }
            HiveError::NotSevenLetters(typed) => {
                let letters = typed.len();
                Self::rule(format!("{SEVEN}, but {} has {letters}", quote(capitals(typed))))
            }
            HiveError::RepeatedLetter { letter, typed } => {
                let typed = quote(capitals(typed));
                Self::rule(format!("`{}` appears more than once in {typed}", capital(letter)))
            }
            HiveError::BadLetter(error) => error.into(),
        }
    }
}

impl From<RoundError> for Error {
    fn from(error: RoundError) -> Self {
        match error {
            RoundError::NoPuzzle => Self::rule("there is no Spelling Bee puzzle yet")
                .with_help("`puzzle LETTERS` sets one, and `new bee` makes one"),
            RoundError::AnswersDoNotFit { hive, words } => {
                const NAMED: usize = 10;
                let more = (words.len() > NAMED).then(|| format!("{} more", words.len() - NAMED));
                let named = series(words.iter().take(NAMED).map(quote).chain(more), "and");
                Self::rule(format!("the answers have {named}, which the hive {hive} cannot make"))
            }
            RoundError::TooManyPlayers { most } => {
                Self::limit(format!("a hive has the limit of {most} players"))
            }
            RoundError::NoAnswers => Self::rule("the puzzle has no answers"),
        }
    }
}

/// An unmet order names letters and hives to type, so they must read back with the list's accents.
pub(super) fn unmet_order(accents: Accents, error: OrderError) -> Error {
    let OrderError::Unmet { obstacle, near_misses } = error else {
        return Error::rule(
            "no hive has a pangram: no word in the list has exactly seven different letters",
        );
    };
    let notes = near_misses.iter().map(|NearMiss { condition, hive, amount }| {
        let (option, hive) = (as_option(condition, accents), hive.written(accents));
        format!("the nearest to {option} is `{hive}`, with {amount}")
    });
    notes.fold(Error::rule(cause(&obstacle, accents)), Error::with_note)
}

pub(super) const NO_GRADES: &str = "only a built-in list has difficulties, since it is not known which words of another are everyday ones";

/// Gives the grader to an option that cannot do without grades.
pub(super) fn grader(dictionary: &Dictionary) -> Result<Grader, Error> {
    Grader::of(dictionary).ok_or_else(|| {
        Error::usage(NO_GRADES)
            .with_help("`load dictionary standard`, with `allow` and `ban`, can be graded")
    })
}

fn cause(obstacle: &Obstacle, accents: Accents) -> String {
    let named = |Requirement { condition, is_default }: &Requirement| {
        let default = if *is_default { "the default " } else { "" };
        format!("{default}{}", as_option(condition, accents))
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

fn as_option(condition: &Condition, accents: Accents) -> String {
    let written = |letters: &[char]| accents.capitals(letters.iter().copied());
    match condition {
        Condition::Words(bounds) => format!("`words={bounds}`"),
        Condition::Score(bounds) => format!("`score={bounds}`"),
        Condition::Pangrams(bounds) => format!("`pangrams={bounds}`"),
        Condition::With(letters) => format!("`with={}`", written(letters)),
        Condition::Without(letters) => format!("`without={}`", written(letters)),
        Condition::Avoid(_) => "`avoid=`".into(),
        Condition::Overlap(most, _) => format!("`overlap={most}`"),
        Condition::Center(letter) => format!("`center={}`", accents.capital(*letter)),
        Condition::Difficulty(bounds, _) => format!("`difficulty={bounds}`"),
        Condition::EverydayPangram(_) => "`everyday=true`".into(),
        Condition::NoSlur => "the rule against slurs".into(),
        Condition::Family => "`family=true`".into(),
        Condition::Never(_) => "`never=`".into(),
        Condition::Bingo(wanted) => format!("`bingo={wanted}`"),
    }
}
