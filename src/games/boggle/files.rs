//! Reads boards and dice as people keep them: under a title, in JSON, or several sets to a file.

use itertools::Itertools;
use serde_json::Value;

use super::engine::{Board, BoggleError, DiceSet, QFace, Tile};
use super::errors::in_file;
use crate::error::{Error, Result};
use crate::phrase::{count, join, quote, series};
use crate::text::{self, Row, TableFile, is_prose};
use crate::words::Accents;

/// The `notice` tells the user how the file was read.
pub(super) struct FileContent<T> {
    pub value: T,
    pub notice: Option<String>,
}

type Read<T> = Result<FileContent<T>>;

pub(super) fn read_board(file: &TableFile, q: QFace, accents: Accents) -> Read<Board> {
    let parse = |text: &str| Board::parse_file(&accents.as_tiles(text), q);
    if let Some(json) = file.json()? {
        let text = board_as_lines(&json).ok_or_else(|| wrong_json(file, "rows or tiles"))?;
        let value = parse(&text).map_err(|error| file.blame(error.into(), None))?;
        return Ok(FileContent { value, notice: None });
    }
    let (text, is_square) = (as_lines(file)?, |all: &Board| all.columns() == all.rows().len());
    let top = Top::of(&text);
    // A phone gives the first of its rows a capital.
    let is_first_row = top.stands_out && !top.below.contains(char::is_uppercase);
    let (value, notice) = match (parse(&text), parse(&top.below)) {
        (Err(error @ BoggleError::TooManyCells { .. }), _) if !top.stands_out => {
            return Err(in_file(error, file));
        }
        (Ok(all), _) if is_first_row && is_square(&all) => (all, top.taken_as("row")),
        (_, Ok(below)) if top.stands_out => (below, top.taken_as_title("row")),
        (Err(_), Ok(below)) if is_square(&below) => (below, top.taken_as_title("row")),
        (Ok(all), Ok(below)) if is_square(&below) && !is_square(&all) => (all, top.taken_as("row")),
        (all, _) => (all.map_err(|error| in_file(error, file))?, None),
    };
    // An empty cell of a spreadsheet would shift the tiles after it, and might leave a rectangle.
    let is_tiles = |row: &Row| row.width() == value.columns().max(2) && !is_prose(&row.line());
    let gaps = |row: &Row| row.cells().positions(|cell| !cell.is_empty()).collect_vec();
    if let Some(odd) = file.list_rows(file.separator).filter(is_tiles).unique_by(gaps).nth(1) {
        let error = Error::file("this row has its empty cells in other places than the first row");
        return Err(file.blame(error.with_help("write `_` in a blocked cell"), odd.number));
    }
    Ok(FileContent { value, notice })
}

/// Writes each row on the line that has its number, with spaces between its cells. A score after a
/// colon is left off, as it is in a batch.
fn as_lines(file: &TableFile) -> Result<String> {
    Board::check_text(&file.text).map_err(|error| in_file(error, file))?;
    let (mut text, mut number) = (String::new(), 1);
    for row in file.rows(file.separator).filter(|row| !row.is_total()) {
        text += &"\n".repeat(row.number - std::mem::replace(&mut number, row.number));
        let line = join(row.filled(), " ").replace(['\n', '\r'], " ");
        let scored = line.rsplit_once(':').filter(|(_, score)| score.trim().parse::<u64>().is_ok());
        text += scored.map_or(&line, |(tiles, _)| tiles);
    }
    Ok(text)
}

/// Reads a set of dice. Of several, it takes the first that makes a board of `side` rows.
pub(super) fn read_dice(file: &TableFile, side: Option<usize>, accents: Accents) -> Read<DiceSet> {
    let text = match file.json()? {
        Some(json) => dice_as_lines(&json).ok_or_else(|| wrong_json(file, "dice"))?,
        None => as_lines(file)?,
    };
    let fits = |set: &FileContent<DiceSet>| side.is_none_or(|side| set.value.side() == side);
    // Two sets of 25 are not 49 dice and a spare one.
    let whole = match one_set(&text, accents) {
        Ok((set, false)) if fits(&set) => return Ok(set),
        other => other.map(|(set, _)| set),
    };
    // A block of one line that is no set is a title.
    let is_set = |block: &&str| DiceSet::parse(block).is_ok_and(|set| set.side() > 1);
    let blocks = text.split("\n\n").filter(|block| text::lines(block).count() > 1 || is_set(block));
    let sets: Vec<_> =
        match blocks.map(|block| one_set(block, accents).map(|set| set.0)).try_collect() {
            Ok(sets) if !Vec::is_empty(&sets) => sets,
            _ => vec![whole.map_err(|error| in_file(error, file))?],
        };
    let sides = series(sets.iter().map(|set| format!("{0}x{0}", set.value.side())), "and");
    let way = "`size=N` takes another size, and another of this size needs a file of its own";
    let choice = format!("The file has sets for {sides}. This is the first that fits; {way}.");
    let mut fitting = sets.into_iter().filter(fits);
    let cause =
        format!("it has dice for {sides}, and none for {}", count(side.unwrap_or(0), "row"));
    let set = fitting.next().ok_or_else(|| file.blame(Error::file(cause), None))?;
    Ok(FileContent { notice: fitting.next().map(|_| choice).or(set.notice), ..set })
}

