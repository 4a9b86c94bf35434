//! A save stores the word list and house words in this form.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::phrase::{join, quote};
use crate::text::{Column, ReadOptions, encoding_named, paths};
use crate::words::{
    Accents, Builtin, Dictionary, House, HouseRule, ImportOptions, Letters, ListSource, Origin,
    alphabetical, import,
};

/// A list from files is not copied into the save, but read again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    lists: Vec<List>,
    keep_accents: bool,
    keep_names: Option<bool>,
    column: Option<usize>,
    header: Option<bool>,
    /// Format 1 has none of these four.
    column_name: Option<String>,
    encoding: Option<String>,
    language: Option<String>,
    kept_letters: Option<String>,
    /// Formats 1 and 2 have none of these three, and applied no affixes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    definitions: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    affixes: bool,
    /// An earlier release may have read words in the files that this one does not, and these were found.
    #[serde(skip)]
    found_earlier: Vec<String>,
    /// The fingerprint is of the words that the files gave.
    fingerprint: Option<String>,
    allowed: Vec<String>,
    banned: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    name: String,
    /// A built-in list has no path.
    path: Option<String>,
}

impl Words {
    pub fn of(dictionary: &Dictionary) -> Self {
        let (sources, options) = match dictionary.origin() {
            Origin::Builtin(list) => (&vec![ListSource::Builtin(*list)], &ImportOptions::default()),
            Origin::Files(sources, options) => (sources, &**options),
        };
        let list = |source: &ListSource| match source {
            ListSource::Builtin(list) => List { name: list.lasting_name().into(), path: None },
            ListSource::File { name, path } => {
                List { name: name.clone(), path: Some(paths::to_text(path)) }
            }
        };
        let house = |rule| dictionary.house().words(rule).into_iter().cloned().collect();
        let (column, column_name) = match &options.column {
            Some(Column::At(place)) => (Some(place + 1), None),
            Some(Column::Named(name)) => (None, Some(name.clone())),
            None => (None, None),
        };
        let accents = options.accents.unwrap_or_default();
        Self {
            lists: sources.iter().map(list).collect(),
            keep_accents: accents == Accents::Keep,
            sheet: options.reading.sheet.as_ref().map(Column::to_string),
            definitions: options.definitions.as_ref().map(Column::to_string),
            affixes: !dictionary.is_builtin() && !options.only_stems,
            found_earlier: Vec::new(),
            keep_names: options.keep_names,
            column,
            column_name,
            encoding: options.reading.encoding.map(|encoding| encoding.name().into()),
            language: accents.language().map(|language| language.code().into()),
            kept_letters: match accents {
                Accents::Except(letters) => Some(letters.kept().into()),
                _ => None,
            },
            header: options.has_header,
            fingerprint: (!dictionary.is_builtin()).then(|| dictionary.fingerprint()),
            allowed: house(HouseRule::Allow),
            banned: house(HouseRule::Ban),
        }
    }

    /// Format 1 named a built-in list without its edition, for there was only one.
    pub(super) fn in_first_edition(mut self) -> Self {
        for list in self.lists.iter_mut().filter(|list| list.path.is_none()) {
            if let Some(builtin) = Builtin::named(&list.name) {
                list.name = builtin.first_edition().lasting_name().into();
            }
        }
        self
    }

    /// Notes the words that were found in the rounds of a save in format 1 or 2.
    pub(super) fn note_found(&mut self, json: &Value) {
        match json {
            Value::Object(fields) if self.fingerprint.is_some() => {
                let found = json["found"].as_array().into_iter().flatten();
                self.found_earlier.extend(found.filter_map(Value::as_str).map(String::from));
                let parts = fields.iter().filter(|(key, _)| *key != "script");
                parts.for_each(|(_, part)| self.note_found(part));
            }
            Value::Array(items) => items.iter().for_each(|item| self.note_found(item)),
            _ => {}
        }
    }

    pub fn are_default(&self) -> bool {
        *self == Self::of(&Dictionary::default())
    }

    pub fn have_same_list(&self, other: &Self) -> bool {
        self.with_house_of(other) == *other
    }

