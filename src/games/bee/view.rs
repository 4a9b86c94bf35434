//! The hive is drawn on the screen here.

use super::engine::{Hive, Position, Rank};
use crate::game_basics::player_name::UNNAMED;
use crate::games::word_game::engine::{Answers, Standing, Total};
use crate::games::word_game::guesses::{draw_found, tally_found};
use crate::games::word_game::play::{FoundWord, LEAST_SIDE, draw_word_list};
use crate::phrase::count;
use crate::play::{GameView, Room, Scene};
use crate::render::{Screen, Style};
use crate::words::{Accents, Dictionary};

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

#[derive(Debug)]
pub(super) struct HiveView {
    /// The letters are capitals, and the center comes first.
    pub letters: [char; 7],
    pub found: Vec<FoundWord>,
    pub total: Total,
    /// All the answers together have so many points.
    pub out_of: u64,
    pub is_draft_astray: bool,
}

impl GameView for HiveView {
    fn scene(&self, room: Room) -> Scene {
        let width = |picture: &str| picture.lines().map(str::len).max().unwrap_or(0);
        let is_large = LARGE_HONEYCOMB.lines().count() <= room.height
            && width(LARGE_HONEYCOMB) + Scene::GAP + LEAST_SIDE <= room.width;
        let picture = if is_large { LARGE_HONEYCOMB } else { HONEYCOMB };
        let mut table = Screen::new(width(picture));
        draw_honeycomb(&mut table, picture, self.letters);
        let rank = Rank::of(self.total.score, self.out_of).title();
        let standing = format!("{rank}, {}", count(self.total.score, "point"));
        let mut scene = Scene::new(standing, table, room, LEAST_SIDE);
        scene.side.end_line();
        draw_progress(&mut scene.side, self.total, self.out_of);
        scene.side.end_line();
        draw_word_list(&mut scene, &self.found);
        Scene { is_draft_astray: self.is_draft_astray, ..scene }
    }
}

pub(super) fn capitals(hive: &Hive, accents: Accents) -> [char; 7] {
    hive.letters().map(|letter| accents.capital(letter))
}

pub(super) fn draw_hive(out: &mut Screen, hive: &Hive, accents: Accents) {
    draw_honeycomb(out, HONEYCOMB, capitals(hive, accents));
}

fn draw_honeycomb(out: &mut Screen, picture: &str, letters: [char; 7]) {
    for line in picture.lines() {
        for c in line.chars() {
            match (c, c.to_digit(10)) {
                ('[' | ']', _) => out.put(Style::Center, c),
                ('0', _) => out.put(Style::Center, letters[0]),
                (_, Some(place)) => out.put(Style::Strong, letters[place as usize]),
                _ => out.put(Style::Faint, c),
            };
        }
        out.end_line();
    }
}

/// In a hive for several, a player's words are shown only if that player is `named`.
pub(super) fn draw_standing(
    out: &mut Screen,
    position: &Position,
    named: Option<&str>,
    dictionary: &Dictionary,
) {
    let own = position.standing_of(named.unwrap_or(UNNAMED));
    draw_found(out, &own, dictionary.spellings());
    if named.is_some() || position.others.is_empty() {
        return draw_progress(out, own.total(), position.answers.score());
    }
    let cell = |(name, own): (&str, &Standing)| {
        (Style::Plain, format!("{name}: {}", tally_found(own.total())))
    };
    out.columns(&position.players().map(cell).collect::<Vec<_>>());
    out.line(Style::Strong, "Together");
    draw_progress(out, position.together(), position.answers.score());
}

/// Draws a dot for each rank, and what the next one takes. `total` is the points of all answers.
pub(super) fn draw_progress(out: &mut Screen, found: Total, total: u64) {
    draw_rank(out, Rank::of(found.score, total));
    draw_tally(out, found, total);
}

pub(super) fn draw_rank(out: &mut Screen, current: Rank) {
    for (number, rank) in Rank::all().enumerate() {
        let (style, dot) =
            if rank <= current { (Style::Marked, "●") } else { (Style::Faint, "○") };
        out.put(style, if number > 0 { "─" } else { "" }).put(style, dot);
    }
    out.pad(2).line(Style::Strong, current.title());
}

/// Tells what has been found, and what the next rank takes.
pub(super) fn draw_tally(out: &mut Screen, found: Total, total: u64) {
    let next = Rank::all().find(|rank| rank.threshold(total) > found.score);
    let to_go =
        next.map(|next| format!("; {} to {}", next.threshold(total) - found.score, next.title()));
    out.say(Style::Plain, tally_found(found) + &to_go.unwrap_or_default());
}

/// Tells why an editor would not print the hive.
pub(super) fn flaw(hive: &Hive, answers: &Answers) -> Option<&'static str> {
    let has_pangram = answers.words().any(|word| hive.is_pangram(word));
    (!has_pangram).then_some(if answers.count() == 0 { "has no words" } else { "has no pangram" })
}
