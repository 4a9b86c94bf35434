//! Makes a dictionary of word list files, however they are laid out.

mod json;
mod lines;
mod preamble;
mod table;

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::list::MAX_WORD_LETTERS;
use super::{Accents, Builtin, Dictionary, Origin, WordList, is_letter};
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::phrase::{join, quote, suggest, suggest_or_list};
use crate::text;

/// How many lines are looked at to tell a file's layout.
const SAMPLE_LINES: usize = 2000;

const LIST_PARTS: text::PartLimit =
    text::PartLimit { most: 16_000_000, marks: b"\n \t,;|", parts: "lines, cells and words" };

/// What the user says of the files. Whatever is None is worked out from each file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportOptions {
    pub accents: Accents,
    pub keep_names: Option<bool>,
    /// From 0.
    pub column: Option<usize>,
    pub has_header: Option<bool>,
}

/// Why an entry is not in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Skip {
    #[strum(serialize = "names")]
    Name,
    NotLetters,
    #[strum(serialize = "phrases")]
    Phrase,
    TooLong,
    #[strum(serialize = "duplicates")]
    Duplicate,
}

#[derive(Debug, Default)]
pub(crate) struct Skipped {
    pub count: usize,
    pub example: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    /// The words kept and all that was skipped add up to this.
    pub entries: usize,
    pub skipped: BTreeMap<Skip, Skipped>,
    /// How each file was read, unless it was plainly one word a line.
    pub readings: Vec<String>,
}

impl Report {
    fn skip(&mut self, reason: Skip, count: usize, example: Option<&str>) {
        if count > 0 {
            let skipped = self.skipped.entry(reason).or_default();
            skipped.count += count;
            skipped.example = skipped.example.take().or_else(|| example.map(quote));
        }
    }
}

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
    cancel: &Cancel,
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
            ListSource::File { name, path } => {
                let names = Builtin::names();
                let near_list = || match name.contains(['.', '/']) {
                    true => suggest(name, &names),
                    false => suggest_or_list(name, &names, "the built-in lists are"),
                };
                importer.add_file(
                    name,
                    &text::read(path, name, text::Content::Words)
                        .map_err(|error| error.or_help(near_list()))?,
                    cancel,
                )?;
            }
        }
    }
    importer.finish(sources)
}

/// Gathers the words of one file or several.
#[derive(Default)]
pub(crate) struct Importer {
    options: ImportOptions,
    /// A word a line.
    words: String,
    report: Report,
}

impl Importer {
    pub fn new(options: ImportOptions) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn add_builtin(&mut self, list: Builtin) {
        self.words.push_str(list.lines());
        self.report.entries += list.list().count();
    }

    pub fn add_file(&mut self, name: &str, text: &str, cancel: &Cancel) -> Result<()> {
        LIST_PARTS.check(text).map_err(|error| error.in_file(name, None))?;
        let before = (self.report.entries, self.words.len());
        self.words.reserve(text.len());
        let mut entries = Entries { importer: self, capitalised: String::new(), first_name: None };
        let reading = read(name, text, &mut entries)?;
        let Entries { capitalised, first_name, .. } = entries;
        cancel.check()?;
        if self.words.len() > 2 * text::MAX_FILE_BYTES {
            return Err(
                Error::limit("the lists together pass the limit of 256 MB").in_file(name, None)
            );
        }

        let count = |words: &str| memchr::memchr_iter(b'\n', words.as_bytes()).count();
        let (names, others) = (count(&capitalised), count(&self.words[before.1..]));
        // More than a quarter is a language that capitalises its nouns, or a list in capitals.
        match self.options.keep_names.unwrap_or(4 * names > names + others) {
            true => self.words.push_str(&capitalised),
            false => self.report.skip(Skip::Name, names, first_name.as_deref()),
        }
        let entries = self.report.entries - before.0;
        if self.words.len() == before.1 || entries >= 50 && 10 * (names + others) < entries {
            let example = self.report.skipped.values().find_map(|skipped| skipped.example.as_ref());
            let error = Error::file(if names + others == 0 || names > 0 && others == 0 {
                "it has no words"
            } else {
                "hardly any of it is words"
            });
            let error = example.into_iter().fold(error, |error, example| {
                error.with_note(format!("it has entries such as {example}"))
            });
            return Err(error.with_help("a word list has one word a line").in_file(name, None));
        }
        self.report
            .readings
            .extend((!reading.is_empty()).then(|| format!("{name}: {}", reading.join("; "))));
        Ok(())
    }

    pub fn finish(mut self, sources: Vec<ListSource>) -> Result<(Dictionary, Report)> {
        let list = WordList::from_lines(self.words)
            .map_err(|error| error.within(join(sources.iter().map(ListSource::name), " + ")))?;
        let skipped: usize = self.report.skipped.values().map(|skipped| skipped.count).sum();
        self.report.skip(Skip::Duplicate, self.report.entries - skipped - list.count(), None);
        Ok((
            Dictionary::new(Origin::Files(sources, self.options), self.options.accents, list),
            self.report,
        ))
    }
}

/// Takes the entries of one file. Capitalised ones wait until it is known how many there are.
struct Entries<'a> {
    importer: &'a mut Importer,
    capitalised: String,
    first_name: Option<String>,
}

impl Entries<'_> {
    #[inline]
    fn add(&mut self, entry: &str) {
        if is_plain_word(entry) {
            self.importer.report.entries += 1;
            self.importer.words.push_str(entry);
            self.importer.words.push('\n');
        } else {
            self.add_other(unquoted(entry));
        }
    }

    fn add_other(&mut self, entry: &str) {
        let Importer { options, words, report, .. } = &mut *self.importer;
        if entry.is_empty() {
            return;
        }
        report.entries += 1;
        let word = options.accents.spell(entry);
        if let Some(reason) = why_no_word(&word) {
            return report.skip(reason, 1, Some(entry));
        }
        if entry.chars().any(char::is_uppercase) {
            self.first_name.get_or_insert_with(|| entry.into());
            self.capitalised.extend([&word, "\n"]);
        } else {
            words.extend([&word, "\n"]);
        }
    }

    fn options(&self) -> ImportOptions {
        self.importer.options
    }
}

/// Nearly every entry of nearly every list, which needs no further look.
#[inline]
fn is_plain_word(entry: &str) -> bool {
    (1..=MAX_WORD_LETTERS).contains(&entry.len())
        && entry.bytes().all(|byte| byte.is_ascii_lowercase())
}

pub(super) fn why_no_word(entry: &str) -> Option<Skip> {
    if entry.contains(char::is_whitespace) {
        Some(Skip::Phrase)
    } else if !entry.starts_with(char::is_alphabetic) || !entry.chars().all(is_letter) {
        Some(Skip::NotLetters)
    } else {
        (entry.chars().count() > MAX_WORD_LETTERS).then_some(Skip::TooLong)
    }
}

fn unquoted(entry: &str) -> &str {
    let entry = text::trim(entry);
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”')].into_iter();
    pairs
        .filter_map(|(open, close)| entry.strip_prefix(open)?.strip_suffix(close))
        .map(text::trim)
        .next()
        .unwrap_or(entry)
}

/// Whether more than half of the `items` pass.
fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Hands over the file's entries, and says what was out of the ordinary in reading it.
fn read(name: &str, text: &str, entries: &mut Entries) -> Result<Vec<String>> {
    if json::is_json(text) {
        return json::read(name, text, entries);
    }
    match table::Table::detect(text, entries.options()) {
        Some(table) => table.read(name, entries),
        None => Ok(lines::read(name, text, entries)),
    }
}
