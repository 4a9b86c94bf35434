//! The game on the screen.

mod card;
mod turn;

pub(super) use card::{LOWER_SECTION, UPPER_SECTION, draw_card, line_label};
pub(super) use turn::{draw_computer_turns, draw_dice, draw_game};
