//! A guest has a name and a secret, and the table remembers which of their moves it has taken.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::error::{Error, Result};
use crate::game_basics::player_name;
use crate::text::escape::is_harmful;
use crate::words::screening::slurs;

const MOST_CHARACTERS: usize = 24;

/// Each loading of the page numbers its moves anew, and so many loadings are remembered.
const REMEMBERED_PAGES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Secret(pub u128);

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        secret.to_string()
    }
}

impl TryFrom<String> for Secret {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Guest {
    pub name: String,
    pub(super) seat: Secret,
    pub(super) receipts: Receipts,
    #[serde(skip)]
    pub presence: Presence,
    /// The guest would begin the next round without the owner.
    #[serde(skip)]
    pub(super) is_ready: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Presence {
    #[default]
    Here,
    AwaySince(Duration),
}

impl Presence {
    pub fn time_away(self, now: Duration) -> Duration {
        if let Self::AwaySince(left) = self { now.saturating_sub(left) } else { Duration::ZERO }
    }

    pub(super) fn note(&mut self, is_here: bool, now: Duration) {
        if is_here != (*self == Self::Here) {
            *self = if is_here { Self::Here } else { Self::AwaySince(now) };
        }
    }
}

/// A receipt answers the move of this number from this page.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub page: u32,
    pub number: u32,
    pub reply: Value,
    pub refusal: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Receipts(VecDeque<Receipt>);

impl Receipts {
    /// Gives nothing for a move that is new. Only a page's last move still has its reply.
    pub fn find(&self, page: u32, number: u32) -> Option<Receipt> {
        let last = self.0.iter().find(|last| last.page == page && last.number >= number)?;
        let earlier = Receipt { page, number, reply: Value::Null, refusal: None };
        Some(if last.number == number { last.clone() } else { earlier })
    }

    pub fn add(&mut self, receipt: Receipt) {
        self.0.retain(|known| known.page != receipt.page);
        self.0.push_front(receipt);
        self.0.truncate(REMEMBERED_PAGES);
    }
}

/// A guest's name is shown to everyone, and nobody has read it first.
pub(super) fn checked_name(typed: &str) -> Result<String> {
    let name = player_name::checked(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    let name = name.ok().filter(|name| name.chars().count() <= MOST_CHARACTERS);
    let Some(name) = name.filter(|name| name.trim().width() > 0 && !name.contains(is_harmful))
    else {
        return Err(Error::rule(format!("a name has 1 to {MOST_CHARACTERS} visible characters")));
    };
    // Only the whole name is compared, since a part of a real one may be in the list.
    let lower = name.to_lowercase();
    if slurs().any(|slur| slur == lower) {
        return Err(Error::rule("please choose another name"));
    }
    Ok(name)
}
