//! The words of a list are one column of a table, or else all that its lines hold.

use itertools::Itertools;

use super::entries::{Entries, is_plain_word, is_word};
use super::line::{are_labels, names_word_column, without_markup, words_and_note};
use super::{ImportOptions, Skip};
use crate::error::{Error, Result};
use crate::phrase::{quote, series};
use crate::text::{self, Column, Row, Sample, TableFile, holds};
use crate::words::language::{LANGUAGES, Language};

pub(super) fn read(file: &TableFile, entries: &mut Entries) -> Result<Vec<String>> {
    let (options, blame) = (entries.options, |error| file.blame(error, None));
    let (separator, sample) = sample(file, options);
    let place =
        |column: &Option<Column>| column.as_ref().map(|column| sample.place_of(column)).transpose();
    let definitions = place(&options.definitions).map_err(blame)?;
    let column = match place(&options.column).map_err(blame)? {
        None => {
            word_column(&sample, separator == Some(b'\t'), definitions, options).map_err(blame)?
        }
        asked => asked,
    };
    let phrases = sample
        .body()
        .iter()
        .flat_map(|row| items(row, column))
        .filter(|item| item.contains(' ') && !is_word(item));
    let language =
        entries.accents.language().or_else(|| Language::with_articles_of(&phrases.collect_vec()));
    let words = |row: &Row| {
        let word = |item: &String| {
            language.and_then(|language| language.after_article(item)).unwrap_or(item).to_owned()
        };
        items(row, column).iter().map(word).collect_vec()
    };

    let body = || file.list_rows(separator).skip(sample.above).peekable();
    let has_phrases = column.is_some() || has_single_word(body(), words);
    let (mut rows, mut has_several, mut has_notes, mut total) = (body(), false, false, None);
    while let Some(row) = rows.next() {
        let line = row.line();
        if column.is_none() && line.chars().all(char::is_alphabetic) {
            entries.add(&line);
        } else if column.is_none() {
            let words = words(&row);
            let words = words
                .iter()
                .flat_map(|word| word.split(|c: char| !has_phrases && c.is_whitespace()));
            has_several |= words.map(|word| entries.add(word)).count() > 1;
            has_notes |= !words_and_note(&line).1.is_empty();
        } else if rows.peek().is_none() && row.is_total() {
            total = Some(format!("{} taken as a total", quote(line)));
        } else if let (Some(word), ()) = (words(&row).first(), file.check_quotes(&row)?) {
            entries.add(word);
            definitions.inspect(|&place| entries.define(word, row.cell(place)));
        } else {
            entries.skip(Skip::NotLetters, &line);
        }
    }
    let reading = [
        column.map(|column| {
            format!("the words are in column {} (`column=` takes another)", column + 1)
        }),
        has_several.then(|| "several words a line (`column=1` takes only the first)".into()),
        has_notes.then(|| "the numbers or notes after the words are left out".into()),
        sample
            .passed_over()
            .map(|top| top + " taken as a title or header (`header=false` reads it as words)"),
        total,
    ];
    Ok(reading.into_iter().flatten().collect())
}

/// Where the user asks for a column that the file does not have, colons or spaces part its lines.
fn sample<'a>(file: &'a TableFile, options: &ImportOptions) -> (Option<u8>, Sample<'a>) {
    let asked = || options.column.iter().chain(&options.definitions);
    let is_asked = |cell: &str| asked().any(|column| column.is_named(cell));
    let is_name = |cell: &str| is_asked(cell) || names_word_column(cell);
    let parted_by = |separator| {
        (separator, Sample::of(file.list_rows(separator).take(2000), &is_name, &is_word))
    };
    let (separator, mut sample) = match parted_by(file.separator) {
        (_, sample)
            if options.definitions.is_some()
                && sample.rows.iter().all(|row| row.cell(0).contains(": ")) =>
        {
            parted_by(Some(b':'))
        }
        (_, sample)
            if options.column.is_some()
                && sample.names().len() == 1
                && !(file.is_spreadsheet()
                    && asked().all(|column| sample.place_of(column).is_ok())) =>
        {
            parted_by(Some(b' '))
        }
        found => found,
    };
    // In "word, work, world" it is just the first word.
    let is_sorted = || {
        sample.rows.iter().all(|row| is_plain_word(&row.line()))
            && sample.rows.is_sorted_by_key(Row::line)
    };
    match options.has_header {
        _ if sample.names().into_iter().any(is_asked) => {}
        Some(true) if sample.above == 0 => {
            (sample.above, sample.has_header) = (sample.rows.len().min(1), true)
        }
        Some(false) => (sample.above, sample.has_header) = (0, false),
        None if is_sorted() => (sample.above, sample.has_header) = (0, false),
        _ => {}
    }
    (separator, sample)
}

