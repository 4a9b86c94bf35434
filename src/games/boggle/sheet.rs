use super::engine::{Board, QFace, Referee, Rival, RivalLevel, Rules, Tile};
use super::view::long_word_scores;
use super::{game, parse_board, position};
use crate::games::word_game::engine::Answers;
use crate::games::word_game::proofread::slur_flaw;
use crate::games::word_game::sheet::{answer_table, goals, key};
use crate::render::{Anchor, Area, Drawing, Figure, Fill, Sheet, TextStyle};
use crate::shell::prelude::*;
use crate::shell::{BookletSheets, KeyWanted, PrintSpec, PuzzleSpec};

/// With more rows or columns, a letter would be too small to print.
const MAX_SIDE: usize = 100;

pub(super) const PRINT: PrintSpec = PrintSpec {
    sheet: |session, cancel, wanted| {
        let game = game(session);
        sheet(session, cancel, &game.round()?.board, game.round_rules(), wanted)
    },
    table: |session, cancel, with_definitions| {
        let answers = position(session, cancel)?.answers(None)?;
        Ok(answer_table(&answers, &session.dictionary, with_definitions))
    },
    data: None,
    booklet: BookletSheets::Puzzles(PuzzleSpec {
        // Nine letters may be a hive with a slip in it, but sixteen are not.
        claims: |text| {
            text.contains('/')
                || text.chars().all(char::is_alphabetic) && text.chars().count() >= 16
        },
        sheet: |session, cancel, rows, wanted| {
            sheet(session, cancel, &parse_board(session, rows)?, game(session).rules, wanted)
        },
        page: super::page::page,
    }),
};

fn sheet(
    session: &Session,
    cancel: &Cancel,
    board: &Board,
    rules: Rules,
    wanted: KeyWanted,
) -> Result<Sheet> {
    if board.columns().max(board.rows().len()) > MAX_SIDE {
        return Err(Error::limit(format!(
            "a picture has room for {MAX_SIDE} rows and {MAX_SIDE} columns"
        )));
    }
    let (dictionary, board) = (&session.dictionary, board.clone());
    let referee = Referee::new(board.clone().into(), rules, dictionary.accents(), cancel);
    let answers = referee.answers(dictionary, None)?;
    // The goals are what the three rivals would score.
    let level = |(name, level)| {
        let words = Rival::new(level, answers.to_words(), dictionary).words;
        (name, words.iter().map(|word| u64::from(rules.points(word.chars().count()))).sum())
    };
    let levels =
        [("Good", RivalLevel::Easy), ("Great", RivalLevel::Medium), ("Expert", RivalLevel::Hard)]
            .map(level);
    let mark = ("The points are in brackets, and * marks the longest words.", answers.longest());
    let title = clip(&board.notation(rules.q), 80);
    Ok(Sheet {
        rules: rules_in_words(&rules),
        goals: goals(levels, &answers),
        flaw: flaw(&referee, &answers)?,
        key: key(title, &answers, dictionary, wanted, mark),
        figure: Figure {
            proportion: Some(board.rows().len() as f64 / board.columns() as f64),
            draw: Box::new(move |page, area| draw_board(page, area, &board, rules.q)),
        },
    })
}

pub(super) fn flaw(referee: &Referee, answers: &Answers) -> Result<Option<&'static str>> {
    Ok(slur_flaw(referee)?.or((answers.count() == 0).then_some("has no words")))
}

pub(super) fn rules_in_words(rules: &Rules) -> String {
    let longer = long_word_scores(rules.scoring);
    format!(
        "Make words of {} or more letters from tiles that touch, at a side or at a corner. A word uses each tile only once. \
        Up to 4 letters score 1 point, 5 score 2, 6 score 3, 7 score 5, and {longer}.",
        rules.shortest
    )
}

fn draw_board(page: &mut Drawing, area: Area, board: &Board, q: QFace) {
    let pitch = area.width / board.columns() as f64;
    let letter = TextStyle::bold(0.48 * pitch).anchored(Anchor::Middle);
    for (row, tiles) in board.rows().enumerate() {
        for (column, &tile) in tiles.iter().enumerate() {
            let gap = 0.08 * pitch;
            let cell = area.row(row, board.rows().len(), gap).column(column, board.columns(), gap);
            let fill = if tile == Tile::Blocked { Fill::Dark } else { Fill::White };
            page.rectangle(cell, 0.16 * pitch, fill);
            if tile != Tile::Blocked {
                page.text(cell.middle(), letter, 0.76 * pitch, &q.read(tile).to_string());
            }
        }
    }
}
