//! `play` does these things alike in both word games.

use super::engine::Standing;
use super::guesses::GUESSES;
use crate::commands::codes::AS;
use crate::play::{Scene, Seat, Shortcut, ShortcutAction, UNDO_KEY};
use crate::shell::Invocation;
use crate::shell::prelude::*;
use crate::words::Spellings;

pub(crate) const ALIASES: &[(&str, &str)] =
    &[("clue", "hint clue"), ("more", "hint more"), ("reveal", "hint reveal"), ("found", "show")];

pub(crate) const DEFINE_KEY: Shortcut =
    Shortcut { number: 4, name: "define", line: "/define", action: ShortcutAction::EnterWithWord };

/// F2 enters the line `hint`.
pub(crate) const fn shortcuts(hint: &'static str) -> [Shortcut; 5] {
    [
        Shortcut { number: 2, name: "hint", line: hint, action: ShortcutAction::Enter },
        Shortcut { number: 3, name: "clue", line: "/hint more", action: ShortcutAction::Enter },
        DEFINE_KEY,
        UNDO_KEY,
        Shortcut { number: 6, name: "give up", line: "/giveup", action: ShortcutAction::Offer },
    ]
}

/// Plays a line of words for a seat, with a game's `guess`.
pub(crate) fn guessing(guess: &'static Command, words: &str, seat: &Seat) -> Invocation {
    let guess = Invocation::of(guess).with(&GUESSES, vec![words.into()]);
    match seat {
        Seat::Keyboard => guess,
        Seat::Player(name) => guess.with_option(&AS, name),
    }
}

/// The found words need so many columns beside the puzzle.
pub(crate) const LEAST_SIDE: usize = 34;

/// Gives the word at the end of a line, unless the line is a command.
pub(crate) fn word_being_typed(typed: &str) -> &str {
    if typed.starts_with('/') { "" } else { typed.rsplit([' ', ',']).next().unwrap_or_default() }
}

/// A view lists a player's words so, each as the list spells it.
#[derive(Debug)]
pub(crate) enum FoundWord {
    Plain(String),
    Special(String),
    /// A bonus word is too rare to count.
    Bonus(String),
    /// This word came after the clock, and scores nothing.
    Overtime(String),
}

pub(crate) fn found_words(
    standing: &Standing,
    spellings: &Spellings,
    is_special: impl Fn(&str) -> bool,
) -> Vec<FoundWord> {
    let shown = |word: &String| spellings.shown(word).to_string();
    let counted = standing.words.iter().map(|word| match is_special(word) {
        true => FoundWord::Special(shown(word)),
        false => FoundWord::Plain(shown(word)),
    });
    counted.chain(standing.bonus.iter().map(shown).map(FoundWord::Bonus)).collect()
}

/// The words stand in columns while those fit into the side, and then run together.
pub(crate) fn draw_word_list(scene: &mut Scene, words: &[FoundWord]) {
    let cell = |word: &FoundWord| match word {
        FoundWord::Plain(word) => (Style::Plain, word.clone()),
        FoundWord::Special(word) => (Style::Pangram, format!("{word}*")),
        FoundWord::Overtime(word) => (Style::Marked, format!("+{word}")),
        FoundWord::Bonus(word) => (Style::Faint, format!("({word})")),
    };
    let (out, cells) = (&mut scene.side, words.iter().map(cell).collect::<Vec<_>>());
    let mut in_columns = out.clone();
    in_columns.columns(&cells);
    if in_columns.lines().len() <= scene.side_rows {
        *out = in_columns;
    } else {
        out.say(Style::Plain, join(cells.iter().map(|(_, word)| word), " "));
    }
}
