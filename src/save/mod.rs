//! The save format: versioned JSON that holds a session, its variables and its definitions.
//!
//! The format has types of its own, in the notations that users type, so that the engines can
//! change without it. Reading goes through the engines' checks, so a file that was damaged or
//! edited cannot give an illegal position.

pub(crate) mod autosave;
mod bee;
mod boggle;
mod script;
mod words;
mod yahtzee;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::cancel::Cancel;
use crate::base::chance::Generator;
use crate::base::error::{Error, Result};
use crate::base::phrase::quote;
use crate::lang::Scope;
use crate::session::{Game, Session};

const FORMAT: &str = "wordgames save";
const VERSION: u64 = 1;

/// How every save that we write begins.
pub(crate) const SIGNATURE: &str = "{\n  \"format\": \"wordgames save\"";

#[derive(Serialize, Deserialize)]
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
}

pub(crate) struct Restored {
    pub session: Session,
    pub scope: Scope,
    /// About a word list that has moved or changed.
    pub warning: Option<String>,
}

pub(crate) fn write(session: &Session, scope: &Scope) -> String {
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
    };
    serde_json::to_string_pretty(&save).expect("a save's keys are text") + "\n"
}

impl Save {
    /// Messages call the file `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Label {
            format: Option<serde_json::Value>,
            version: Option<u64>,
        }
        let damaged = |error| {
            Error::json(&error)
                .within("this is not a whole save")
                .in_file(name, Some(serde_json::Error::line(&error)))
        };
        let label: Label = serde_json::from_str(text).map_err(damaged)?;
        let refusal = match label.version {
            _ if label.format.is_none_or(|format| format != FORMAT) => {
                Error::file("this is not a wordgames save")
            }
            Some(newer) if newer > VERSION => {
                Error::file(format!("it is in format {newer}, which is newer than this program"))
                    .with_help("open it with a later release of wordgames")
            }
            Some(VERSION) => return serde_json::from_str(text).map_err(damaged),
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

    /// The titles of the games that have begun.
    pub fn games(&self) -> Vec<&'static str> {
        let begun = [self.boggle.has_begun(), self.bee.has_begun(), self.yahtzee.is_some()];
        Game::ALL
            .into_iter()
            .zip(begun)
            .filter(|&(_, has_begun)| has_begun)
            .map(|(game, _)| game.title())
            .collect()
    }

    /// Lets `session` bring back the words found in this save's hives and boards, as if they had
    /// been played in it earlier than its own.
    pub fn lend_recent(&self, session: &mut Session, cancel: &Cancel) -> Result<()> {
        let (bee, recent) = self.bee.restore()?;
        Arc::make_mut(&mut session.recent_hives).add_older(bee.iter().chain(recent.games()));
        Arc::make_mut(&mut session.boggle).add_older(&self.boggle.restore(cancel)?);
        Ok(())
    }
}
