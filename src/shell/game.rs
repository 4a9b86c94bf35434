//! A game hands this much to the shell, and so gets help, undo, saves, a history, `export` and
//! `play`.

use std::fmt::{self, Debug};
use std::ops::Deref;
use std::sync::Arc;

use super::{PrintSpec, Session, StateSpec};
use crate::error::{Error, Result};
use crate::game_basics::bits::Bits;
use crate::game_basics::result_code::ResultCode;
use crate::phrase::{quote, series};
use crate::store::record::GameSummary;
use crate::words::{Builtin, House, Origin};
use crate::work::cancel::Cancel;

pub(crate) struct GameSpec {
    /// The name is typed as it is here, and is the game's key in a save.
    pub name: &'static str,
    pub title: &'static str,
    /// A player types this first, unless it is `play`.
    pub opener: &'static str,
    pub state: StateSpec,
    pub uses_word_list: bool,
    pub has_score_pad: bool,
    /// Gives one line on where the game stands, if it has begun.
    pub summary: fn(&Session, &Cancel) -> Option<String>,
    /// Tells where the game stands in a few words, for the prompt.
    pub label: fn(&Session, &Cancel) -> Option<String>,
    pub print: PrintSpec,
    pub record: RecordSpec,
}

/// The record of games needs this much of a game that has begun.
pub(crate) struct RecordSpec {
    pub summary: fn(&Session, &Cancel) -> Result<GameSummary>,
    /// Gives a line or two on how it went, which give away no answer.
    pub share: fn(&Session, &Cancel) -> Result<String>,
    /// A new window [remembers](GameState::remember) so many of the latest games.
    pub remembered: u32,
    pub code: Option<CodeSpec>,
}

/// A game whose results can be sent writes and reads the body of their codes.
pub(crate) struct CodeSpec {
    pub number: u8,
    /// Gives nothing if the user has no result that another could compare.
    pub write: fn(&Session, &Cancel) -> Result<Option<Bits>>,
    pub compare: fn(&Session, &ResultCode, &Cancel) -> Result<Compared>,
}

/// This is what a code comes to beside the game on the table.
pub(crate) enum Compared {
    /// Each row has a label, the user's figure and the sender's. None gives an answer away.
    SideBySide { count: usize, score: u64, help: Vec<String>, rows: Vec<[String; 3]> },
    /// The code is of the puzzle of this name, which this command sets.
    OtherPuzzle { name: String, command: String },
}

/// An id stands for one of the registered games.
#[derive(Clone, Copy)]
pub(crate) struct GameId(pub(super) &'static GameSpec);

/// A session has a state for each of these games, in this order.
#[derive(Clone, Copy)]
pub(crate) struct Games(pub(super) &'static [GameId]);

impl Games {
    pub fn iter(self) -> impl Iterator<Item = GameId> + Clone {
        self.0.iter().copied()
    }

    pub fn named(self, name: &str) -> Option<GameId> {
        self.iter().find(|game| game.name.eq_ignore_ascii_case(name))
    }

    pub fn names(self) -> Vec<&'static str> {
        self.iter().map(|game| game.name).collect()
    }

    pub fn place_of(self, game: GameId) -> usize {
        self.iter().position(|known| known == game).expect("an id comes from its registry")
    }
}

impl GameId {
    /// Gives a few lines for a chat, which give away no answer and admit to any help. The last is
    /// the result's code, if it has one.
    pub fn share(self, session: &Session, cancel: &Cancel) -> Result<String> {
        if self.uses_word_list && session.dictionary.is_missing() {
            return Err(Error::file("the word list is missing, so the score is not known")
                .with_help("put its file back and open the game again, or use `load dictionary`"));
        }
        let result = (self.record.share)(session, cancel)?;
        let tag = session.tag(self).cloned().unwrap_or_default();
        let mut help: Vec<_> = tag.aids.iter().map(|aid| aid.phrase().to_owned()).collect();
        if tag.daily.is_some() && self.uses_word_list {
            help.extend(self.other_words(session, cancel)?);
        }
        let day = tag.daily.map(|day| format!(" {day}")).unwrap_or_default();
        let late = if tag.is_late() { ", played late" } else { "" };
        let mut lines = vec![format!("wordgames {}{day}{late}", self.title), result];
        lines.extend((!help.is_empty()).then(|| format!("With {}", series(help, "and"))));
        if let Some(code) = &self.record.code
            && let Some(body) = (code.write)(session, cancel)?
        {
            lines.extend(ResultCode::new(code.number, &tag, body).map(|code| code.to_string()));
        }
        Ok(lines.join("\n"))
    }

    /// Tells how the words that count differ from the day's. A file's name is private.
    pub fn other_words(self, session: &Session, cancel: &Cancel) -> Result<Vec<String>> {
        let dictionary = &session.dictionary;
        let mut others = match dictionary.origin() {
            Origin::Builtin(list) if *list == Builtin::default() => vec![],
            Origin::Builtin(list) => vec![format!("the word list {}", quote(list.name()))],
            Origin::Files(..) => vec!["another word list".into()],
        };
        if !dictionary.house().is_empty() {
            let mut plain = session.clone();
            plain.dictionary = Arc::new(dictionary.with_house(House::default())?);
            let points = |session| {
                (self.record.summary)(session, cancel).map(|game| (game.score, game.out_of))
            };
            others.extend((points(session)? != points(&plain)?).then(|| "house words".into()));
        }
        Ok(others)
    }
}

impl Deref for GameId {
    type Target = GameSpec;

    fn deref(&self) -> &GameSpec {
        self.0
    }
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
