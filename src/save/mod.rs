//! The save format: versioned JSON that holds a session, its variables and its definitions.
//!
//! The format has types of its own, in the notations that users type, so that the engines can
//! change without it. A checksum shows up damage and edits, and reading goes through the engines'
//! checks, so not even a file with a right checksum can give an illegal position.

mod autosave;
mod bee;
mod boggle;
mod left;
mod script;
mod seal;
mod words;
mod yahtzee;

use std::path::Path;
use std::sync::Arc;

pub(crate) use autosave::Autosave;
pub(crate) use left::{ClosedAutosaves, files_left_in};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cancel::Cancel;
use crate::chance::Generator;
use crate::error::{Error, Result};
use crate::lang::Scope;
use crate::phrase::quote;
use crate::session::{Game, Session};
use crate::text;
use crate::words::Dictionary;

const FORMAT: &str = "wordgames save";
const VERSION: u64 = 1;

/// How every save that we write begins.
pub(crate) const SIGNATURE: &str = "{\n  \"format\": \"wordgames save\"";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Save {
    format: String,
    version: u64,
    current: Option<String>,
    seed: u64,
    draws: u64,
    words: words::Words,
    boggle: boggle::Boggle,
    bee: bee::Bee,
    yahtzee: Option<yahtzee::Yahtzee>,
    script: script::Script,
    /// Empty until the rest has been written.
    checksum: String,
    #[serde(skip)]
    pub is_as_written: bool,
}

/// How far a saved game had come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    NotBegun,
    Untouched,
    UnderWay,
    Over,
}

pub(crate) struct Restored {
    pub session: Session,
    pub scope: Scope,
    /// About a word list that has moved or changed.
    pub warning: Option<String>,
}

pub(crate) fn write(session: &Session, scope: &Scope) -> String {
    format!("{:#}\n", sealed(session, scope))
}

/// Refuses a save that could not be read again.
pub(crate) fn check_size(save: &str) -> Result<()> {
    if save.len() > text::MAX_FILE_BYTES || text::PartLimit::JSON.check(save).is_err() {
        return Err(Error::limit("the variables and house words pass the limit for a save"));
    }
    Ok(())
}

/// On one line, and without variables or definitions.
pub(crate) fn write_briefly(session: &Session) -> String {
    sealed(session, &Scope::default()).to_string()
}

fn sealed(session: &Session, scope: &Scope) -> Value {
    let save = Save {
        format: FORMAT.into(),
        version: VERSION,
        current: session.current.map(|game| game.name().into()),
        seed: session.generator.seed(),
        draws: session.generator.draws(),
        words: words::Words::of(&session.dictionary),
        boggle: boggle::Boggle::of(&session.boggle),
        bee: bee::Bee::of(session),
        yahtzee: session.yahtzee.as_deref().map(yahtzee::Yahtzee::of),
        script: script::Script::of(scope),
        checksum: String::new(),
        is_as_written: true,
    };
    let mut json = serde_json::to_value(save).expect("a save's keys are text");
    json[seal::KEY] = seal::of(&json).into();
    json
}

impl Save {
    /// Messages call the file `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let damaged = |error| {
            Error::json(&error)
                .within("this is not a whole save")
                .in_file(name, Some(serde_json::Error::line(&error)))
        };
        text::PartLimit::JSON.check(text).map_err(|error| error.in_file(name, None))?;
        let json: Value = serde_json::from_str(text).map_err(damaged)?;
        let refusal = match json["version"].as_u64() {
            _ if json["format"] != FORMAT => Error::file("this is not a wordgames save"),
            Some(newer) if newer > VERSION => {
                Error::file(format!("it is in format {newer}, which is newer than this program"))
                    .with_help("open it with a later release of wordgames")
            }
            Some(VERSION) => {
                // Read from the text again, so that a fault has its line.
                let save: Self = serde_json::from_str(text).map_err(damaged)?;
                return Ok(Self { is_as_written: save.checksum == seal::of(&json), ..save });
            }
            _ => Error::file("the save's version is missing or unknown"),
        };
        Err(refusal.in_file(name, None))
    }

    /// The variables and definitions are added to those of `scope`. A word list that has moved is
    /// also looked for in `folder`.
    pub fn restore(&self, scope: &Scope, folder: &Path, cancel: &Cancel) -> Result<Restored> {
        let game = |name: &String| {
            Game::named(name)
                .ok_or_else(|| Error::file(format!("there is no game {}", quote(name))))
        };
        let (dictionary, warning) =
            self.words.restore(folder, cancel).map_err(|error| error.within("its words"))?;
        let (bee, recent_hives) =
            self.bee.restore().map_err(|error| error.within("its Spelling Bee"))?;
        let session = Session {
            current: self.current.as_ref().map(game).transpose()?,
            generator: Generator::resumed(self.seed, self.draws)?,
            dictionary: Arc::new(dictionary),
            boggle: Arc::new(
                self.boggle.restore(cancel).map_err(|error| error.within("its Boggle"))?,
            ),
            bee,
            recent_hives,
            yahtzee: self
                .yahtzee
                .as_ref()
                .map(|saved| saved.restore().map(Arc::new))
                .transpose()
                .map_err(|error| error.within("its Yahtzee"))?,
        };
        Ok(Restored { session, scope: self.script.restore(scope)?, warning })
    }

    pub fn has_begun(&self, game: Game) -> bool {
        self.progress(game) > Progress::NotBegun
    }

    fn progress(&self, game: Game) -> Progress {
        match game {
            Game::Boggle => self.boggle.progress(),
            Game::Bee => self.bee.progress(),
            Game::Yahtzee => {
                self.yahtzee.as_ref().map_or(Progress::NotBegun, |game| game.progress())
            }
        }
    }

    /// Takes `game` as `other` has it, unless that would change anything that is here.
    fn adopt(&mut self, game: Game, other: &Self) {
        let has_own_words = self.has_begun(Game::Boggle)
            || self.has_begun(Game::Bee)
            || self.words != words::Words::of(&Dictionary::default());
        if self.has_begun(game)
            || game != Game::Yahtzee && has_own_words && self.words != other.words
        {
            return;
        }
        match game {
            Game::Boggle => (self.boggle, self.words) = (other.boggle.clone(), other.words.clone()),
            Game::Bee => (self.bee, self.words) = (other.bee.clone(), other.words.clone()),
            Game::Yahtzee => self.yahtzee = other.yahtzee.clone(),
        }
        self.current.get_or_insert_with(|| game.name().into());
    }

    /// Lets `session` bring back the words found in this save's hives and boards.
    fn lend_recent(&self, session: &mut Session, cancel: &Cancel) -> Result<()> {
        let (bee, recent) = self.bee.restore()?;
        Arc::make_mut(&mut session.recent_hives).add_older(bee.iter().chain(recent.games()));
        Arc::make_mut(&mut session.boggle).add_older(&self.boggle.restore(cancel)?);
        Ok(())
    }
}
