//! The board is put on a web page here.

use serde_json::json;

use super::engine::{Board, QFace, Referee, Rules, Tile, is_goal_word, solve};
use super::result_code::written;
use super::sheet::{flaw, rules_in_words};
use super::{GAME, game, parse_board};
use crate::games::word_game::page::PageDraft;
use crate::render::{Glossary, PagePuzzle};
use crate::shell::prelude::*;
use crate::words::Accents;

/// A larger board's tiles would be too small for a finger.
const MAX_SIDE: usize = 10;

pub(super) fn check_size(board: &Board) -> Result<()> {
    if board.columns().max(board.rows().len()) > MAX_SIDE {
        return Err(Error::limit(format!(
            "a web page has room for {MAX_SIDE} rows and {MAX_SIDE} columns"
        )));
    }
    Ok(())
}

/// A blocked cell is null.
pub(super) fn tiles(board: &Board, rules: &Rules, accents: Accents) -> serde_json::Value {
    let tile = |&tile: &Tile| {
        let (face, letters) = (rules.q.read(tile).to_string(), rules.spell(tile, accents));
        (tile != Tile::Blocked).then(|| json!({ "face": face, "letters": letters }))
    };
    board.tiles().iter().map(tile).collect()
}

pub(super) fn page(
    session: &Session,
    cancel: &Cancel,
    typed: Option<&str>,
    glossary: &mut Glossary,
) -> Result<PagePuzzle> {
    let (game, dictionary) = (game(session), &session.dictionary);
    let (board, rules, daily) = match typed {
        Some(rows) => (parse_board(session, rows)?.into(), game.rules, None),
        None => (game.round()?.board.clone(), game.round_rules(), game.round()?.tag.daily),
    };
    check_size(&board)?;
    let referee = Referee::new(board.clone(), rules, dictionary.accents(), cancel);
    let answers = referee.answers(dictionary, None)?;
    let draft = PageDraft {
        game: &GAME,
        upright: board.upright().notation(QFace::Plain),
        in_code: written(&board),
        rules: rules_in_words(&rules),
        daily: daily.filter(|_| rules == Rules::default()),
        figure: json!({
            "kind": "board",
            "columns": board.columns(),
            "tiles": tiles(&board, &rules, dictionary.accents()),
            "shortest": rules.shortest,
            "seconds": rules.seconds,
        }),
        flaw: flaw(&referee, &answers)?,
        answers: &answers,
        is_marked: &is_goal_word(dictionary),
        solve: &|dictionary| Ok(solve(&board, &rules, dictionary, None, cancel)?),
    };
    draft.complete(dictionary, glossary)
}