    fn with_house_of(&self, other: &Self) -> Self {
        let Self { allowed, banned, found_earlier, .. } = other.clone();
        Self { allowed, banned, found_earlier, ..self.clone() }
    }

    /// Takes the house words of `newer`, but for those that `older` has too.
    pub fn add_house_words(&mut self, newer: &Self, older: Option<&Self>) {
        let added = |words: fn(&Self) -> &Vec<String>| {
            let known: BTreeSet<_> = older.into_iter().flat_map(words).collect();
            words(newer).iter().filter(|word| !known.contains(word)).collect::<BTreeSet<_>>()
        };
        let (allowed, banned) = (added(|words| &words.allowed), added(|words| &words.banned));
        for (own, added) in [(&mut self.allowed, &allowed), (&mut self.banned, &banned)] {
            own.retain(|word| !allowed.contains(word) && !banned.contains(word));
            own.extend(added.iter().map(|&word| word.clone()));
            own.sort_by(|a, b| alphabetical(a, b));
        }
    }

    /// Takes what `newer` has set and `older` had not.
    pub fn take_settings(&mut self, newer: &Self, older: &Self) {
        if !newer.have_same_list(older) && !newer.have_same_list(&Self::of(&Dictionary::default()))
        {
            *self = newer.with_house_of(self);
        }
        self.add_house_words(newer, Some(older));
    }

    /// Refuses a list that a server may not read.
    pub fn check_reach(&self, folder: Option<&Path>, environment: &Environment) -> Result<()> {
        let mut files = self.lists.iter().filter(|list| list.path.is_some());
        files.try_for_each(|list| list.find(folder, environment).map(drop))
    }

    /// Somebody else's save may lead to no network share but that of `folder`. A list on another one
    /// is taken from `folder` instead, or refused.
    pub fn keep_off_network(
        &mut self,
        folder: Option<&Path>,
        environment: &Environment,
    ) -> Result<()> {
        for list in &mut self.lists {
            let path = paths::from_text(list.path.as_deref().unwrap_or_default());
            let Some(share) = paths::network_share(&path) else { continue };
            if environment.has_loaded(&path)
                || folder.and_then(paths::network_share).as_ref() == Some(&share)
            {
                continue;
            }
            let beside = list.place_in(folder).filter(|beside| environment.has_file(beside));
            list.path = Some(beside.map(paths::to_text).ok_or_else(|| {
                Error::file(format!("the word list {} is on another computer", quote(&list.name)))
                    .with_help(format!(
                        "put it beside the save, or if you trust {}, name that as `folder=`",
                        quote(share)
                    ))
            })?);
        }
        Ok(())
    }

    /// Gives a warning too, if the list has moved, changed or gone. One that has moved is looked
    /// for in `folder`.
    pub fn restore(
        &self,
        folder: Option<&Path>,
        environment: &Environment,
    ) -> Result<(Dictionary, Option<String>)> {
        let (dictionary, warning) = self.read_lists(folder, environment)?;
        let mut house = House::default();
        if !self.found_earlier.is_empty() && self.fingerprint != Some(dictionary.fingerprint()) {
            let is_lost =
                |word: &&String| !dictionary.list().contains(&dictionary.accents().spell(word));
            self.found_earlier
                .iter()
                .filter(is_lost)
                .try_for_each(|word| house.rule(HouseRule::Allow, word))?;
        }
        for (rule, words) in [(HouseRule::Allow, &self.allowed), (HouseRule::Ban, &self.banned)] {
            words.iter().try_for_each(|word| house.rule(rule, word))?;
        }
        Ok((dictionary.with_house(house)?, warning))
    }

