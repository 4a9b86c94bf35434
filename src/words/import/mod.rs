//! This module makes a dictionary of word list files, however they are laid out.

mod entries;
mod hunspell;
mod json;
mod lines;
mod options;
mod preamble;
mod report;
mod sample;
mod table;

use std::path::Path;

pub(super) use self::entries::why_no_word;
use self::entries::{Entries, WordBuffer, is_plain_word};
use self::hunspell::Affixes;
pub(crate) use self::options::{ImportOptions, ListSource};
pub(crate) use self::report::{Report, Skip, Skipped};
use self::sample::{SAMPLE_LINES, has_extension, mostly, no_such_column};
use super::{Builtin, Dictionary, Origin, Spellings, WordList};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::phrase::{join, suggest, suggest_or_list};
use crate::text::{self, Content};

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
    let mut importer = Importer::new(options);
    for source in &sources {
        match source {
            ListSource::Builtin(list) => {
                importer.gathered.plain.push_str(list.lines());
                importer.report.entries += list.list().count();
            }
            ListSource::File { name, path } => importer.add_file(name, path, environment)?,
        }
    }
    importer.finish(sources)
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

    fn add_file(&mut self, name: &str, path: &Path, environment: &Environment) -> Result<()> {
        let is_dic = has_extension(name, ".dic");
        let affixes = if is_dic { Affixes::beside(path, name, environment)? } else { None };
        let encoding = self.options.encoding.or(affixes.as_ref().and_then(|aff| aff.encoding));
        let near_list = || match name.contains(['.', '/']) {
            true => suggest(name, Builtin::names()),
            false => suggest_or_list(name, &Builtin::names(), "the built-in lists are"),
        };
        let text = environment
            .read_at(path, name, Content::words_in(encoding))
            .map_err(|error| error.or_help(near_list()))?;
        self.add(name, &text, affixes.as_ref())?;
        Ok(environment.cancel.check()?)
    }

    #[cfg(test)]
    pub fn add_text(&mut self, name: &str, text: &str) -> Result<()> {
        self.add(name, text, None)
    }

    fn add(&mut self, name: &str, text: &str, affixes: Option<&Affixes>) -> Result<()> {
        let blame = |error: Error| error.in_file(name, None);
        LIST_PARTS.check(text).map_err(blame)?;
        let mut entries = Entries::new(&self.options, text.len());
        // Each reader hands over the entries, and says what was out of the ordinary about them.
        let reading = if text::is_json(text) {
            json::read(name, text, &mut entries)?
        } else if self.options.column.is_none() && hunspell::is_hunspell(name, text) {
            hunspell::read(text, affixes, &mut entries)
        } else {
            self.report.has_lines = true;
            match table::WordTable::detect(name, text, &self.options) {
                Some(table) => table.read(name, &mut entries)?,
                None => lines::read(text, &mut entries).map_err(blame)?,
            }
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
        let described = (!reading.is_empty()).then(|| format!("{name}: {}", reading.join("; ")));
        self.report.readings.extend(described);
        Ok(())
    }

    pub fn finish(mut self, sources: Vec<ListSource>) -> Result<(Dictionary, Report)> {
        let WordBuffer { mut plain, respelled, spellings } = self.gathered;
        let spellings = Spellings::new(&respelled, spellings, &plain);
        plain.push_str(&respelled);
        let list = WordList::from_lines(plain)
            .map_err(|error| error.within(join(sources.iter().map(ListSource::name), " + ")))?;
        let repeats = Skipped { count: self.report.kept() - list.count(), examples: Vec::new() };
        self.report.skip_all(Skip::Duplicate, repeats);
        let accents = self.options.accents;
        let origin = Origin::Files(sources, self.options);
        Ok((Dictionary::new(origin, accents, list.shared(), spellings), self.report))
    }
}