/// Gives nothing if the separators only part words.
fn word_column(
    sample: &Sample,
    has_tabs: bool,
    definitions: Option<usize>,
    options: &ImportOptions,
) -> Result<Option<usize>> {
    let (names, columns) = (sample.names(), sample.columns());
    let has_names = names.iter().filter(|name| !name.is_empty()).count() > 1;
    if let Some(named) = names.iter().position(|name| has_names && names_word_column(name)) {
        return Ok(Some(named));
    }
    let has_word = |cell: &str| {
        let entry = entry_in(cell);
        is_word(&entry) || LANGUAGES.iter().any(|language| language.after_article(&entry).is_some())
    };
    let holds_words = |(place, cells): &&(usize, Vec<&str>)| {
        let repeats = 2 * cells.iter().unique().count() <= cells.len();
        Some(*place) != definitions
            && holds(cells, &has_word)
            && !repeats
            && !are_labels(cells.iter().copied())
    };
    let places = columns.iter().filter(holds_words).map(|(place, _)| *place).collect_vec();
    let is_one_line = sample.rows.len() == 1 && places.len() > 1;
    if has_tabs
        || definitions.is_some()
        || (1..columns.len()).contains(&places.len()) && !is_one_line
    {
        return Ok(places.first().or(columns.first().map(|(place, _)| place)).copied());
    }
    // Columns such as `Week 1` and `Week 2` are alike, but `English` and `French` are not.
    if has_names
        && places.len() > 1
        && !names.concat().contains(char::is_numeric)
        && !options.is_for_stored_game
    {
        let names = series(places.iter().map(|&place| quote(names[place])), "and");
        let cause = format!("the words could be in one of the columns {names}, or in all");
        return Err(Error::file(cause + "; `column=NAME` takes one, and `header=false` all"));
    }
    Ok(None)
}

/// Gives a cell's first line, without what is around its word.
fn entry_in(cell: &str) -> String {
    words_and_note(without_markup(cell).lines().next().unwrap_or_default()).0.into()
}

/// Gives the entry in the column, or else all that commas part in the row.
fn items(row: &Row, column: Option<usize>) -> Vec<String> {
    let text = column
        .map_or_else(|| without_markup(&row.line()).into(), |column| entry_in(row.cell(column)));
    let is_comma = |c| column.is_none() && ",;|".contains(c);
    let items =
        text.lines().flat_map(|line| words_and_note(line).0.split(is_comma)).map(text::trim);
    items.filter(|item| !item.is_empty()).map(String::from).collect()
}

/// A word that is left over under a long line does not stand by itself, and neither does a heading.
fn has_single_word<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    words: impl Fn(&Row) -> Vec<String>,
) -> bool {
    let (mut rows, mut follows_long_line) = (rows.peekable(), false);
    while let Some(row) = rows.next() {
        let is_left_over = follows_long_line && rows.peek().is_none_or(|next| next.follows_gap);
        let words = words(&row);
        if words.iter().any(|word| is_word(word)) && !is_left_over && !row.line().ends_with(':') {
            return true;
        }
        follows_long_line = words.iter().any(|item| item.split_whitespace().count() > 2);
    }
    false
}
