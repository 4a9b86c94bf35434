//! A word list may be a table, as a spreadsheet saves it.

use rustc_hash::FxHashSet;

use super::entries::is_word;
use super::lines::{before_note, defines_capitals};
use super::preamble::{self, MAX_TITLE_LINES, is_decoration, is_number, names_word_column};
use super::{Entries, ImportOptions, SAMPLE_LINES, Skip, has_extension, mostly, no_such_column};
use crate::error::{Error, Result};
use crate::text::{self, Column, Dialect};

const SEPARATORS: [(u8, &str); 4] =
    [(b'\t', "tab"), (b';', "semicolon"), (b',', "comma"), (b'|', "bar")];

type Row = Vec<String>;

pub(super) struct WordTable<'a> {
    text: &'a str,
    dialect: Dialect,
    separator_name: &'static str,
    /// These rows stand above the words.
    preamble: Vec<Row>,
    /// The error is a name that no column has.
    column: Result<usize>,
}

impl<'a> WordTable<'a> {
    /// Gives nothing if the lines have no columns, or if their commas only part several words.
    pub fn detect(name: &str, text: &'a str, options: &ImportOptions) -> Option<Self> {
        let has_content = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('#');
        let lines: Vec<_> = text.split('\n').filter(has_content).take(SAMPLE_LINES).collect();
        // A comma in a definition parts no columns, and neither does a tab that is only padding.
        let parts = |separator: u8, line: &str| match separator {
            b'\t' => line.trim().contains('\t'),
            b',' | b';' if options.column.is_none() && defines_capitals(line.trim()) => false,
            _ => {
                before_note(line.trim()).contains(char::from(separator))
                    || line.trim().starts_with('"') && line.contains(char::from(separator))
            }
        };
        let names_column = |cell: &str| match &options.column {
            Some(named @ Column::Named(_)) => named.is_named(cell.trim_matches('"')),
            _ => names_word_column(cell),
        };
        let has_header_row = |separator: u8| {
            let mut first_lines = lines.iter().take(MAX_TITLE_LINES);
            first_lines.any(|line| {
                parts(separator, line) && line.split(char::from(separator)).any(names_column)
            }) && mostly(&lines, |line| line.contains(char::from(separator)))
        };
        let is_tsv = has_extension(name, ".tsv") && lines.iter().any(|line| parts(b'\t', line));
        let stated = text::stated_separator(text).or(is_tsv.then_some(b'\t'));
        let fits = |&(separator, _): &(u8, &str)| match stated {
            Some(stated) => separator == stated,
            None => mostly(&lines, |line| parts(separator, line)) || has_header_row(separator),
        };
        let (separator, separator_name) = SEPARATORS.into_iter().find(fits)?;

        let dialect = Dialect { separator, has_quotes: true, has_comments: true };
        let mut table = Self { text, dialect, separator_name, preamble: Vec::new(), column: Ok(0) };
        // Tabs come from programs too, and those do not quote.
        table.dialect.has_quotes = separator != b'\t' || table.rows().all(|row| row.is_ok());
        let mut sample: Vec<_> = table.rows().take(SAMPLE_LINES).map_while(Result::ok).collect();
        let is_named = matches!(options.column, Some(Column::Named(_)));
        let has_name = |row: &Row| is_named && filled(row).any(names_column);
        let header = sample.iter().take(MAX_TITLE_LINES).position(has_name);
        let above = match (header, options.has_header) {
            (Some(header), _) => header + 1,
            (None, Some(false)) => 0,
            (None, stated) => {
                preamble_length(&sample).max(usize::from(stated.is_some())).min(sample.len())
            }
        };
        table.preamble = sample.drain(..above).collect();

        let header = table.preamble.last();
        let named = header.and_then(|header| header.iter().position(|cell| names_column(cell)));
        let stated = match &options.column {
            None => named.map(Ok),
            Some(Column::At(place)) => Some(Ok(*place)),
            Some(name) => Some(named.ok_or_else(|| no_such_column(name))),
        };
        // A header with nothing readable under it is a table whose first quote is never closed.
        let is_broken = table.rows().take(SAMPLE_LINES).any(|row| row.is_err())
            && sample.first().is_some_and(|row| filled(row).any(names_column));
        if stated.is_none()
            && !is_broken
            && separator != b'\t'
            && options.has_header != Some(true)
            && is_all_words(&sample)
        {
            return None;
        }
        table.column = stated.unwrap_or_else(|| Ok(likeliest_column(&sample)));
        Some(table)
    }

