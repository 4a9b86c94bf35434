//! The hive on paper.

use std::f64::consts::FRAC_PI_3;

use super::Position;
use crate::bee::Rank;
use crate::commands::export::{Anchor, Page, Table};
use crate::commands::prelude::*;
use crate::words::capitals;

pub(super) fn table(cx: &Context, with_definitions: bool) -> Result<Table> {
    Ok(Table::of_answers(&Position::of(cx)?.answers, with_definitions))
}

pub(super) fn picture(cx: &Context, page: &mut Page, with_answers: bool) -> Result<()> {
    const RADIUS: f64 = 62.0;
    const PITCH: f64 = 1.85 * RADIUS;
    let Position { game, answers, .. } = Position::of(cx)?;
    let middle = (Page::WIDTH / 2.0, page.top + 1.5 * PITCH);
    for (place, letter) in (0..).zip(game.hive.letters()) {
        // The center has a heavy edge as well as color, for printers that have none.
        let (distance, fill, edge) =
            if place == 0 { (0.0, "#f7da21", 4.0) } else { (PITCH, "white", 1.0) };
        let bearing = f64::from(place - 1) * FRAC_PI_3;
        let (x, y) = (middle.0 + distance * bearing.sin(), middle.1 - distance * bearing.cos());
        let corners = (0..6)
            .map(|corner| f64::from(corner) * FRAC_PI_3)
            .map(|angle| (x + RADIUS * angle.cos(), y + RADIUS * angle.sin()));
        page.polygon(corners, fill, edge);
        page.text((x, y), Anchor::Middle, (44.0, RADIUS), true, &capitals([letter]));
    }
    page.top += 3.0 * PITCH;
    page.caption("Make words of 4 or more letters that use the center. Letters may repeat.");
    page.top -= 20.0;
    page.caption(&format!(
        "Genius takes {}.",
        count(Rank::GENIUS.threshold(answers.score()), "point")
    ));
    if with_answers {
        page.key(&answers, |word| game.hive.is_pangram(word));
    }
    Ok(())
}