    fn read_lists(
        &self,
        folder: Option<&Path>,
        environment: &Environment,
    ) -> Result<(Dictionary, Option<String>)> {
        let found = self.lists.iter().map(|list| list.find(folder, environment));
        let (sources, moves): (Vec<_>, Vec<_>) = found.collect::<Result<_>>()?;
        let name = quote(join(sources.iter().map(ListSource::name), " + "));
        // A pipe or a device could keep the program waiting, or take the user's keys.
        let is_absent = |source: &ListSource| matches!(source, ListSource::File { path, .. } if !environment.has_file(path));
        let options = self.options()?;
        let is_gone = sources.iter().any(is_absent);
        let imported = match is_gone {
            true => Err(Error::file("there is no such file")),
            false if sources.is_empty() => Ok(Default::default()),
            false => import(sources.clone(), options.clone(), environment),
        };
        let dictionary = match imported {
            Ok((dictionary, _)) => dictionary,
            Err(error) if error.ends_run() => return Err(error),
            Err(error) => {
                let state = if is_gone {
                    "is gone".into()
                } else {
                    format!("cannot be read ({})", error.cause())
                };
                let warning = format!(
                    "The word list {name} {state}, so `standard` stands in until it is back."
                );
                let fingerprint = self.fingerprint.as_deref().unwrap_or_default();
                let stand_in = Dictionary::standing_in_for(
                    Origin::Files(sources, options.into()),
                    fingerprint,
                );
                return Ok((stand_in, Some(warning)));
            }
        };
        let has_changed =
            self.fingerprint.as_ref().is_some_and(|saved| *saved != dictionary.fingerprint());
        let warning = if has_changed {
            let or_rules =
                if self.found_earlier.is_empty() { "" } else { ", or is read otherwise," };
            Some(format!("The word list {name} has changed{or_rules} since this was saved."))
        } else if moves.contains(&true) {
            Some(format!("The word list {name} has moved, and was found beside the save."))
        } else {
            None
        };
        Ok((dictionary, warning))
    }

    fn options(&self) -> Result<ImportOptions> {
        let accents = match (&self.language, &self.kept_letters) {
            (None, None) if self.keep_accents => Accents::Keep,
            (None, None) => Accents::Fold,
            (code, kept) => {
                let letters = Letters::default().keeping(kept.as_deref().unwrap_or_default())?;
                let letters = code.as_ref().map_or(Ok(letters), |code| letters.with_language(code));
                Accents::Except(letters?)
            }
        };
        let place = self.column.map(|column| Column::At(column.saturating_sub(1)));
        let column = |stored: &Option<String>| stored.as_deref().map(Column::parse).transpose();
        let encoding = self.encoding.as_deref().map(encoding_named).transpose()?;
        Ok(ImportOptions {
            accents: Some(accents),
            keep_names: self.keep_names,
            column: place.or(self.column_name.clone().map(Column::Named)),
            has_header: self.header,
            reading: ReadOptions { encoding, sheet: column(&self.sheet)? },
            definitions: column(&self.definitions)?,
            only_stems: !self.affixes,
            is_for_stored_game: true,
        })
    }
}

impl List {
    fn place_in(&self, folder: Option<&Path>) -> Option<PathBuf> {
        Some(folder?.join(paths::from_text(paths::file_name(self.path.as_ref()?))))
    }

    /// Tells too whether the list has moved. It has if it is no longer where it was, and `folder`
    /// has a file of its name.
    fn find(&self, folder: Option<&Path>, environment: &Environment) -> Result<(ListSource, bool)> {
        let Some(path) = self.path.as_deref().map(paths::from_text) else {
            let unknown =
                || Error::file(format!("there is no built-in list {}", quote(&self.name)));
            let list = Builtin::named(&self.name).ok_or_else(unknown)?;
            return Ok((ListSource::Builtin(list), false));
        };
        let reach = |path: &Path| match environment.has_loaded(path) {
            true => Ok(()),
            false => environment.check_reach(path, folder),
        };
        let is_there = |path: &PathBuf| reach(path).is_ok() && environment.has_file(path);
        let moved = self.place_in(folder).filter(|beside| !is_there(&path) && is_there(beside));
        let (has_moved, path) = (moved.is_some(), moved.unwrap_or(path));
        reach(&path)
            .map_err(|error| error.within(format_args!("the word list {}", quote(&self.name))))?;
        Ok((ListSource::File { name: self.name.clone(), path }, has_moved))
    }
}
