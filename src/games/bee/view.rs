//! The hive on the screen.

use super::engine::{Hive, Rank};
use crate::games::shared::engine::Total;
use crate::games::shared::guesses::tally_found;
use crate::render::{Screen, Style};
use crate::words::capital;

/// A digit stands for that letter of the hive. The outer ones go clockwise from the top.
const HONEYCOMB: &str = r"      ___
  ___/ 1 \___
 / 6 \___/ 2 \
 \___/[0]\___/
 / 5 \___/ 3 \
 \___/ 4 \___/
     \___/";

pub(super) fn draw_hive(out: &mut Screen, hive: &Hive) {
    for line in HONEYCOMB.lines() {
        for c in line.chars() {
            match (c, c.to_digit(10)) {
                ('[' | ']', _) => out.put(Style::Center, c),
                ('0', _) => out.put(Style::Center, capital(hive.center())),
                (_, Some(place)) => out.put(Style::Strong, capital(hive.letters()[place as usize])),
                _ => out.put(Style::Faint, c),
            };
        }
        out.end_line();
    }
}

/// A dot for each rank, and what the next one takes. `total` is the points of all the answers.
pub(super) fn draw_progress(out: &mut Screen, found: Total, total: u64) {
    let current = Rank::of(found.score, total);
    for (number, rank) in Rank::all().enumerate() {
        let (style, dot) =
            if rank <= current { (Style::Marked, "●") } else { (Style::Faint, "○") };
        out.put(style, if number > 0 { "─" } else { "" }).put(style, dot);
    }
    out.pad(2).line(Style::Strong, current.title());
    let next = Rank::all().find(|rank| rank.threshold(total) > found.score);
    let to_go =
        next.map(|next| format!("; {} to {}", next.threshold(total) - found.score, next.title()));
    out.say(Style::Plain, tally_found(found) + &to_go.unwrap_or_default());
}
