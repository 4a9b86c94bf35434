//! The hive is put on paper here, and into files for other programs.

use std::f64::consts::FRAC_PI_3;

use super::engine::{BeeGame, Hive, Position, Rank, Round, RoundError};
use super::position;
use super::view::flaw;
use crate::games::word_game::proofread::slur_flaw;
use crate::games::word_game::sheet::{answer_table, goals, key};
use crate::render::{Anchor, Area, Drawing, Figure, Fill, Sheet, TextStyle};
use crate::shell::prelude::*;
use crate::shell::{BookletSheets, KeyWanted, PrintSpec, PuzzleSpec};

pub(super) const PRINT: PrintSpec = PrintSpec {
    sheet: |session, _, wanted| sheet(session, position(session)?, wanted),
    table: |session, _, with_definitions| {
        let answers = position(session)?.answers;
        Ok(answer_table(&answers, &session.dictionary, with_definitions))
    },
    data: Some(data),
    booklet: BookletSheets::Puzzles(PuzzleSpec {
        // A board of nine cells has seven letters if two are blocked.
        claims: |text| {
            !text.contains(['/', '_']) && text.chars().filter(|c| c.is_alphabetic()).count() == 7
        },
        sheet: |session, _, letters, wanted| {
            sheet(
                session,
                Position::new(&typed_round(session, letters)?, &session.dictionary),
                wanted,
            )
        },
        page: super::page::page,
    }),
};

pub(super) const RULES: &str = "Make words of 4 or more letters from the hive. Each word must use the center letter, and letters may repeat. \
    A word of 4 letters scores 1 point, and a longer one a point for each letter. A pangram uses all seven letters, and scores 7 more.";

/// The middles of two cells are so far apart, if their corners are 1 from their middles.
const PITCH: f64 = 1.85;
const WIDTH: f64 = 2.0 + PITCH * 1.732;
const HEIGHT: f64 = 1.732 + 2.0 * PITCH;

/// The hive on the table keeps the answers that came with it.
pub(super) fn typed_round(session: &Session, letters: &str) -> Result<Round> {
    let hive = Hive::parse(letters, &session.dictionary)?;
    let on_table =
        session.state::<BeeGame>().round().ok().filter(|round| round.hive.is_like(&hive));
    let mut round = Round::new(hive);
    round.own_answers = on_table.and_then(|round| round.own_answers.clone());
    Ok(round)
}

fn sheet(
    session: &Session,
    Position { hive, answers, .. }: Position,
    wanted: KeyWanted,
) -> Result<Sheet> {
    let accents = session.dictionary.accents();
    let letters = hive.letters().map(|letter| accents.capitals([letter]));
    let levels = [Rank::Nice, Rank::Amazing, Rank::Genius]
        .map(|rank| (rank.title(), rank.threshold(answers.score())));
    let mark =
        ("The points are in brackets, and * marks a pangram.", |word: &str| hive.is_pangram(word));
    Ok(Sheet {
        figure: Figure {
            proportion: Some(HEIGHT / WIDTH),
            draw: Box::new(move |page, area| draw_hive(page, area, &letters)),
        },
        rules: RULES.into(),
        goals: goals(levels, &answers),
        flaw: slur_flaw(&hive)?.or(flaw(&hive, &answers)),
        key: key(hive.written(accents), &answers, &session.dictionary, wanted, mark),
    })
}

fn draw_hive(page: &mut Drawing, area: Area, letters: &[String; 7]) {
    let (radius, middle) = (area.width / WIDTH, area.middle());
    let style = TextStyle::bold(0.75 * radius).anchored(Anchor::Middle);
    for (place, letter) in (0..).zip(letters) {
        // The center has a heavy edge as well as color, for printers that have none.
        let (distance, fill, weight) =
            if place == 0 { (0.0, Fill::Honey, 3.5) } else { (PITCH * radius, Fill::White, 1.0) };
        // libm gives the same bits, and so the same file, on every platform.
        let toward = |(x, y): (f64, f64), length: f64, angle: f64| {
            (x + length * libm::cos(angle), y + length * libm::sin(angle))
        };
        let center = toward(middle, distance, (f64::from(place) - 2.5) * FRAC_PI_3);
        let corners = (0..6).map(|corner| toward(center, radius, f64::from(corner) * FRAC_PI_3));
        page.polygon(corners, fill, weight);
        page.text(center, style, 1.3 * radius, letter);
    }
}

/// Gives the puzzle as `load puzzle` reads it.
fn data(session: &Session) -> Result<Record> {
    let Position { hive, answers, .. } = position(session)?;
    if answers.count() == 0 {
        return Err(RoundError::NoAnswers.into());
    }
    let (accents, spellings) = (session.dictionary.accents(), session.dictionary.spellings());
    let pangrams = answers.words().filter(|word| hive.is_pangram(word));
    let day = session.state::<BeeGame>().round()?.tag.daily;
    Ok(Record::default()
        .with("date", day.map(|day| day.to_string()))
        .with("letters", hive.written(accents))
        .with("center", accents.capital(hive.center()))
        .with("score", answers.score())
        .with("pangrams", Value::list(pangrams.map(|word| spellings.shown(word))))
        .with("answers", Value::list(answers.words().map(|word| spellings.shown(word)))))
}
