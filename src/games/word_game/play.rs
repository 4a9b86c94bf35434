//! What `play` does alike in several games.

use super::engine::Standing;
use crate::shell::prelude::*;
use crate::shell::{Shortcut, ShortcutAction};
use crate::words::Spellings;

pub(crate) const ALIASES: &[(&str, &str)] =
    &[("clue", "hint clue"), ("more", "hint more"), ("reveal", "hint reveal"), ("found", "show")];

pub(crate) const UNDO_KEY: Shortcut =
    Shortcut { number: 5, name: "undo", line: "/undo", action: ShortcutAction::Enter };

pub(crate) const SHORTCUTS: &[Shortcut] = &[
    Shortcut { number: 2, name: "hint", line: "/hint", action: ShortcutAction::Enter },
    Shortcut { number: 3, name: "clue", line: "/hint more", action: ShortcutAction::Enter },
    Shortcut { number: 4, name: "define", line: "/define", action: ShortcutAction::EnterWithWord },
    UNDO_KEY,
    Shortcut { number: 6, name: "give up", line: "/giveup", action: ShortcutAction::Offer },
];

/// The columns that the found words need beside the puzzle.
pub(crate) const LEAST_SIDE: usize = 34;

/// The word at the end of a line, unless the line is a command.
pub(crate) fn word_being_typed(typed: &str) -> &str {
    if typed.starts_with('/') { "" } else { typed.rsplit([' ', ',']).next().unwrap_or_default() }
}

/// In columns while those fit in `height`, and then run together.
pub(crate) fn draw_word_list(
    out: &mut Screen,
    standing: &Standing,
    spellings: &Spellings,
    height: usize,
    is_special: impl Fn(&str) -> bool,
) {
    let cell = |word: &String| match is_special(word) {
        true => (Style::Pangram, format!("{}*", spellings.shown(word))),
        false => (Style::Plain, spellings.shown(word).to_string()),
    };
    let rare =
        standing.bonus.iter().map(|word| (Style::Faint, format!("({})", spellings.shown(word))));
    let cells: Vec<_> = standing.words.iter().map(cell).chain(rare).collect();
    let mut in_columns = out.clone();
    in_columns.columns(&cells);
    if in_columns.lines().len() <= height {
        *out = in_columns;
    } else {
        out.say(Style::Plain, join(cells.iter().map(|(_, word)| word), " "));
    }
}
