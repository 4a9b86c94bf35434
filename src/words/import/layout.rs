//! The words of a list are one column of a table, or else all that its lines hold.

use itertools::Itertools;

use super::entries::{Entries, is_plain_word, is_word};
use super::line::{are_labels, names_word_column, numbered_words, without_markup, words_and_note};
use super::{ImportOptions, Skip};
use crate::error::{Error, Result};
use crate::phrase::{quote, series};
use crate::text::{self, Column, Row, Sample, TableFile, holds};
use crate::words::language::{LANGUAGES, Language};

const NOTE_MARKS: [char; 5] = [':', '=', '-', '–', '—'];

struct Layout<'a> {
    separator: Option<u8>,
    sample: Sample<'a>,
    /// Without a column, every cell has words.
    column: Option<usize>,
    definitions: Option<usize>,
    /// This language's articles are passed over.
    language: Option<&'static Language>,
}

pub(super) fn read(
    file: &TableFile,
    options: &ImportOptions,
    entries: &mut Entries,
) -> Result<String> {
    let layout = Layout::find(file, options).map_err(|error| file.blame(error, None))?;
    // Most lists are nothing but plain words, and this reads those fastest.
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte == b'\n' || byte == b'\r';
    if layout.sample.above == 0 && file.text.bytes().all(is_plain) {
        file.text.split_ascii_whitespace().for_each(|word| entries.add(word));
        return Ok(String::new());
    }
    let body = || file.list_rows(layout.separator).skip(layout.sample.above).peekable();
    let has_phrases = layout.column.is_some() || layout.has_single_word(body());
    let has_counts = layout.sample.body().iter().all(|row| row.line().contains(char::is_numeric));
    let meaning = layout.definitions.map(|place| layout.meaning_at(place));
    let (mut rows, mut has_several, mut has_notes, mut total) = (body(), false, false, None);
    while let Some(row) = rows.next() {
        let line = row.line();
        if layout.column.is_none() && line.chars().all(char::is_alphabetic) {
            entries.add(&line);
        } else if let Some(words) = numbered_words(&line) {
            words.iter().for_each(|word| entries.add(word));
        } else if layout.column.is_none() && is_heading(&line, has_counts) {
            entries.skip(Skip::Phrase, &line);
        } else if layout.column.is_none() {
            let (items, is_gap) = (layout.items(&row), |c: char| !has_phrases && c.is_whitespace());
            let words = items.iter().flat_map(|item| item.split(is_gap));
            has_several |= words.map(|word| entries.add(word)).count() > 1;
            has_notes |= !words_and_note(&line).1.is_empty();
        } else if rows.peek().is_none() && row.is_total() {
            total = Some(format!("{} taken as a total", quote(line)));
        } else if let Some(word) = file.check_quotes(&row).map(|()| layout.items(&row).pop())? {
            entries.add(&word);
            meaning.iter().for_each(|meaning| entries.define(&word, &meaning(&row)));
        } else {
            entries.skip(Skip::NotLetters, &line);
        }
    }
    let (number, top) = (layout.column.map(|place| place + 1), layout.sample.passed_over());
    let reading = [
        number.map(|number| format!("the words are in column {number} (`column=` takes another)")),
        has_several.then(|| "several words a line (`column=1` takes only the first)".into()),
        has_notes.then(|| "the numbers or notes after the words are left out".into()),
        top.map(|top| top + " taken as a title or header (`header=false` reads it as words)"),
        total,
    ];
    Ok(reading.into_iter().flatten().join("; "))
}

impl<'a> Layout<'a> {
    fn find(file: &'a TableFile, options: &ImportOptions) -> Result<Self> {
        let (mut separator, mut sample) =
            (file.separator, sample_of(file, file.separator, options));
        // Where the user asks for a column that the file does not have, colons or spaces part it.
        let is_missing = |column| !file.is_spreadsheet() || sample.place_of(column).is_err();
        let has_note = |row: &Row| words_and_note(row.cell(0)).1.starts_with(NOTE_MARKS);
        let mut asked = options.column.iter().chain(&options.definitions);
        if options.definitions == Some(Column::At(1))
            && !file.is_spreadsheet()
            && separator != Some(b'\t')
            && sample.body().iter().any(has_note)
        {
            let sample = sample_of(file, None, options);
            let (column, definitions) = (Some(0), Some(1));
            return Ok(Self { separator: None, sample, column, definitions, language: None }
                .with_language(options));
        } else if asked.any(is_missing) && sample.names().len() == 1 {
            let has_colons = sample.rows.iter().all(|row| row.cell(0).contains(": "));
            separator = Some(if has_colons { b':' } else { b' ' });
            sample = sample_of(file, separator, options);
        }
        let place = |column: &Option<_>| column.as_ref().map(|c| sample.place_of(c)).transpose();
        let (column, definitions) = (place(&options.column)?, place(&options.definitions)?);
        let mut layout = Self { separator, sample, column, definitions, language: None };
        layout.column = if column.is_some() { column } else { layout.word_column(options)? };
        Ok(layout.with_language(options))
    }

    fn with_language(self, options: &ImportOptions) -> Self {
        let items = self.sample.body().iter().flat_map(|row| self.items(row));
        let phrases =
            items.filter(|item| item.contains([' ', '\'']) && !is_word(item)).collect_vec();
        let stated = options.accents.and_then(|accents| accents.language());
        Self { language: stated.or_else(|| Language::with_articles_of(&phrases)), ..self }
    }

