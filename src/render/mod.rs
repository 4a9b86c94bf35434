//! What people look at: screens, histograms, pictures and tables. It knows no game.

mod csv;
mod histogram;
mod paint;
mod screen;
mod svg;

pub(crate) use self::csv::Table;
pub(crate) use self::histogram::draw_histogram;
pub(crate) use self::paint::{paint, paint_screen};
pub(crate) use self::screen::{Align, Cell, Screen, Style, wrapped};
pub(crate) use self::svg::{Anchor, Page, TextStyle};
