//! Makes a dictionary of word list files, however they are laid out.

mod entries;
mod hunspell;
mod json;
mod lines;
mod options;
mod preamble;
mod report;
mod table;

use std::path::{Path, PathBuf};

pub(super) use self::entries::why_no_word;
use self::entries::{Entries, Gathered, is_plain_word};
use self::hunspell::Affixes;
pub(crate) use self::options::ImportOptions;
pub(crate) use self::report::{Report, Skip, Skipped};
use super::{Builtin, Dictionary, Origin, Spellings, WordList};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::phrase::{join, quote, suggest, suggest_or_list};
use crate::text::{self, Column, Content};

/// How many lines are looked at to tell a file's layout.
const SAMPLE_LINES: usize = 2000;

const LIST_PARTS: text::PartLimit =
    text::PartLimit { most: 16_000_000, marks: b"\n \t,;|", parts: "lines, cells and words" };

/// One of the lists that a dictionary is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListSource {
    Builtin(Builtin),
    /// `name` is as it was typed.
    File {
        name: String,
        path: PathBuf,
    },
}

impl ListSource {
    pub fn name(&self) -> &str {
        match self {
            Self::Builtin(list) => list.name(),
            Self::File { name, .. } => name,
        }
    }
}

/// With no sources, the default list.
pub(crate) fn import(
    sources: Vec<ListSource>,
    options: ImportOptions,
    environment: &Environment,
) -> Result<(Dictionary, Report)> {
    let builtin = |list: Builtin| {
        Ok((
            Dictionary::builtin(list),
            Report { entries: list.list().count(), ..Report::default() },
        ))
    };
    match sources[..] {
        [] => return builtin(Builtin::default()),
        [ListSource::Builtin(list)] => return builtin(list),
        _ => {}
    }
    let mut importer = Importer::new(options);
    for source in &sources {
        match source {
            ListSource::Builtin(list) => importer.add_builtin(*list),
            ListSource::File { name, path } => importer.add_file(name, path, environment)?,
        }
    }
    importer.finish(sources)
}

/// Gathers the words of one file or several.
pub(crate) struct Importer {
    options: ImportOptions,
    gathered: Gathered,
    report: Report,
}

impl Importer {
    pub fn new(options: ImportOptions) -> Self {
        Self { options, gathered: Gathered::default(), report: Report::default() }
    }

    fn add_builtin(&mut self, list: Builtin) {
        self.gathered.plain.push_str(list.lines());
        self.report.entries += list.list().count();
    }

    fn add_file(&mut self, name: &str, path: &Path, environment: &Environment) -> Result<()> {
        let affixes = if has_extension(name, ".dic") {
            Affixes::beside(path, name, environment)?
        } else {
            None
        };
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
        LIST_PARTS.check(text).map_err(|error| error.in_file(name, None))?;
        let mut entries = Entries::new(&self.options, text.len());
        let reading = match read_own_format(name, text, affixes, &mut entries) {
            Some(reading) => reading?,
            None => {
                self.report.has_lines = true;
                read_lines(name, text, &mut entries)?
            }
        };
        let (gathered, report) = entries.finish().map_err(|error| error.in_file(name, None))?;
        self.gathered.append(gathered);
        if self.gathered.plain.len() + self.gathered.respelled.len() > 2 * text::MAX_FILE_BYTES {
            let error = Error::limit("the lists together pass the limit of 256 MB");
            return Err(error.in_file(name, None));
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
        let Gathered { mut plain, respelled, spellings } = self.gathered;
        let spellings = Spellings::new(&respelled, spellings, &plain);
        plain.push_str(&respelled);
        let list = WordList::from_lines(plain)
            .map_err(|error| error.within(join(sources.iter().map(ListSource::name), " + ")))?;
        let repeats = Skipped { count: self.report.kept() - list.count(), examples: Vec::new() };
        self.report.skip_all(Skip::Duplicate, repeats);
        let accents = self.options.accents;
        let origin = Origin::Files(sources, self.options);
        Ok((Dictionary::new(origin, accents, list, spellings), self.report))
    }
}

fn has_extension(name: &str, extension: &str) -> bool {
    name.to_lowercase().trim_end_matches(".gz").ends_with(extension)
}

/// Whether more than half of the `items` pass.
fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Hands over the entries of a format that announces itself, and says what was out of the ordinary
/// in reading them.
fn read_own_format(
    name: &str,
    text: &str,
    affixes: Option<&Affixes>,
    entries: &mut Entries,
) -> Option<Result<Vec<String>>> {
    if text::is_json(text) {
        return Some(json::read(name, text, entries));
    }
    let is_hunspell = entries.options().column.is_none()
        && hunspell::is_hunspell(has_extension(name, ".dic"), text);
    is_hunspell.then(|| Ok(hunspell::read(text, affixes, entries)))
}

/// Does the same for any other file, whose layout has to be guessed at.
fn read_lines(name: &str, text: &str, entries: &mut Entries) -> Result<Vec<String>> {
    match table::WordTable::detect(name, text, entries.options()) {
        Some(table) => table.read(name, entries),
        None => lines::read(text, entries).map_err(|error| error.in_file(name, None)),
    }
}

fn no_such_column(column: &Column) -> Error {
    Error::file(format!("there is no column named {}", quote(column.to_string())))
}
