//! A save is versioned JSON that holds a session, its variables and its definitions.
//!
//! It is an envelope around a part for each game, which that game writes and reads. A checksum
//! shows up damage and edits. Reading goes through the games' rules, so not even a file with a
//! right checksum can give an illegal position.

mod format_1;
mod format_2;
pub(crate) mod record;
mod script;
mod seal;
mod words;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

pub(crate) use self::script::Script;
pub(crate) use self::words::Words;
use crate::chance::Generator;
use crate::error::{Error, Result};
use crate::lang::Scope;
use crate::text::{MAX_FILE_BYTES, PartLimit};
use crate::words::Dictionary;

const FORMAT: &str = "wordgames save";
const VERSION: u64 = 3;

/// This is the file in the present format. `Game` is a game's part, as JSON.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<Game> {
    format: String,
    version: u64,
    current: Option<String>,
    seed: u64,
    draws: u64,
    words: Words,
    games: IndexMap<String, Game>,
    script: Script,
    /// The checksum is empty until the rest has been written.
    checksum: String,
}

pub(crate) struct Contents<'a> {
    pub current: Option<&'a str>,
    pub generator: Generator,
    pub dictionary: &'a Dictionary,
    pub games: Vec<(&'a str, Value)>,
    pub scope: &'a Scope,
}

/// The envelope is all of a save but its games.
#[derive(Clone)]
pub(crate) struct Envelope {
    pub current: Option<String>,
    pub seed: u64,
    pub draws: u64,
    pub words: Words,
    pub script: Script,
    /// A save is as written if its checksum matches.
    pub is_as_written: bool,
}

/// Each game has one part of a save, here in the present format.
pub(crate) struct GamePart {
    pub game: String,
    pub json: String,
    /// So many lines of the file come before the part.
    lines_before: usize,
}

impl GamePart {
    /// Blames a part of the file `name` that has the wrong shape.
    pub fn damaged(&self, name: &str, error: &serde_json::Error) -> Error {
        damaged(name, self.lines_before, error)
    }
}

fn damaged(name: &str, lines_before: usize, error: &serde_json::Error) -> Error {
    let line = lines_before + error.line();
    Error::json(error).within("this is not a whole save").in_file(name, Some(line))
}

pub(crate) fn write(contents: Contents) -> String {
    format!("{:#}\n", sealed(contents))
}

/// Writes the save on one line.
pub(crate) fn write_briefly(contents: Contents) -> String {
    sealed(contents).to_string()
}

/// Refuses a save that could not be read again.
pub(crate) fn check_size(save: &str) -> Result<()> {
    if save.len() > MAX_FILE_BYTES || PartLimit::JSON.check(save).is_err() {
        return Err(Error::limit(
            "the variables and house words pass the limit for a save, which is 128 MB and 4,000,000 values",
        ));
    }
    Ok(())
}

fn sealed(contents: Contents) -> Value {
    let file = File {
        format: FORMAT.into(),
        version: VERSION,
        current: contents.current.map(String::from),
        seed: contents.generator.seed(),
        draws: contents.generator.draws(),
        words: Words::of(contents.dictionary),
        games: contents.games.into_iter().map(|(name, part)| (name.into(), part)).collect(),
        script: Script::of(contents.scope),
        checksum: String::new(),
    };
    let mut json = serde_json::to_value(file).expect("a save's keys are text");
    json[seal::KEY] = seal::of(&json).into();
    json
}

/// Reads a save in any format that there has been. Messages call the file `name`.
pub(crate) fn parse(name: &str, text: &str) -> Result<(Envelope, Vec<GamePart>)> {
    let misshapen = |error| damaged(name, 0, &error);
    PartLimit::JSON.check(text).map_err(|error| error.in_file(name, None))?;
    let json: Value = serde_json::from_str(text).map_err(misshapen)?;
    // Each format is read from the text again, so that a fault has its line.
    let version = version(&json).map_err(|error| error.in_file(name, None))?;
    let file = match version {
        1 => format_1::migrate(text),
        2 => read_present_format(text).and_then(format_2::migrate),
        _ => read_present_format(text),
    };
    let File { current, seed, draws, mut words, games, script, checksum, .. } =
        file.map_err(misshapen)?;
    if version < 3 {
        words.note_found(&json);
    }
    // The checksum is of the JSON as it was written, before any migration.
    let is_as_written = checksum == seal::of(&json);
    let envelope = Envelope { current, seed, draws, words, script, is_as_written };
    Ok((envelope, games.into_values().collect()))
}

fn version(json: &Value) -> Result<u64> {
    match json["version"].as_u64() {
        _ if json["format"] != FORMAT => Err(Error::file("this is not a wordgames save")),
        Some(known @ 1..=VERSION) => Ok(known),
        Some(newer) if newer > VERSION => {
            let error =
                Error::file(format!("it is in format {newer}, which is newer than this program"));
            Err(error.with_help("open it with a later release of wordgames"))
        }
        _ => Err(Error::file("the save's version is missing or unknown")),
    }
}

fn read_present_format(text: &str) -> serde_json::Result<File<GamePart>> {
    Ok(serde_json::from_str::<File<&RawValue>>(text)?.with_parts_from(text))
}

impl File<&RawValue> {
    /// The parts were read from `text`, and point into it.
    fn with_parts_from(self, text: &str) -> File<GamePart> {
        let Self { format, version, current, seed, draws, words, games, script, checksum } = self;
        let part = |(game, json): (String, &RawValue)| {
            let start = json.get().as_ptr().addr() - text.as_ptr().addr();
            let lines_before = text[..start].matches('\n').count();
            (game.clone(), GamePart { game, json: json.get().into(), lines_before })
        };
        let games = games.into_iter().map(part).collect();
        File { format, version, current, seed, draws, words, games, script, checksum }
    }
}
