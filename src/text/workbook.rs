//! A sheet of an `.xlsx`, `.xls` or `.ods` file becomes the CSV that a spreadsheet would save.

use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{Cell, Data, Error as Fault, Range, Reader, SheetVisible, Sheets};
use calamine::{Ods, OdsError, Xls, XlsError, Xlsx, XlsxError};
use jiff::SignedDuration;
use zip::ZipArchive;

use super::spreadsheet::CELLS;
use super::{Column, MAX_FILE_BYTES, trim};
use crate::error::{Error, Result};

const ZIP: &[u8] = b"PK\x03\x04";
/// The second is the start of an `.xls` file, and of an `.xlsx` file that has a password.
pub(super) const STARTS: [&[u8]; 2] = [ZIP, b"\xd0\xcf\x11\xe0"];

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// Without a `sheet`, it takes the first that has cells and is not hidden.
pub(super) fn as_csv(bytes: &[u8], sheet: Option<&Column>) -> Result<String> {
    let mut workbook = open(bytes)?;
    let names = workbook.sheet_names();
    let names = Vec::from_iter(names.iter().map(String::as_str));
    if let Some(sheet) = sheet {
        return sheet_as_csv(&mut workbook, names[sheet.place_among(&names, "sheet")?]);
    }
    let shown = workbook
        .sheets_metadata()
        .to_vec()
        .into_iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible);
    let mut sheets = shown.map(|sheet| sheet_as_csv(&mut workbook, &sheet.name));
    sheets.find(|csv| !csv.as_ref().is_ok_and(String::is_empty)).unwrap_or(Ok(String::new()))
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>> {
    let (file, mut options) = (Cursor::new(bytes), calamine::XlsOptions::default());
    options.max_cells = CELLS.most;
    let is_ods = bytes.starts_with(ZIP) && check_unpacking(bytes)?;
    let opened = match Xlsx::new(file.clone()) {
        _ if is_ods => Ods::new(file).map(Sheets::Ods).map_err(Fault::Ods),
        Err(XlsxError::Zip(_)) => {
            Xls::new_with_options(file, options).map(Sheets::Xls).map_err(Fault::Xls)
        }
        xlsx => xlsx.map(Sheets::Xlsx).map_err(Fault::Xlsx),
    };
    opened.map_err(|fault| match fault {
        Fault::Ods(OdsError::Password)
        | Fault::Xls(XlsError::Password)
        | Fault::Xlsx(XlsxError::Password) => {
            Error::file("the workbook has a password").with_help("save a copy without one")
        }
        Fault::Xls(XlsError::CellLimitExceeded { .. }) => CELLS.refusal(),
        other => unreadable(other),
    })
}

fn unreadable(cause: impl Display) -> Error {
    Error::file("this is neither text nor a whole workbook")
        .with_note(cause.to_string())
        .with_help("save it as .xlsx, .ods or .csv")
}

fn check_size(cells: usize, bytes: usize) -> Result<()> {
    let cause = || format!("it unpacks to more than the limit of {} MB", MAX_FILE_BYTES >> 20);
    match (cells > CELLS.most, bytes > MAX_FILE_BYTES) {
        (true, _) => Err(CELLS.refusal()),
        (_, true) => Err(Error::limit(cause())),
        _ => Ok(()),
    }
}

/// Unpacks every part once, since calamine would fill the memory before it refused one. Tells whether
/// the file is an `.ods`.
fn check_unpacking(bytes: &[u8]) -> Result<bool> {
    let (mut archive, mut unpacked) = (ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?, 0);
    for index in 0..archive.len() {
        let (packed, mut part) = (archive.by_index(index).map_err(unreadable)?, Vec::new());
        unpacked +=
            packed.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut part).map_err(unreadable)?;
        check_size(0, unpacked)?;
        check_repeats(&String::from_utf8_lossy(&part))?;
    }
    Ok(archive.index_for_name("mimetype").is_some())
}

/// An `.ods` file can say in a few bytes that a cell or a row comes a million times.
fn check_repeats(xml: &str) -> Result<()> {
    let (mut rows, mut row_times, mut columns) = (0_usize, 1, 0);
    let (mut height, mut width, mut earlier_cells, mut bytes) = (0, 0, 0, 0_usize);
    for element in xml.split("<table:") {
        let stated =
            element.split_once("-repeated").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
        let times = stated.map_or(1, |times| times.parse().unwrap_or(1 << 20).clamp(1, 1 << 20));
        match element.split([' ', '\n', '\r', '\t', '/', '>']).next() {
            Some("table") => {
                (earlier_cells, rows, height, width) = (earlier_cells + height * width, 0, 0, 0)
            }
            Some("table-row") => (rows, row_times, columns) = (rows + times, times, 0),
            Some("table-cell" | "covered-table-cell") => columns += times,
            _ => {}
        }
        if columns > 0 && (element.contains("office:value") || element.contains("table:formula")) {
            (height, width) = (rows, width.max(columns));
            bytes = bytes.saturating_add(element.len().saturating_mul(row_times * times));
            check_size(height.saturating_mul(width).saturating_add(earlier_cells), bytes)?;
        }
    }
    Ok(())
}

/// The cells of an `.xlsx` are taken one by one, since two that are far apart make a huge range.
fn cells_of(workbook: &mut Workbook, name: &str) -> Result<Range<Data>> {
    let Sheets::Xlsx(workbook) = workbook else {
        return workbook.worksheet_range(name).map_err(unreadable);
    };
    let mut sheet = match workbook.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(Range::empty()),
        sheet => sheet.map_err(unreadable)?,
    };
    let (mut cells, mut bytes, mut height, mut width) = (Vec::new(), 0, 0, 0);
    while let Some(cell) = sheet.next_cell().map_err(unreadable)? {
        let (place @ (row, column), data) =
            (cell.get_position(), Data::from(cell.get_value().clone()));
        if data != Data::Empty {
            (height, width) = (height.max(row as usize + 1), width.max(column as usize + 1));
            bytes += if let Data::String(text) = &data { text.len() } else { 0 };
            check_size(height.saturating_mul(width), bytes)?;
            cells.push(Cell::new(place, data));
        }
    }
    Range::from_sparse(cells).map_err(unreadable)
}

fn sheet_as_csv(workbook: &mut Workbook, name: &str) -> Result<String> {
    let (cells, mut csv) = (cells_of(workbook, name)?, csv::Writer::from_writer(Vec::new()));
    let (height, width) = cells.end().map_or((0, 0), |(row, column)| (row + 1, column + 1));
    check_size(height as usize * width as usize, 0)?;
    for row in 0..height {
        let texts = (0..width).map(|column| cells.get_value((row, column)).map(as_shown));
        csv.write_record(texts.map(Option::unwrap_or_default)).map_err(unreadable)?;
    }
    String::from_utf8(csv.into_inner().map_err(unreadable)?).map_err(unreadable)
}

fn as_shown(data: &Data) -> String {
    let clock = |seconds: i64| {
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    };
    let without_midnight = |moment: &str| moment.trim_end_matches("T00:00:00").replace('T', " ");
    match data {
        // A spreadsheet shows 15 digits, which hides the error of a sum such as 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            clock((time.as_f64() * 86_400.0).round() as i64)
        }
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            without_midnight(&format!(
                "{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"
            ))
        }
        Data::DateTimeIso(moment) => without_midnight(moment),
        Data::DurationIso(time) => {
            time.parse().map_or(time.clone(), |time: SignedDuration| clock(time.as_secs()))
        }
        other => trim(&other.to_string()).into(),
    }
}
