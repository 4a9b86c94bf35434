//! The word list and house words in a save, and a player's found words.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::paths;
use crate::phrase::quote;
use crate::words::{
    Accents, Builtin, Clues, Dictionary, House, HouseRule, ImportOptions, ListSource, Origin,
    import,
};

/// A list from files is not copied into the save, but read again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Words {
    lists: Vec<List>,
    keep_accents: bool,
    keep_names: Option<bool>,
    column: Option<usize>,
    header: Option<bool>,
    /// Of the words that the files gave.
    fingerprint: Option<String>,
    allowed: Vec<String>,
    banned: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    name: String,
    /// None for a built-in list.
    path: Option<String>,
}

impl Words {
    pub fn of(dictionary: &Dictionary) -> Self {
        let (sources, options) = match dictionary.origin() {
            Origin::Builtin(list) => (&vec![ListSource::Builtin(*list)], ImportOptions::default()),
            Origin::Files(sources, options) => (sources, *options),
        };
        let list = |source: &ListSource| List {
            name: source.name().into(),
            path: if let ListSource::File { path, .. } = source {
                Some(paths::to_text(path))
            } else {
                None
            },
        };
        let house = |rule| dictionary.house().words(rule).into_iter().cloned().collect();
        Self {
            lists: sources.iter().map(list).collect(),
            keep_accents: options.accents == Accents::Keep,
            keep_names: options.keep_names,
            column: options.column.map(|column| column + 1),
            header: options.has_header,
            fingerprint: (!dictionary.is_builtin()).then(|| dictionary.fingerprint()),
            allowed: house(HouseRule::Allow),
            banned: house(HouseRule::Ban),
        }
    }

    pub fn restore(&self, folder: &Path, cancel: &Cancel) -> Result<(Dictionary, Option<String>)> {
        let source = |list: &List| match &list.path {
            Some(path) => {
                let path = paths::from_text(path);
                let beside = folder.join(path.file_name().unwrap_or_default());
                let has_moved = !path.exists() && beside.is_file();
                Ok((
                    ListSource::File {
                        name: list.name.clone(),
                        path: if has_moved { beside } else { path },
                    },
                    has_moved,
                ))
            }
            None => match Builtin::named(&list.name) {
                Some(list) => Ok((ListSource::Builtin(list), false)),
                None => {
                    Err(Error::file(format!("there is no built-in list {}", quote(&list.name))))
                }
            },
        };
        let (sources, moved): (Vec<_>, Vec<_>) =
            self.lists.iter().map(source).collect::<Result<_>>()?;
        let options = ImportOptions {
            accents: if self.keep_accents { Accents::Keep } else { Accents::Fold },
            keep_names: self.keep_names,
            column: self.column.map(|column| column.saturating_sub(1)),
            has_header: self.header,
        };
        let name = quote(crate::phrase::join(sources.iter().map(ListSource::name), " + "));
        let (dictionary, warning) = match import(sources, options, cancel) {
            Err(error) if error.ends_run() => return Err(error),
            Err(error) => (
                Dictionary::default(),
                Some(format!(
                    "The word list {name} is gone ({}), so `standard` takes its place.",
                    error.cause()
                )),
            ),
            Ok((dictionary, _))
                if self
                    .fingerprint
                    .as_ref()
                    .is_some_and(|saved| *saved != dictionary.fingerprint()) =>
            {
                (
                    dictionary,
                    Some(format!("The word list {name} has changed since this was saved.")),
                )
            }
            Ok((dictionary, _)) => (
                dictionary,
                moved.contains(&true).then(|| {
                    format!("The word list {name} has moved, and was found beside the save.")
                }),
            ),
        };
        let mut house = House::default();
        for (rule, words) in [(HouseRule::Allow, &self.allowed), (HouseRule::Ban, &self.banned)] {
            words.iter().try_for_each(|word| house.rule(rule, word))?;
        }
        Ok((dictionary.with_house(house)?, warning))
    }
}

/// The word that the last hint was about.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Clue {
    word: String,
    revealed: bool,
}

impl Clue {
    pub fn of(clues: &Clues) -> Option<Self> {
        Some(Self { word: clues.last.clone()?, revealed: clues.is_revealed })
    }

    pub fn restore(clue: &Option<Self>) -> Clues {
        Clues {
            last: clue.as_ref().map(|clue| clue.word.clone()),
            is_revealed: clue.as_ref().is_some_and(|clue| clue.revealed),
        }
    }
}
