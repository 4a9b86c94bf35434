//! The hive on the screen.

use super::engine::{Hive, Rank};
use crate::games::word_game::engine::{Answers, Total};
use crate::games::word_game::guesses::tally_found;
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

const LARGE_HONEYCOMB: &str = r"
           _____
          /     \
    _____/   1   \_____
   /     \       /     \
  /   6   \_____/   2   \
  \       /     \       /
   \_____/  [0]  \_____/
   /     \       /     \
  /   5   \_____/   3   \
  \       /     \       /
   \_____/   4   \_____/
         \       /
          \_____/";

pub(super) fn draw_hive(out: &mut Screen, hive: &Hive, accents: Accents) {
    draw_honeycomb(out, HONEYCOMB, hive, accents);
}

/// As large as `height` allows.
pub(super) fn hive_alone(hive: &Hive, accents: Accents, height: usize) -> Screen {
    let picture =
        if LARGE_HONEYCOMB.lines().count() <= height { LARGE_HONEYCOMB } else { HONEYCOMB };
    let mut out = Screen::new(picture.lines().map(str::len).max().unwrap_or(0));
    draw_honeycomb(&mut out, picture, hive, accents);
    out
}

fn draw_honeycomb(out: &mut Screen, picture: &str, hive: &Hive, accents: Accents) {
    for line in picture.lines() {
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

/// Why an editor would not print it.
pub(super) fn flaw(hive: &Hive, answers: &Answers) -> Option<&'static str> {
    let has_pangram = answers.words().any(|word| hive.is_pangram(word));
    (!has_pangram).then_some(if answers.count() == 0 { "has no words" } else { "has no pangram" })
}
