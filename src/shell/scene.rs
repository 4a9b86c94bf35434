//! What a game shows while `play` has the whole terminal, and the keys that it takes there.

use crate::render::Screen;

/// The columns and rows that a scene may fill.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub width: usize,
    pub height: usize,
}

pub(crate) struct Scene {
    /// The score, for the top line.
    pub standing: String,
    /// On the left. It is shown whole or not at all, and its width is that of its place.
    pub table: Screen,
    /// On the right. It scrolls if it is long.
    pub side: Screen,
    /// Whether a long answer takes all the room, and not only that of the side.
    pub has_wide_pages: bool,
    /// Whether what has been typed cannot become a move.
    pub is_typing_astray: bool,
}

impl Scene {
    /// Between the table and the side.
    pub const GAP: usize = 3;

    /// Its side is blank, and has the room that the table leaves but at least `least_side` columns.
    pub fn new(standing: String, table: Screen, room: Room, least_side: usize) -> Self {
        let side =
            Screen::new(room.width.saturating_sub(table.width() + Self::GAP).max(least_side));
        Self { standing, table, side, has_wide_pages: false, is_typing_astray: false }
    }
}

/// The keys that a game may give a meaning of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
}

/// A function key that stands for a line.
pub(crate) struct Shortcut {
    /// 2 for F2.
    pub number: u8,
    pub name: &'static str,
    pub line: &'static str,
    pub action: ShortcutAction,
}

#[derive(Clone, Copy)]
pub(crate) enum ShortcutAction {
    Enter,
    /// With the word that is being typed after it, or else the one that was typed last.
    EnterWithWord,
    /// It cannot be taken back, so the player has to press Enter.
    Offer,
}
