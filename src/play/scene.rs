//! A game's view is plain data. A scene lays it out for a terminal.

use std::fmt::Debug;

use crate::render::Screen;

/// A view holds all that the player may see of a game, and nothing more.
pub(crate) trait GameView: Debug {
    fn scene(&self, room: Room) -> Scene;
}

/// A room is the columns and rows that something may fill.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Room {
    pub width: usize,
    pub height: usize,
}

pub(crate) struct Scene {
    /// The top line gives this score.
    pub standing: String,
    /// The table is shown whole or not at all, and its width is that of its place.
    pub table: Screen,
    /// The side is to the right of the table, and scrolls if it is long.
    pub side: Screen,
    /// In a narrow window the side goes under the table.
    pub is_stacked: bool,
    /// So many rows of the side are in view.
    pub side_rows: usize,
    /// A wide page takes all the room, and not only that of the side.
    pub has_wide_pages: bool,
    /// A draft is astray when no more typing can make a move of it.
    pub is_draft_astray: bool,
}

impl Scene {
    /// So many columns lie between the table and the side.
    pub const GAP: usize = 3;
    const LEAST_ROWS_BELOW: usize = 4;

    /// The side begins blank. It has the room that the table leaves, but at least `least_side` columns.
    pub fn new(standing: String, table: Screen, room: Room, least_side: usize) -> Self {
        let beside = room.width.saturating_sub(table.width() + Self::GAP);
        let below = room.height.saturating_sub(table.lines().len());
        let is_stacked =
            beside < least_side && below >= Self::LEAST_ROWS_BELOW && table.width() <= room.width;
        let (width, side_rows) =
            if is_stacked { (room.width, below) } else { (beside.max(least_side), room.height) };
        let (side, has_wide_pages, is_draft_astray) = (Screen::new(width), is_stacked, false);
        Self { standing, table, side, is_stacked, side_rows, has_wide_pages, is_draft_astray }
    }
}

/// A game may give these keys a meaning of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
}

/// A shortcut is a function key that stands for a line.
pub(crate) struct Shortcut {
    /// F2 has the number 2.
    pub number: u8,
    pub name: &'static str,
    pub line: &'static str,
    pub action: ShortcutAction,
}

pub(crate) const UNDO_KEY: Shortcut =
    Shortcut { number: 5, name: "undo", line: "/undo", action: ShortcutAction::Enter };

#[derive(Clone, Copy)]
pub(crate) enum ShortcutAction {
    Enter,
    /// The word that is being typed goes after the line, or else the one that was typed last.
    EnterWithWord,
    /// The move that is being typed goes after the line.
    EnterWithLine,
    /// It cannot be taken back, so the player has to press Enter.
    Offer,
}
