//! `write`: a value as JSON, as CSV or as lines of text.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::files::{BOM, DESTINATION, FORCE, Written, create, finish};
use super::rows::{COLUMNS, Rows, cell_text};
use crate::escape::with_formula_guard;
use crate::output_file::{self, BYTE_ORDER_MARK, Replace};
use crate::render::{CsvDialect, csv_lines};
use crate::reserved_streams;
use crate::shell::prelude::*;
use crate::text::{self, Spreadsheet};

const VALUE: Arg<Whole> = Arg::new("VALUE");
const APPEND: Opt<bool> =
    Opt::new("append", "adds to the end of the file; rows go under the header that it has");

pub(super) const WRITE: Command = Command::new("write", &write)
    .arguments(&[DESTINATION.spec, VALUE.spec])
    .options(&[COLUMNS.spec, APPEND.spec, BOM.spec, FORCE.spec])
    .summary("Writes a value as JSON (.json), a list of records as a table (.csv), or anything else as text, a list's items one a line.")
    .details("To replace what an earlier run wrote, add `force=true`.")
    .examples(&["puzzle LYCENTX; write answers.txt (solve).words", "write scores.csv [{name: 'Ann', score: 12}] force=true"])
    .not_replayed();

enum Contents {
    Json(String),
    Csv(Rows),
    Lines(String),
}

fn write(cx: &mut Context, args: &Args) -> Result<Written> {
    let destination = args.get(&DESTINATION)?;
    let OutputPath(name) = &destination;
    let contents = contents(&name.text, args)?;
    let path = cx.environment.locate(&name.text);
    let was_ours = cx.written_files.has(&path);
    let old_length =
        fs::metadata(&path).ok().filter(|old| old.is_file()).map_or(0, |old| old.len());

    if args.flag(&APPEND) && old_length > 0 {
        name.parse(|name| append(&path, name, contents))?;
        if was_ours {
            cx.written_files.add(&path);
        }
        cx.view.say(format!("Added to {name}."));
        return Ok(Written { file: name.text.clone() });
    }

    let text = match contents {
        Contents::Json(text) | Contents::Lines(text) => text,
        Contents::Csv(rows) if rows.columns.is_empty() => String::new(),
        Contents::Csv(rows) => {
            let header = rows.columns.iter().map(|name| with_formula_guard(name)).collect();
            csv_lines(std::iter::once(header).chain(rows.cells(csv_cell)), CsvDialect::default())
        }
    };
    // Nothing is lost in replacing a file by the same text, even if Excel has saved it meanwhile.
    let is_same = old_length <= (BYTE_ORDER_MARK.len() + 2 * text.len()) as u64
        && old_length > 0
        && fs::read_to_string(&path).is_ok_and(|old| {
            old == text || old.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n") == text
        });
    let replace = if was_ours || is_same || args.flag(&FORCE) {
        Replace::Any
    } else {
        Replace::Starting(&[])
    };
    let text =
        if args.flag(&BOM) && !text.is_empty() { format!("{BYTE_ORDER_MARK}{text}") } else { text };
    let file = create(cx, &destination, replace)?;
    let written = finish(cx, file, destination, &text)?;
    cx.written_files.add(&path);
    Ok(written)
}

fn contents(name: &str, args: &Args) -> Result<Contents> {
    let value = args.get(&VALUE)?;
    match name.to_lowercase().rsplit_once('.').map(|(_, ending)| ending) {
        Some("csv") => Rows::of(&value, args, "a .csv file").map(Contents::Csv),
        _ if args.option(&COLUMNS).is_some() => Err(Error::usage("`columns=` is for a .csv file")),
        _ if args.flag(&BOM) => Err(Error::usage("`bom=` is for a .csv file")),
        Some("json") if args.flag(&APPEND) => {
            Err(Error::usage("a .json file holds one value, so nothing can be added to it")
                .with_help("append `(json($value))` to a file of another ending, such as .jsonl"))
        }
        Some("json") => Ok(Contents::Json(value.parse(|value| value.to_json(true))? + "\n")),
        _ => value.parse(lines).map(Contents::Lines),
    }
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

/// A number stays a number, even with a `-` before it.
fn csv_cell(_: usize, value: &Value) -> String {
    match value {
        Value::Int(_) | Value::Float(_) => value.to_string(),
        _ => with_formula_guard(&cell_text(value)),
    }
}

fn append(path: &Path, name: &str, contents: Contents) -> Result<()> {
    let unreadable = |error: Error| error.within(format_args!("cannot add to {name}"));
    reserved_streams::check(path).map_err(unreadable)?;
    let (start, ends_line) = start_and_end(path).map_err(|error| unreadable(Error::io(&error)))?;
    let Some(start) = String::from_utf8(start).ok().filter(|start| !start.contains('\0')) else {
        return Err(
            unreadable(Error::file("it is not UTF-8 text")).with_help("save it as UTF-8 first")
        );
    };
    let has_crlf = start.contains("\r\n");
    let more = match contents {
        Contents::Lines(lines) if has_crlf => {
            text::with_plain_newlines(lines).replace('\n', "\r\n")
        }
        Contents::Json(text) | Contents::Lines(text) => text,
        Contents::Csv(rows) => {
            let start = text::with_plain_newlines(start);
            let sheet = Spreadsheet::read(name, start.trim_start_matches(BYTE_ORDER_MARK))?;
            if let Some(stranger) =
                rows.columns.iter().find(|column| !sheet.header.contains(column))
            {
                let error = Error::file(format!("it has no column {}", quote(stranger)));
                return Err(unreadable(error.with_note(format!(
                    "its columns are {}",
                    series(sheet.header.iter().map(quote), "and")
                ))));
            }
            let dialect = CsvDialect { separator: sheet.separator, has_crlf };
            csv_lines(rows.in_order_of(&sheet.header, csv_cell), dialect)
        }
    };
    let line_end = match (ends_line, has_crlf) {
        (true, _) => "",
        (false, true) => "\r\n",
        (false, false) => "\n",
    };
    output_file::append(path, name, (line_end.to_owned() + &more).as_bytes())
}

/// The first lines of a file that is not empty, and whether its last line is ended.
fn start_and_end(path: &Path) -> io::Result<(Vec<u8>, bool)> {
    const START_BYTES: usize = 16 << 10;
    let mut file = File::open(path)?;
    let mut start = Vec::new();
    file.by_ref().take(START_BYTES as u64).read_to_end(&mut start)?;
    if start.len() == START_BYTES {
        // So as not to stop inside a character.
        start.truncate(start.iter().rposition(u8::is_ascii).map_or(0, |at| at + 1));
    }
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok((start, matches!(last, [b'\n' | b'\r'])))
}
