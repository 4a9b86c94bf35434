//! `write` stores a value as JSON, as CSV or as lines of text.

use std::io::Read;

use encoding_rs::Encoding;

use super::files::{
    BOM, BYTE_ORDER_MARK, CSV_FILE, DESTINATION, FORCE, Written, create_csv, ending, finish,
};
use super::rows::{COLUMNS, Rows, cell_text};
use crate::environment::files::FileKind;
use crate::render::{CsvCell, CsvDialect, csv_lines};
use crate::shell::prelude::*;
use crate::text::{self, Spreadsheet, TableFile};

const VALUE: Arg<Whole> = Arg::new("VALUE");
const APPEND: Opt<bool> =
    Opt::new("append", "adds to the end of the file; rows go under the header that it has")
        .only_for(Need {
            what: "a file other than .json, which holds one value",
            is_met: |args, _| ending(args) != "json",
        });

pub(super) const WRITE: Command = Command::new("write", &write)
    .arguments(&[DESTINATION.spec, VALUE.spec])
    .options(&[COLUMNS.only_for(CSV_FILE).spec, APPEND.spec, BOM.only_for(CSV_FILE).spec, FORCE.spec])
    .summary("Writes a value as JSON (.json), a list of records as a table (.csv), or anything else as text, a list's items one a line.")
    .details("To replace what an earlier run wrote, add `force=true`.")
    .examples(&["puzzle LYCENTX; write answers.txt (solve).words", "write scores.csv [{name: 'Ann', score: 12}] force=true"])
    .not_replayed();

enum Contents {
    Csv(Rows),
    Text(String),
}

fn write(cx: &mut Context, args: &Args) -> Result<Written> {
    let (destination, value) = (args.get(&DESTINATION)?, args.get(&VALUE)?);
    let OutputPath(name) = &destination;
    let contents = match &*ending(args) {
        "csv" => Contents::Csv(Rows::of(&value, args, "a .csv file")?),
        "json" => Contents::Text(value.parse(|value| value.to_json(true))? + "\n"),
        _ => Contents::Text(value.parse(lines)?),
    };
    let old = cx.environment.files()?.kind(&cx.environment.locate(&name.text));
    if args.flag(&APPEND) && matches!(old, Some(FileKind::Ordinary(1..))) {
        name.parse(|name| append(cx, name, contents))?;
        cx.view.say(format!("Added to {name}."));
        return Ok(Written { file: name.text.clone() });
    }
    let text = match contents {
        Contents::Text(text) => text,
        Contents::Csv(rows) if rows.columns.is_empty() => String::new(),
        Contents::Csv(rows) if rows.columns.iter().any(String::is_empty) => {
            return Err(value.1.blame(Error::usage("every column of a .csv file needs a name")));
        }
        Contents::Csv(rows) => {
            let header = rows.columns.iter().cloned().map(CsvCell::Text).collect();
            let cells = rows.cells(&rows.columns, csv_cell);
            csv_lines(std::iter::once(header).chain(cells), CsvDialect::default())
        }
    };
    let file = create_csv(cx, args, &destination)?;
    finish(cx, file, text.as_bytes())
}

fn lines(value: &Value) -> Result<String> {
    Ok(match value {
        Value::List(_) | Value::Range(_) => {
            value.to_list("`write`")?.iter().map(|item| format!("{item}\n")).collect()
        }
        Value::Text(text) if text.is_empty() || text.ends_with('\n') => text.to_string(),
        _ => format!("{value}\n"),
    })
}

fn csv_cell(_: usize, value: &Value) -> CsvCell {
    match value {
        Value::Int(_) | Value::Float(_) => CsvCell::Number(value.to_string()),
        _ => CsvCell::Text(cell_text(value)),
    }
}

fn append(cx: &Context, name: &str, contents: Contents) -> Result<()> {
    let unreadable = |error: Error| error.within(format_args!("cannot add to {name}"));
    let ((start, encoding), end) = start_and_end(cx, name).map_err(unreadable)?;
    let ends_line = matches!(end.last(), Some(b'\n' | b'\r'));
    let has_crlf = if ends_line { end == b"\r\n" } else { start.contains("\r\n") };
    let more = match contents {
        Contents::Text(lines) if has_crlf => text::with_plain_newlines(lines).replace('\n', "\r\n"),
        Contents::Text(text) => text,
        Contents::Csv(rows) => {
            let file = TableFile::of_text(name, start.trim_start_matches(BYTE_ORDER_MARK).into());
            more_rows(&rows, &Spreadsheet::of(&file)?, has_crlf).map_err(unreadable)?
        }
    };
    let line_end = match (ends_line, has_crlf) {
        (true, _) => "",
        (false, true) => "\r\n",
        (false, false) => "\n",
    };
    let more = line_end.to_owned() + &more;
    let (bytes, _, has_lost_some) = encoding.encode(&more);
    if has_lost_some {
        let cause = format!("it is in {}, which lacks some of the new characters", encoding.name());
        return Err(unreadable(Error::file(cause).with_help("save it as UTF-8 first")));
    }
    cx.own_files.append(cx.environment, name, &bytes)
}

/// Writes the rows as the sheet writes its own.
fn more_rows(rows: &Rows, sheet: &Spreadsheet, has_crlf: bool) -> Result<String> {
    let mut header = sheet.header.clone();
    for column in &rows.columns {
        let is_alike = |name: &String| {
            name.to_lowercase() == column.to_lowercase() && !rows.columns.contains(name)
        };
        match header.iter().position(|name| name == column || is_alike(name)) {
            Some(place) => header[place] = column.clone(),
            None => {
                let error = Error::file(format!("it has no column {}", quote(column)));
                let columns = series(sheet.header.iter().map(quote), "and");
                return Err(error.with_note(format!("its columns are {columns}")));
            }
        }
    }
    // With commas between the cells, `1,180` is likelier to be a whole number.
    let is_decimal = |cell: String| {
        cell.split_once(',').is_some_and(|(whole, fraction)| {
            whole.parse::<i64>().is_ok()
                && fraction.parse::<u64>().is_ok()
                && (fraction.len() != 3 || sheet.separator == b';')
        })
    };
    let has_decimal_comma = sheet.rows().flatten().flatten().any(is_decimal);
    let dialect = CsvDialect { separator: sheet.separator, has_crlf, has_decimal_comma };
    Ok(csv_lines(rows.cells(&header, csv_cell), dialect))
}

/// Reads the first lines of a file with their encoding, and the two bytes that may end its last.
fn start_and_end(cx: &Context, name: &str) -> Result<((String, &'static Encoding), Vec<u8>)> {
    const START_BYTES: usize = 16 << 10;
    let (files, path) = (cx.environment.files()?, cx.environment.locate(name));
    let mut start = Vec::new();
    files.open(Some(&path), cx.cancel())?.take(START_BYTES as u64).read_to_end(&mut start)?;
    if start.len() == START_BYTES {
        // The cut must not fall inside a character.
        start.truncate(start.iter().rposition(u8::is_ascii).map_or(0, |at| at + 1));
    }
    if start.contains(&0) {
        return Err(Error::file("it is UTF-16, packed or binary")
            .with_help("save it as UTF-8 text or CSV first"));
    }
    Ok((text::decode(start, &mut None), files.last_bytes(&path, 2)?))
}
