//! The hive on the screen.

use super::engine::{Hive, Rank};
use crate::games::shared::engine::Total;
use crate::games::shared::guesses::tally_found;
use crate::phrase::quote;
use crate::render::{Screen, Style};
use crate::words::Accents;

/// A digit stands for that letter of the hive. The outer ones go clockwise from the top.
const HONEYCOMB: &str = r"      ___
  ___/ 1 \___
 / 6 \___/ 2 \
 \___/[0]\___/
 / 5 \___/ 3 \
 \___/ 4 \___/
     \___/";

pub(super) fn draw_hive(out: &mut Screen, hive: &Hive, accents: Accents) {
    for line in HONEYCOMB.lines() {
        for c in line.chars() {
            match (c, c.to_digit(10)) {
                ('[' | ']', _) => out.put(Style::Center, c),
                ('0', _) => out.put(Style::Center, accents.capital(hive.center())),
                (_, Some(place)) => {
                    out.put(Style::Strong, accents.capital(hive.letters()[place as usize]))
                }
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

/// Many lists of hives mark the center by its case, where we take the first letter.
pub(super) fn doubt_about_center(typed: &str) -> Option<String> {
    let letters: Vec<_> = typed.chars().filter(|c| c.is_alphabetic()).collect();
    let stands_out = |letter: &&char| {
        letters.iter().filter(|other| other.is_uppercase() == letter.is_uppercase()).count() == 1
    };
    let marked = *letters.get(1..7)?.iter().find(stands_out)?;
    let meant: String =
        [marked].into_iter().chain(letters.iter().copied().filter(|&c| c != marked)).collect();
    let (first, center) = (letters[0].to_uppercase(), marked.to_uppercase());
    Some(format!(
        "In {} the center is the first letter, {first}. If it is meant to be {center}, write it first: {}.",
        quote(typed),
        quote(meant)
    ))
}
