//! Both word games take their moves from a hosted table, and describe words to its pages, in this way.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::engine::{Hints, Ruling, second_clue};
use super::guesses::explain;
use crate::error::{Error, Result};
use crate::play::Seat;
use crate::play::table::{Outcome, Viewer};
use crate::words::screening::is_rude_or_adult;
use crate::words::{Dictionary, is_letter};

/// `web/page/views/types.js` has the same moves.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum WordMove {
    Guess { word: OneWord },
    Define { word: OneWord },
    Allow { word: OneWord },
    Clue,
    More,
    Hints,
    GiveUp,
    Start,
    Pause,
    Overtime,
}

/// A move holds one word, so that no message can try a whole list.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct OneWord(pub String);

impl TryFrom<String> for OneWord {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_word = !text.is_empty() && text.chars().all(is_letter);
        is_word.then_some(Self(text)).ok_or("a word is letters alone")
    }
}

pub(crate) fn not_on_offer() -> Error {
    Error::rule("that move is not on offer now")
}

pub(crate) fn seat_of(viewer: &Viewer) -> Result<&Seat> {
    viewer.seat.as_ref().ok_or_else(|| Error::rule("you have not joined the table"))
}

/// A page fills in the fields that are left out, and asks for a meaning when it needs one.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PageWord<'a> {
    pub letters: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spelling: Option<&'a str>,
    pub points: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_marked: bool,
    /// The word counts like any other, but stays off the big screen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_for_adults: bool,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub note: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub finder: &'a str,
}

impl<'a> PageWord<'a> {
    pub fn new(letters: &'a str, points: u32, dictionary: &'a Dictionary) -> Self {
        let (spelling, is_for_adults) =
            (dictionary.spellings().of(letters), is_rude_or_adult(letters));
        Self { letters, points, spelling, is_for_adults, ..Self::default() }
    }
}

/// `praise` is what to say if the word was accepted, and whether it is a feat.
pub(crate) fn ruling_reply(
    word: &str,
    ruling: Ruling,
    (praise, is_feat): (String, bool),
    dictionary: &Dictionary,
) -> Value {
    let (kind, points, remark) = match ruling {
        Ruling::Accepted { points } => ("accepted", points, praise),
        Ruling::Bonus => ("bonus", 0, "real, but not counted".into()),
        Ruling::Refused(refusal) => (refusal.into(), 0, explain(refusal, dictionary.accents())),
    };
    let (word, is_feat) = (dictionary.spellings().shown(word), is_feat && kind == "accepted");
    json!({ "kind": kind, "word": word, "points": points, "remark": remark, "isFeat": is_feat })
}

/// A definition names the word's relatives, which may be answers too, but a clue blanks them out.
pub(crate) fn meaning(word: &str, is_over: bool, dictionary: &Dictionary) -> Outcome {
    let clue = dictionary.clues(word).into_iter().next().filter(|_| !is_over);
    let meaning = clue.or_else(|| dictionary.brief_definition(word));
    Outcome::Told(meaning.filter(|_| dictionary.list().contains(word)).unwrap_or_default().into())
}

/// Gives the last clue as far as it has been asked for, while its word is still to find.
pub(crate) fn clue_view(
    hints: &Hints,
    is_unfound: impl Fn(&str) -> bool,
    dictionary: &Dictionary,
) -> Option<Value> {
    let word = hints.last.as_deref().filter(|word| is_unfound(word))?;
    let given = if hints.is_revealed { usize::MAX } else { hints.letters };
    let second = second_clue(word, dictionary).filter(|_| hints.steps > 0);
    let meanings = Vec::from_iter(dictionary.clues(word).into_iter().take(1).chain(second));
    let first = String::from_iter(word.chars().take(given));
    Some(json!({ "first": first, "length": word.chars().count(), "meanings": meanings }))
}