    /// Gives the rows that have something in them, or the line of a quote that is never closed.
    fn rows(&self) -> impl Iterator<Item = Result<Row, usize>> + use<'a> {
        let rows = self.dialect.rows(self.text).map(|row| {
            if row.has_unclosed_quote { Err(row.line) } else { Ok(row.trimmed_cells()) }
        });
        let is_blank = |row: &Row| filled(row).next().is_none_or(|first| first.starts_with("# "));
        rows.filter(move |row| !row.as_ref().is_ok_and(is_blank))
    }

    pub fn read(self, name: &str, entries: &mut Entries) -> Result<Vec<String>> {
        let column = self.column.clone().map_err(|error| error.in_file(name, None))?;
        let sample = self.rows().take(SAMPLE_LINES).flatten();
        let widest = sample.map(|row| row.len()).max().unwrap_or(usize::MAX);
        if column >= widest {
            return Err(Error::file(format!("there is no column {}, only {widest}", column + 1))
                .in_file(name, None));
        }
        for row in self.rows().skip(self.preamble.len()) {
            let row = row.map_err(|line| {
                Error::file("a quote opens here and is never closed").in_file(name, Some(line))
            })?;
            match row.get(column).filter(|cell| !cell.is_empty()) {
                Some(cell) => entries.add(text::without_comment(cell)),
                None => entries.skip(Skip::NotLetters, &row.join(",")),
            }
        }
        let place = format!("column {} of {}-separated columns", column + 1, self.separator_name);
        let layout = format!("the words are in {place} (`column=` takes another)");
        let preamble: Vec<_> =
            self.preamble.iter().map(|row| filled(row).collect::<Vec<_>>().join(", ")).collect();
        Ok(std::iter::once(layout).chain(preamble::describe(&preamble)).collect())
    }
}

fn filled(row: &Row) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn cells_in(rows: &[Row], column: usize) -> impl Iterator<Item = &str> + Clone {
    let cells = rows.iter().filter_map(move |row| row.get(column));
    cells.map(String::as_str).filter(|cell| !cell.is_empty())
}

fn columns(rows: &[Row]) -> std::ops::Range<usize> {
    // Past so many it is one long line of words.
    0..rows.iter().map(Vec::len).max().unwrap_or(0).min(100)
}

/// Tells how many rows are a title or header.
fn preamble_length(rows: &[Row]) -> usize {
    if let [only] = rows {
        let usual = ["count", "frequency", "rank", "definition", "meaning", "note", "id"];
        let is_usual = |cell: &str| usual.contains(&cell.to_lowercase().as_str());
        return usize::from(filled(only).any(names_word_column) && filled(only).any(is_usual));
    }
    let is_header = |index: usize| {
        let (row, body) = (&rows[index], &rows[index + 1..]);
        let is_short = |cell: &str| cell.split_whitespace().count() <= 3 && !is_number(cell);
        let heads_numbers = |column: usize| {
            row.get(column).is_some_and(|cell| !cell.is_empty())
                && mostly(cells_in(body, column), is_number)
        };
        !body.is_empty()
            && filled(row).all(is_short)
            && (filled(row).any(names_word_column) || columns(body).any(heads_numbers))
    };
    let is_title = |index: usize| {
        let stands_alone = filled(&rows[index]).count() == 1
            && mostly(&rows[index + 1..], |row| filled(row).count() > 1);
        let line = rows[index].concat();
        is_decoration(&line) || stands_alone && !is_word(&line)
    };
    let first_rows = 0..rows.len().saturating_sub(1).min(MAX_TITLE_LINES);
    let titles = first_rows.clone().take_while(|&index| is_title(index)).count();
    // Whatever stands above a header is a title, unless it looks like the rows below.
    let may_be_above = |index: usize| {
        index < titles || !mostly(rows, |row| filled(row).count() == filled(&rows[index]).count())
    };
    let header = first_rows
        .take_while(|&index| index == 0 || may_be_above(index - 1))
        .filter(|&index| index >= titles && is_header(index))
        .last();
    header.map_or(titles, |index| index + 1)
}

/// Tells whether no column holds numbers, definitions, or labels that repeat.
fn is_all_words(rows: &[Row]) -> bool {
    const LABELS: [&str; 14] = [
        "n",
        "v",
        "adj",
        "adv",
        "noun",
        "verb",
        "adjective",
        "adverb",
        "true",
        "false",
        "yes",
        "no",
        "y",
        "x",
    ];
    let holds_words = |column| {
        let cells = cells_in(rows, column);
        let distinct: FxHashSet<_> = cells.clone().collect();
        let are_labels =
            mostly(cells.clone(), |cell| LABELS.contains(&cell.to_lowercase().as_str()));
        !mostly(cells.clone(), |cell| !is_word(cell))
            && 2 * distinct.len() >= cells.count()
            && !are_labels
    };
    rows.len() == 1 && mostly(filled(&rows[0]), is_word)
        || !rows.is_empty() && columns(rows).all(holds_words)
}

/// Picks the first column with nearly as many different words as any.
fn likeliest_column(rows: &[Row]) -> usize {
    let different_words = |column| {
        cells_in(rows, column).filter(|cell| is_word(cell)).collect::<FxHashSet<_>>().len()
    };
    let counts: Vec<_> = columns(rows).map(different_words).collect();
    let most = counts.iter().max().unwrap_or(&0);
    counts.iter().position(|count| 3 * count >= 2 * most).unwrap_or(0)
}
