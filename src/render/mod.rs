//! What people look at. It knows no game.

mod paint;
mod screen;

pub(crate) use paint::{paint, paint_screen};
pub(crate) use screen::{Align, Cell, Screen, Style, wrapped};
