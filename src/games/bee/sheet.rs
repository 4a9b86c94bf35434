//! The hive on paper.

use std::f64::consts::FRAC_PI_3;

use super::engine::{Hive, Position, Rank};
use super::position;
use crate::games::shared::sheet::{answer_table, draw_key};
use crate::render::{Anchor, Page, Table, TextStyle};
use crate::shell::prelude::*;
use crate::words::Accents;

pub(super) fn table(session: &Session, _: &Cancel, with_definitions: bool) -> Result<Table> {
    Ok(answer_table(&position(session)?.answers, session.dictionary.spellings(), with_definitions))
}

pub(super) fn picture(
    session: &Session,
    _: &Cancel,
    page: &mut Page,
    with_answers: bool,
) -> Result<()> {
    let Position { hive, answers, .. } = position(session)?;
    draw_hive(page, &hive, session.dictionary.accents());
    page.caption("Make words of 4 or more letters that use the center. Letters may repeat.");
    page.top -= 20.0;
    let genius = Rank::Genius.threshold(answers.score());
    page.caption(&format!("Genius takes {}.", count(genius, "point")));
    if with_answers {
        draw_key(page, &answers, session.dictionary.spellings(), |word| hive.is_pangram(word));
    }
    Ok(())
}

fn draw_hive(page: &mut Page, hive: &Hive, accents: Accents) {
    const RADIUS: f64 = 62.0;
    const PITCH: f64 = 1.85 * RADIUS;
    const LETTER: TextStyle =
        TextStyle { anchor: Anchor::Middle, size: 44.0, room: RADIUS, is_bold: true };
    let middle = (Page::WIDTH / 2.0, page.top + 1.5 * PITCH);
    for (place, letter) in (0..).zip(hive.letters()) {
        // The center has a heavy edge as well as color, for printers that have none.
        let (distance, fill, edge) =
            if place == 0 { (0.0, "#f7da21", 4.0) } else { (PITCH, "white", 1.0) };
        let bearing = f64::from(place - 1) * FRAC_PI_3;
        let (x, y) = (middle.0 + distance * bearing.sin(), middle.1 - distance * bearing.cos());
        let angles = (0..6).map(|corner| f64::from(corner) * FRAC_PI_3);
        let corners = angles.map(|angle| (x + RADIUS * angle.cos(), y + RADIUS * angle.sin()));
        page.polygon(corners, fill, edge);
        page.text((x, y), LETTER, &accents.capitals([letter]));
    }
    page.top += 3.0 * PITCH;
}