/// Tells too whether a spare die was left out.
fn one_set(text: &str, accents: Accents) -> Result<(FileContent<DiceSet>, bool), BoggleError> {
    let parse = |text: &str| DiceSet::parse_with_spare(&accents.as_tiles(text));
    let top = Top::of(text);
    let is_title = top.stands_out || top.lines == "BOGGLE" || parse(&top.lines).is_err();
    let ((value, has_spare), notice) = match (parse(text), parse(&top.below)) {
        (Ok((_, true)) | Err(_), Ok(below)) if is_title => (below, top.taken_as_title("die")),
        (all, _) => (all?, top.taken_as("die").filter(|_| top.stands_out)),
    };
    let spare =
        format!("There is one die too many, so these are the first {}.", value.dice().len());
    Ok((FileContent { value, notice: has_spare.then_some(spare).or(notice) }, has_spare))
}

/// The top of a file may be a title or a header.
struct Top {
    lines: String,
    below: String,
    /// The lines have words such as `Game`, and the next does not. Otherwise there is just one.
    stands_out: bool,
}

impl Top {
    fn of(text: &str) -> Self {
        // `Die 0: A B C D E F` has a word too.
        let is_die = |line: &str| {
            line.split_once(':').is_some_and(|(_, faces)| DiceSet::parse(faces).is_ok())
        };
        let is_title = |line: &str| is_prose(text::without_comment(line)) && !is_die(line);
        let titles = text::lines(text).position(|(_, line)| !is_title(line)).unwrap_or(0);
        let (numbers, lines): (Vec<_>, Vec<_>) = text::lines(text).take(titles.max(1)).unzip();
        let (lines, last) = (lines.join(" "), numbers.last().copied().unwrap_or(0));
        // A line of numbers states a board's shape.
        let has_letters = lines.matches(char::is_alphabetic).nth(1).is_some();
        let below = join(text.split('\n').skip(last).filter(|_| has_letters), "\n");
        Self { lines, below, stands_out: titles > 0 }
    }

    fn taken_as_title(&self, part: &str) -> Option<String> {
        let line = quote(&self.lines);
        Some(format!("{line} is taken as a title. If it is a {part}, write it as the others are."))
    }

    fn taken_as(&self, part: &str) -> Option<String> {
        let line = quote(&self.lines);
        Some(format!("{line} is taken as a {part}. If it is a title, put `#` before it."))
    }
}

/// Takes text, or an array of which each item is text or an array of text.
fn lines_of(json: &Value) -> Option<Vec<String>> {
    let line = |item: &Value| match item {
        Value::Array(cells) => {
            Some(cells.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(" "))
        }
        text => text.as_str().map(String::from),
    };
    match json {
        Value::Array(items) => items.iter().map(line).collect(),
        text => Some(vec![line(text)?]),
    }
}

fn board_as_lines(json: &Value) -> Option<String> {
    let rows = text::json_field(json, &["board", "grid", "tiles", "letters", "rows"]);
    let lines = lines_of(rows.unwrap_or(json))?;
    // Two letters are a row of a small board, unless they are Qu or stand among single ones.
    let has_single = lines.iter().any(|line| line.chars().count() == 1);
    let is_tile =
        |line: &String| line.eq_ignore_ascii_case("qu") || has_single && Tile::parse(line).is_ok();
    let number = |names: &[&str]| text::json_field(json, names)?.as_u64();
    let shape = number(&["rows", "height"]).zip(number(&["columns", "cols", "width"]));
    let shape = shape.map(|(rows, columns)| format!("{rows} {columns}\n")).unwrap_or_default();
    Some(shape + &lines.join(if lines.iter().all(is_tile) { " " } else { "\n" }))
}

/// Writes the dice one to a line. Each array in an object is a set.
fn dice_as_lines(json: &Value) -> Option<String> {
    let Value::Object(fields) = json else { return Some(lines_of(json)?.join("\n")) };
    let sets = fields.values().filter(|value| !value.is_string()).filter_map(dice_as_lines);
    Some(join(sets, "\n\n")).filter(|sets| !sets.is_empty())
}

fn wrong_json(file: &TableFile, parts: &str) -> Error {
    file.blame(Error::file(format!("this JSON has no array of {parts}")), None)
}
