//! What people look at: screens, histograms, pictures and tables. It knows no game.

mod csv;
mod histogram;
mod paint;
mod screen;
mod svg;

pub(crate) use self::csv::{CsvDialect, Table, csv_lines};
pub(crate) use self::histogram::{
    Bar, bars_of_numbers, bars_of_scores, draw_bars, draw_histogram, sparkline,
};
pub(crate) use self::paint::{paint, paint_screen};
pub(crate) use self::screen::{Align, Cell, Screen, Style, wrapped};
pub(crate) use self::svg::{Anchor, Page, TextStyle};
