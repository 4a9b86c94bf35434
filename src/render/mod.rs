//! This module makes screens, histograms, pictures, booklets, web pages and tables. It knows no game.

mod booklet;
mod csv;
mod drawing;
mod font;
mod histogram;
mod key;
mod lettering;
mod paint;
mod pdf;
mod screen;
mod sheet;
mod svg;
mod web_assets;
mod web_page;

pub(crate) use self::booklet::{Booklet, MAX_PAGES, Paper, PerPage};
pub(crate) use self::csv::{CsvCell, CsvDialect, CsvTable, csv_lines};
pub(crate) use self::drawing::{Anchor, Area, Drawing, Fill, TextStyle};
pub(crate) use self::font::check_printable;
pub(crate) use self::histogram::{
    Bar, bars_of_numbers, bars_of_scores, draw_bars, draw_histogram, sparkline,
};
pub(crate) use self::key::{Key, KeyEntry};
pub(crate) use self::lettering::Lettering;
pub(crate) use self::paint::{paint, paint_screen};
pub(crate) use self::screen::{Align, Cell, Screen, Style, wrapped};
pub(crate) use self::sheet::{Figure, Sheet};
pub(crate) use self::web_assets::{HostedPage, hosted_page};
pub(crate) use self::web_page::{Glossary, PageCode, PagePuzzle, WebPage};
