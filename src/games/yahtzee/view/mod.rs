//! These modules draw the game on the screen.

mod card;
mod play;
mod review;
mod tournament;
mod turn;

pub(super) use card::{
    LOWER_SECTION, UPPER_SECTION, draw_card, draw_perfect, draw_standings, line_label, totals,
};
pub(super) use play::{CardsView, Selection, draw_recap};
pub(super) use review::{draw_chances, draw_reports, draw_turning_point};
pub(super) use tournament::{draw_tournament, mistake_name};
pub(super) use turn::{draw_game, draw_played_turn};

/// A long shot is not rounded to nothing.
pub(crate) fn percentage(chance: f64) -> String {
    if chance > 0.0 && chance < 0.00005 {
        format!("{:.1e}%", 100.0 * chance)
    } else {
        format!("{:.2}%", 100.0 * chance)
    }
}
