//! This module makes a dictionary of word list files, however they are laid out.

mod affixes;
mod entries;
mod forms;
mod hunspell;
mod json;
mod layout;
mod line;
mod options;
mod report;

use std::iter::zip;

use itertools::Itertools;

use self::affixes::Affixes;
pub(super) use self::entries::why_no_word;
use self::entries::{Entries, WordBuffer};
pub(crate) use self::line::names_word_column;
pub(crate) use self::options::{ImportOptions, ListSource};
pub(crate) use self::report::{Report, Skip, Skipped};
use super::language::Language;
use super::spellings::check_merged;
use super::{Accents, Builtin, Dictionary, Letters, Origin, Spellings, WordList};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::phrase::{join, suggest, suggest_or_list};
use crate::text::{self, TableFile};
use crate::work::cancel::Cancel;

const LIST_PARTS: text::PartLimit =
    text::PartLimit { most: 16_000_000, marks: b"\n \t,;|", parts: "lines, cells and words" };

/// Gives the default list if there are no sources.
pub(crate) fn import(
    sources: Vec<ListSource>,
    options: ImportOptions,
    environment: &Environment,
) -> Result<(Dictionary, Report)> {
    let builtin = |list: Builtin| {
        let report = Report { entries: list.list().count(), ..Report::default() };
        Ok((Dictionary::builtin(list), report))
    };
    match sources[..] {
        [] => return builtin(Builtin::default()),
        [ListSource::Builtin(list)] => return builtin(list),
        _ => {}
    }
    let all_affixes: Vec<_> =
        sources.iter().map(|source| Affixes::beside(source, environment)).try_collect()?;
    let languages = zip(&sources, &all_affixes).filter_map(|source| match source {
        (_, Some(Affixes { language: Some(code), .. })) => Language::with_code(code),
        (ListSource::File { path, .. }, affixes) => Language::of_file(path, affixes.is_some()),
        _ => None,
    });
    let mut importer = Importer::new(options);
    if let (Ok(language), None) = (languages.dedup().exactly_one(), importer.options.accents) {
        importer.options.accents = Some(Accents::Except(Letters::of(language)));
        importer.report.readings.push(format!("the words as `language={}`", language.code()));
    }
    for (source, affixes) in zip(&sources, all_affixes) {
        match source {
            ListSource::Builtin(list) => {
                importer.gathered.plain.push_str(list.lines());
                importer.report.entries += list.list().count();
            }
            ListSource::File { name, path } => {
                let mut reading = importer.options.reading.clone();
                reading.encoding =
                    reading.encoding.or(affixes.as_ref().and_then(|aff| aff.encoding));
                let near_list = || match name.contains(['.', '/']) {
                    true => suggest(name, Builtin::names()),
                    false => suggest_or_list(name, &Builtin::names(), "the built-in lists are"),
                };
                let file = environment.read_table_at(path, name, &reading);
                importer.add(
                    &file.map_err(|error| error.or_help(near_list()))?,
                    affixes,
                    &environment.cancel,
                )?;
            }
        }
    }
    importer.finish(sources)
}

fn is_document(text: &str) -> bool {
    let start = text::trim(&text[..text.floor_char_boundary(100)]).to_lowercase();
    ["<!doctype", "<html", "<?xml", "{\\rtf", "%pdf"].iter().any(|mark| start.starts_with(mark))
}

/// An importer gathers the words of one file or several.
pub(crate) struct Importer {
    options: ImportOptions,
    gathered: WordBuffer,
    report: Report,
}

impl Importer {
    pub fn new(options: ImportOptions) -> Self {
        Self { options, gathered: WordBuffer::default(), report: Report::default() }
    }

    pub fn add(
        &mut self,
        file: &TableFile,
        affixes: Option<Affixes>,
        cancel: &Cancel,
    ) -> Result<()> {
        let blame = |error: Error| file.blame(error, None);
        file.check(&LIST_PARTS)?;
        let mut entries = Entries::new(&self.options, file.text.len());
        let has_columns = self.options.column.is_some() || self.options.definitions.is_some();
        // Each reader hands over the entries, and says what was out of the ordinary about them.
        let reading = if is_document(&file.text) && !self.options.is_for_stored_game {
            return Err(blame(Error::file(
                "this is a document with markup; save it as plain text",
            )));
        } else if let Some(json) = file.json()? {
            json::read(&file.name, &json, &mut entries)?
        } else if !has_columns && hunspell::is_hunspell(file, affixes.is_some()) {
            self.report.has_affixes |= affixes.is_some();
            hunspell::read(&file.to_text(), affixes, &mut entries, cancel).map_err(blame)?
        } else {
            self.report.has_lines = true;
            layout::read(file, &self.options, &mut entries)?
        };
        let (gathered, report) = entries.finish().map_err(blame)?;
        self.gathered.append(gathered);
        if self.gathered.plain.len() + self.gathered.respelled.len() > 2 * text::MAX_FILE_BYTES {
            return Err(blame(Error::limit("the lists together pass the limit of 256 MB")));
        }
        self.report.entries += report.entries;
        for (reason, skipped) in report.skipped {
            self.report.skip_all(reason, skipped);
        }
        let described =
            (!reading.is_empty()).then(|| format!("{}: {}", file.name, reading.join("; ")));
        self.report.readings.extend(described);
        Ok(cancel.check()?)
    }

    pub fn finish(mut self, sources: Vec<ListSource>) -> Result<(Dictionary, Report)> {
        let name = join(sources.iter().map(ListSource::name), " + ");
        let WordBuffer { mut plain, respelled, spellings, definitions } = self.gathered;
        let (spellings, merged) = Spellings::new(&respelled, spellings, &plain);
        plain.push_str(&respelled);
        let list = WordList::from_lines(plain).map_err(|error| error.within(&name))?;
        if self.options.accents.is_none() {
            check_merged(&merged, &list).map_err(|error| error.in_file(&name, None))?;
        }
        let repeats = Skipped { count: self.report.kept() - list.count(), examples: Vec::new() };
        self.report.skip_all(Skip::Duplicate, repeats);
        // A save holds what was worked out here, so that it opens with the same words.
        let accents = self.options.accents.unwrap_or_default();
        let only_stems = self.options.only_stems || !self.report.has_affixes;
        let options = ImportOptions { accents: Some(accents), only_stems, ..self.options };
        let origin = Origin::Files(sources, options.into());
        let dictionary = Dictionary::new(origin, accents, list.shared(), spellings);
        Ok((dictionary.defined_by(definitions), self.report))
    }
}
