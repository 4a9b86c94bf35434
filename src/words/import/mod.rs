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
use crate::phrase::join;
use crate::text::{self, Column, TableFile};
use crate::work::cancel::Cancel;

const LIST_PARTS: text::PartLimit =
    text::PartLimit { most: 16_000_000, marks: b"\n \t,;|", parts: "lines, cells and words" };

pub(crate) fn import(
    sources: Vec<ListSource>,
    mut options: ImportOptions,
    environment: &Environment,
) -> Result<(Dictionary, Report)> {
    let (mut gathered, mut report) = (WordBuffer::default(), Report::default());
    if let [ListSource::Builtin(list)] = sources[..] {
        return Ok((Dictionary::builtin(list), Report { entries: list.list().count(), ..report }));
    }
    let affixes_of = |source| Affixes::beside(source, environment);
    let all_affixes: Vec<_> = sources.iter().map(affixes_of).try_collect()?;
    let languages = zip(&sources, &all_affixes).filter_map(|source| match source {
        (_, Some(Affixes { language: Some(code), .. })) => Language::with_code(code),
        (ListSource::File { path, .. }, affixes) => Language::of_file(path, affixes.is_some()),
        _ => None,
    });
    if let (Ok(language), None) = (languages.dedup().exactly_one(), options.accents) {
        options.accents = Some(Accents::Except(Letters::of(language)));
        report.readings.push(format!("the words as `language={}`", language.code()));
    }
    let without_meanings = ImportOptions { definitions: None, ..options.clone() };
    let mut lack_of_meanings = None;
    for (source, affixes) in zip(&sources, all_affixes) {
        match source {
            ListSource::Builtin(list) => {
                gathered.plain.push_str(list.lines());
                report.entries += list.list().count();
            }
            ListSource::File { name, path } => {
                let declared = affixes.as_ref().and_then(|affixes| affixes.encoding);
                let mut reading = options.reading.clone();
                reading.encoding = reading.encoding.or(declared);
                let file = environment.read_table_at(path, name, &reading);
                let file = file.map_err(|error| error.or_help(Builtin::near(name)))?;
                let mut read = |affixes, options| {
                    read(&file, affixes, options, &mut report, &environment.cancel)
                };
                // A class's words with their meanings may be merged into a list that has none.
                gathered.append(match read(affixes, &options) {
                    Err(error) if options.definitions.is_some() && sources.len() > 1 => {
                        lack_of_meanings = Some(error);
                        read(None, &without_meanings)?
                    }
                    words => words?,
                });
            }
        }
        if gathered.plain.len() + gathered.respelled.len() > 2 * text::MAX_FILE_BYTES {
            return Err(Error::limit("the lists together pass the limit of 256 MB"));
        }
    }

    if let Some(error) = lack_of_meanings.filter(|_| gathered.definitions.is_empty()) {
        return Err(error);
    }
    let name = join(sources.iter().map(ListSource::name), " + ");
    let WordBuffer { mut plain, respelled, spellings, definitions } = gathered;
    let (spellings, merged) = Spellings::new(&respelled, spellings, &plain);
    plain.push_str(&respelled);
    let list = WordList::from_lines(plain).map_err(|error| error.within(&name))?;
    if options.accents.is_none() {
        check_merged(&merged, &list).map_err(|error| error.in_file(&name, None))?;
    }
    let repeats = Skipped { count: report.kept() - list.count(), examples: Vec::new() };
    report.skip_all(Skip::Duplicate, repeats);
    // A save holds what was worked out here, so that it opens with the same words.
    let accents = *options.accents.get_or_insert_default();
    options.only_stems |= !report.has_affixes;
    let origin = Origin::Files(sources, options.into());
    Ok((Dictionary::new(origin, accents, list.shared(), spellings).defined_by(definitions), report))
}

fn read(
    file: &TableFile,
    affixes: Option<Affixes>,
    options: &ImportOptions,
    report: &mut Report,
    cancel: &Cancel,
) -> Result<WordBuffer> {
    const DOCUMENTS: [&str; 5] = ["<!doctype", "<html", "<?xml", "{\\rtf", "%pdf"];
    let blame = |error: Error| file.blame(error, None);
    let start = text::trim(&file.text[..file.text.floor_char_boundary(100)]).to_lowercase();
    if DOCUMENTS.iter().any(|mark| start.starts_with(mark)) && !options.is_for_stored_game {
        return Err(blame(Error::file("this is a document with markup; save it as plain text")));
    }
    if text::has_extension(&file.name, ".aff") && !options.is_for_stored_game {
        return Err(blame(Error::file(
            "this has only the affixes; load the `.dic` file beside it",
        )));
    }
    file.check(&LIST_PARTS)?;
    let mut entries = Entries::new(options, file.text.len());
    let has_columns = matches!(options.column, Some(Column::At(_)))
        || affixes.is_none() && (options.column.is_some() || options.definitions.is_some());
    // Each reader hands over the entries, and says what was out of the ordinary about them.
    let reading = if let Some(json) = file.json()? {
        json::read(&file.name, &json, &mut entries)?
    } else if !has_columns && hunspell::is_hunspell(file, affixes.is_some()) {
        report.has_affixes |= affixes.is_some();
        hunspell::read(&file.to_text(), affixes, &mut entries, cancel).map_err(blame)?.into()
    } else {
        report.has_lines = true;
        layout::read(file, options, &mut entries)?
    };
    report.readings.extend((!reading.is_empty()).then(|| format!("{}: {reading}", file.name)));
    cancel.check()?;
    entries.finish(report).map_err(blame)
}
