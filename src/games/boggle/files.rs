//! Reads boards and dice as people keep them: under a title, in JSON, or several sets to a file.

use itertools::Itertools;
use serde_json::Value;

use super::engine::{Board, BoggleError, DiceSet, QFace, Tile};
use super::errors::in_file;
use crate::error::{Error, Result};
use crate::phrase::{count, join, quote, series};
use crate::text;
use crate::words::Accents;

/// The `notice` tells the user how the file was read.
pub(super) struct FileContent<T> {
    pub value: T,
    pub notice: Option<String>,
}

pub(super) fn read_board(
    name: &str,
    text: &str,
    q: QFace,
    accents: Accents,
) -> Result<FileContent<Board>> {
    let parse = |text: &str| Board::parse_file(&accents.as_tiles(text), q);
    if text::is_json(text) {
        let json = text::parse_json(name, text)?;
        let rows = text::json_field(&json, &["board", "grid", "tiles", "letters", "rows"])
            .unwrap_or(&json);
        let lines = lines_of(rows).ok_or_else(|| wrong_json(name, "rows or tiles"))?;
        // Two letters are a row of a small board, unless they are Qu or stand among single ones.
        let has_single = lines.iter().any(|line| line.chars().count() == 1);
        let are_tiles = lines.iter().all(|line| {
            line.eq_ignore_ascii_case("qu")
                || has_single && Tile::parse(line).is_ok()
                || line.chars().count() == 1
        });
        let number = |names: &[&str]| text::json_field(&json, names)?.as_u64();
        let shape = number(&["rows", "height"]).zip(number(&["columns", "cols", "width"]));
        let shape = shape.map(|(rows, columns)| format!("{rows} {columns}\n")).unwrap_or_default();
        let board = parse(&(shape + &lines.join(if are_tiles { " " } else { "\n" })));
        let value = board.map_err(|error| Error::from(error).in_file(name, None))?;
        return Ok(FileContent { value, notice: None });
    }
    let whole = parse(text);
    let is_square = |board: &Board| board.columns() > 1 && board.columns() == board.rows().len();
    if let Some(top) = FirstLine::of(text).filter(|_| !whole.as_ref().is_ok_and(is_square))
        && let Ok(below) = parse(&top.below)
    {
        let is_title = match &whole {
            Ok(_) => top.stands_out && is_square(&below),
            Err(_) => is_square(&below) && top.has_letters() || top.stands_out,
        };
        if is_title {
            return Ok(FileContent { value: below, notice: Some(top.taken_as_title("row")) });
        }
        if let (Ok(board), true) = (&whole, is_square(&below)) {
            return Ok(FileContent { value: board.clone(), notice: Some(top.taken_as("row")) });
        }
    }
    Ok(FileContent { value: whole.map_err(|error| in_file(error, name))?, notice: None })
}

/// Reads a set of dice. Of several, it takes the first that makes a board of `side` rows.
pub(super) fn read_dice(
    name: &str,
    text: &str,
    side: Option<usize>,
    accents: Accents,
) -> Result<FileContent<DiceSet>> {
    let text = if text::is_json(text) {
        dice_as_lines(&text::parse_json(name, text)?).ok_or_else(|| wrong_json(name, "dice"))?
    } else {
        text.into()
    };
    let fits = |set: &FileContent<DiceSet>| side.is_none_or(|side| set.value.side() == side);
    let whole = match one_set(&text, accents) {
        Ok(set) if fits(&set) => return Ok(set),
        other => other,
    };
    let is_gap = |c: char| c.is_whitespace() || ",;".contains(c);
    let blocks = text.split('\n').chunk_by(|line| line.chars().all(is_gap));
    let blocks =
        blocks.into_iter().filter(|(is_blank, _)| !is_blank).map(|(_, lines)| join(lines, "\n"));
    // A block of one line that is no set is a title.
    let blocks = blocks.filter(|block| {
        text::lines(block).nth(1).is_some() || DiceSet::parse(block).is_ok_and(|set| set.side() > 1)
    });
    let sets = match blocks.map(|block| one_set(&block, accents)).collect::<Result<Vec<_>, _>>() {
        Ok(sets) if !sets.is_empty() => sets,
        _ => vec![whole.map_err(|error| in_file(error, name))?],
    };
    let sides = series(sets.iter().map(|set| format!("{0}x{0}", set.value.side())), "and");
    let choice = (sets.iter().filter(|set| fits(set)).count() > 1).then(|| {
        let has_sizes = side.is_none() && !sets.iter().map(|set| set.value.side()).all_equal();
        let way = if has_sizes {
            "`size=N` takes another"
        } else {
            "another of its size needs a file of its own"
        };
        format!("The file has sets for {sides}. This is the first that fits; {way}.")
    });
    let Some(set) = sets.into_iter().find(fits) else {
        let wanted = count(side.unwrap_or(0), "row");
        return Err(Error::file(format!("it has dice for {sides}, and none for {wanted}"))
            .in_file(name, None));
    };
    Ok(FileContent { notice: choice.or(set.notice), ..set })
}

fn one_set(text: &str, accents: Accents) -> Result<FileContent<DiceSet>, BoggleError> {
    let parse = |text: &str| DiceSet::parse(&accents.as_tiles(text));
    match (parse(text), FirstLine::of(text)) {
        (Ok(value), top) => Ok(FileContent {
            value,
            notice: top.filter(|top| top.stands_out).map(|top| top.taken_as("die")),
        }),
        (Err(error), Some(top)) if top.has_letters() => match parse(&top.below) {
            Ok(value) if top.stands_out || parse(top.line).is_err() => {
                Ok(FileContent { value, notice: Some(top.taken_as_title("die")) })
            }
            _ => Err(error),
        },
        (Err(error), _) => Err(error),
    }
}

/// The first line of a file may be a title.
struct FirstLine<'a> {
    line: &'a str,
    below: String,
    /// The line is written as a word, such as `Game`, and the next line is not.
    stands_out: bool,
}

impl<'a> FirstLine<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let is_prose = |line: &str| {
            let words = line.split(|c: char| !c.is_alphabetic());
            words.map(|word| word.replace("Qu", "Q")).any(|word| {
                word.chars().count() > 2
                    && word.starts_with(char::is_uppercase)
                    && word.chars().skip(1).all(char::is_lowercase)
            })
        };
        let ((number, line), (_, next)) =
            text::lines(text).filter(|(_, line)| !line.starts_with("sep=")).next_tuple()?;
        let below = join(text.split('\n').skip(number), "\n");
        Some(Self { line, below, stands_out: is_prose(line) && !is_prose(next) })
    }

    /// Tells whether the line has two letters or more. A line of numbers states the board's shape.
    fn has_letters(&self) -> bool {
        self.line.chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
    }

    fn taken_as_title(&self, part: &str) -> String {
        let line = quote(self.line);
        format!("{line} is taken as a title. If it is a {part}, write it as the others are.")
    }

    fn taken_as(&self, part: &str) -> String {
        format!("{} is taken as a {part}. If it is a title, put `#` before it.", quote(self.line))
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

/// Writes the dice one to a line. Each array in an object is a set.
fn dice_as_lines(json: &Value) -> Option<String> {
    let Value::Object(fields) = json else { return Some(lines_of(json)?.join("\n")) };
    let sets = fields.values().filter(|value| !value.is_string()).filter_map(dice_as_lines);
    Some(join(sets, "\n\n")).filter(|sets| !sets.is_empty())
}

fn wrong_json(name: &str, parts: &str) -> Error {
    Error::file(format!("this JSON has no array of {parts}")).in_file(name, None)
}