    /// Without a header, a meaning runs to the end of its line, since its commas may lack quotes.
    fn meaning_at(&self, place: usize) -> impl Fn(&Row) -> String {
        let Self { separator, sample, .. } = self;
        let is_last = sample.rows.iter().any(|row| row.width() == place + 1) && !sample.has_names();
        move |row| match separator {
            None => words_and_note(&row.line()).1.trim_start_matches(NOTE_MARKS).into(),
            Some(b',') if is_last => row.filled().skip(place).join(", "),
            Some(b' ') => row.cells().skip(place).join(" "),
            _ => row.cell(place).into(),
        }
    }

    /// Gives nothing if the separators only part words.
    fn word_column(&self, options: &ImportOptions) -> Result<Option<usize>> {
        let Self { sample, definitions, .. } = self;
        let (names, columns, has_names) = (sample.names(), sample.columns(), sample.has_names());
        if let Some(named) = names.iter().position(|name| has_names && names_word_column(name)) {
            return Ok(Some(named));
        }
        let has_word = |cell: &str| {
            let entry = entry_in(cell);
            is_word(&entry) || LANGUAGES.iter().any(|one| one.after_article(&entry).is_some())
        };
        let holds_words = |(place, cells): &&(usize, Vec<&str>)| {
            let repeats = 2 * cells.iter().unique().count() <= cells.len();
            Some(*place) != *definitions
                && holds(cells, &has_word)
                && !repeats
                && !are_labels(cells)
        };
        let places = columns.iter().filter(holds_words).map(|(place, _)| *place).collect_vec();
        let is_one_line = sample.rows.len() == 1 && places.len() > 1;
        let has_others = (1..columns.len()).contains(&places.len()) && !is_one_line;
        // Columns such as `Week 1` and `Week 2` are alike, but `English` and `French` are not.
        let are_alike = has_names && names.concat().contains(char::is_numeric);
        if self.separator == Some(b'\t') && !are_alike || definitions.is_some() || has_others {
            Ok(places.first().or(columns.first().map(|(place, _)| place)).copied())
        } else if has_names && places.len() > 1 && !are_alike && !options.is_for_stored_game {
            let ways = places.iter().take(10).map(|&place| match names[place] {
                name if name.contains(' ') => format!("`column={}`", place + 1),
                name => format!("`column={name}`"),
            });
            let cause = format!("several columns could hold the words; add {}", series(ways, "or"));
            let help = options.has_header.is_none().then(|| "`header=false` takes them all".into());
            Err(Error::file(cause).or_help(help))
        } else {
            Ok(None)
        }
    }

    /// Gives the entry in the column, or else all that commas part in the row.
    fn items(&self, row: &Row) -> Vec<String> {
        let in_column = self.column.map(|column| entry_in(row.cell(column)));
        let text = in_column.unwrap_or_else(|| without_markup(&row.line()).into());
        let is_comma = |c| self.column.is_none() && ",;|".contains(c);
        let items = text.lines().flat_map(|line| words_and_note(line).0.split(is_comma));
        let word = |item| self.language.and_then(|own| own.after_article(item)).unwrap_or(item);
        items.map(text::trim).filter(|item| !item.is_empty()).map(word).map(String::from).collect()
    }

    /// Neither a heading above a long line stands by itself, nor a word that is left over under one.
    fn has_single_word(&self, rows: impl Iterator<Item = Row<'a>>) -> bool {
        let is_long = |row: &Row| self.items(row).iter().any(|item| item.split(' ').count() > 2);
        let rows =
            rows.map(|row| Some((is_long(&row), row.follows_gap, row.line(), self.items(&row))));
        [None].into_iter().chain(rows).chain([None]).tuple_windows().any(|(above, row, below)| {
            let Some((_, _, line, items)) = row else { return false };
            let is_heading =
                line.ends_with(':') || text::is_prose(&line) && matches!(below, Some((true, ..)));
            let is_left_over =
                matches!((above, below), (Some((true, ..)), None | Some((_, true, ..))));
            items.iter().any(|item| is_word(item)) && !is_heading && !is_left_over
        })
    }
}

fn sample_of<'a>(
    file: &'a TableFile,
    separator: Option<u8>,
    options: &ImportOptions,
) -> Sample<'a> {
    let asked = [&options.column, &options.definitions].map(Option::as_ref);
    let is_asked =
        |cell: &str| asked.iter().flatten().any(|column: &&Column| column.is_named(cell));
    let is_name = |cell: &str| is_asked(cell) || names_word_column(cell);
    let sample = Sample::of(file.list_rows(separator).take(2000), &is_name, &is_word);
    // In "word, work, world" it is just the first word.
    let lines = sample.rows.iter().map(Row::line);
    let is_sorted = lines.clone().all(|line| is_plain_word(&line)) && lines.is_sorted();
    match options.has_header.or(is_sorted.then_some(false)) {
        _ if sample.names().into_iter().any(is_asked) || sample.rows.is_empty() => sample,
        Some(true) if sample.above == 0 => Sample { above: 1, has_header: true, ..sample },
        Some(false) => Sample { above: 0, has_header: false, ..sample },
        _ => sample,
    }
}

/// `Name: ____` is a heading, and so is `Week 4` unless every line has a number.
fn is_heading(line: &str, has_counts: bool) -> bool {
    let (word, note) = words_and_note(line);
    let is_blank = note.starts_with(':') && !note.contains(char::is_alphanumeric);
    text::is_prose(word) && (is_blank || !has_counts && note.parse::<u8>().is_ok())
}

/// Gives a cell's first line, without what is around its word.
fn entry_in(cell: &str) -> String {
    words_and_note(without_markup(cell).lines().next().unwrap_or_default()).0.into()
}
