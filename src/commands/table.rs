//! `table` draws a list of records.

use unicode_width::UnicodeWidthStr;

use super::rows::{COLUMNS, Rows, cell_text};
use crate::phrase::clip_to_width;
use crate::shell::prelude::*;
use crate::text::escape::harmless;

const LIST: Arg<Whole> = Arg::new("LIST");

pub(super) const TABLE: Command = Command::new("table", &table)
    .arguments(&[LIST.spec])
    .options(&[COLUMNS.spec])
    .summary("Draws a list of records, one in each row.")
    .examples(&["table [{name: 'Ann', score: 12}, {name: 'Bob', score: 9}] columns=score,name"])
    .not_replayed();

results! {
    struct DrawnTable {
        rows: usize,
    }
}

fn table(cx: &mut Context, args: &Args) -> Result<DrawnTable> {
    let rows = Rows::of(&args.get(&LIST)?, args, "`table`")?;
    cx.view.draw(|out| match rows.columns.is_empty() {
        true => out.say(Style::Faint, "There is nothing to show."),
        false => draw_table(out, &rows),
    });
    Ok(DrawnTable { rows: rows.count() })
}

fn draw_table(out: &mut Screen, rows: &Rows) {
    let decimals: Vec<_> = rows.columns.iter().map(|name| decimals(rows.column(name))).collect();
    let cell = |column: usize, value: &Value| match (value, decimals[column]) {
        (Value::Float(number), Some(decimals)) if number.abs() < 1e15 => {
            format!("{number:.decimals$}")
        }
        (Value::Int(number), Some(decimals @ 1..)) => format!("{number}.{}", "0".repeat(decimals)),
        _ => cell_text(value),
    };
    let texts = std::iter::once(rows.columns.clone()).chain(rows.cells(&rows.columns, cell));
    let one_line = |text: &String| harmless(text).replace(['\n', '\t'], " ");
    let texts: Vec<Vec<_>> = texts.map(|row| row.iter().map(one_line).collect()).collect();

    let is_numeric: Vec<_> = decimals.iter().map(Option::is_some).collect();
    let room = room_for_text(&texts, &is_numeric, out.width());
    let mut cells: Vec<Vec<Cell>> = Vec::new();
    for row in texts {
        let style = if cells.is_empty() { Style::Strong } else { Style::Plain };
        let fit = |(text, &is_numeric): (String, &bool)| {
            (style, if is_numeric { text } else { clip_to_width(&text, room) })
        };
        cells.push(row.into_iter().zip(&is_numeric).map(fit).collect());
    }
    let align = |&is_numeric: &bool| if is_numeric { Align::Right } else { Align::Left };
    out.table(&is_numeric.iter().map(align).collect::<Vec<_>>(), &cells);
}

/// Tells how many digits a column of numbers shows after the point. Other columns give nothing.
fn decimals<'a>(column: impl Iterator<Item = &'a Value>) -> Option<usize> {
    let needed = |value: &Value| match value.as_float()? {
        number if number.fract() == 0.0 => Some(0),
        number if number.abs() < 0.1 => Some(4),
        _ => Some(2),
    };
    let mut values = column.filter(|value| !matches!(value, Value::Null));
    values.try_fold(0, |most, value| Some(needed(value)?.max(most)))
}

/// Gives the most columns of the screen that a cell of text may take. Numbers are never cut.
fn room_for_text(texts: &[Vec<String>], is_numeric: &[bool], screen_width: usize) -> usize {
    const LEAST: usize = 8;
    let width = |column: usize| texts.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..is_numeric.len()).map(width).collect();
    let fits = |&room: &usize| {
        let columns = widths.iter().zip(is_numeric);
        let taken: usize = columns
            .map(|(&width, &is_numeric)| 2 + if is_numeric { width } else { width.min(room) })
            .sum();
        taken - 2 <= screen_width
    };
    (LEAST..=screen_width).rfind(fits).unwrap_or(LEAST)
}
