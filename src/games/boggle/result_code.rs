//! A board's result is sent as a code.

use super::engine::{Board, QFace, is_goal_word};
use super::{game, position};
use crate::game_basics::bits::Bits;
use crate::game_basics::player_name::UNNAMED;
use crate::game_basics::result_code::{ResultCode, damaged};
use crate::games::word_game::result_code::{self, SentWords, puzzle_of};
use crate::phrase::minutes;
use crate::shell::prelude::*;
use crate::shell::{CodeSpec, Compared};

pub(super) const CODE: CodeSpec = CodeSpec { number: 1, write, compare };

/// Writes `pers/latg`, unless the board would not be read back from that.
pub(super) fn written(board: &Board) -> String {
    let whole = board.notation(QFace::Plain);
    let brief = whole.to_lowercase().replace(' ', "");
    if Board::parse(&brief, QFace::Plain).is_ok_and(|read| read == *board) { brief } else { whole }
}

fn write(session: &Session, cancel: &Cancel) -> Result<Option<Bits>> {
    let position = position(session, cancel)?;
    let Some(answers) = position.quick_answers()?.filter(|_| !position.round.is_at_table()) else {
        return Ok(None);
    };
    let (own, seconds) = (
        position.standing_of(UNNAMED),
        position.goal_among(answers.clone(), Some(UNNAMED)).seconds,
    );
    Ok(Some(result_code::write(
        &written(&position.round.board),
        &answers,
        &own,
        &position.overtime(),
        seconds,
    )))
}

fn compare(session: &Session, code: &ResultCode, cancel: &Cancel) -> Result<Compared> {
    let board = Board::parse(&puzzle_of(code)?, QFace::Plain).map_err(|_| damaged())?;
    if !game(session).board().is_some_and(|own| own.is_like(&board)) {
        let rows = clip(&board.notation(game(session).rules.q), 400);
        // The day's board stays hidden until its clock starts.
        let name =
            if code.daily.is_some() { "the board".into() } else { format!("the board {rows}") };
        return Ok(Compared::OtherPuzzle { name, command: format!("board \"{rows}\"") });
    }
    let position = position(session, cancel)?;
    let answers = position.answers(None)?;
    let (sent, goal) =
        (SentWords::read(code, &answers)?, position.goal_among(answers, Some(UNNAMED)));
    let is_goal = is_goal_word(&session.dictionary);
    let found = sent.words.iter().chain(&sent.overtime).filter(|word| is_goal(word)).count();
    let figure = |found: usize, seconds: Option<u64>| {
        found.to_string()
            + &seconds.map(|seconds| format!(" in {}", minutes(seconds))).unwrap_or_default()
    };
    let row = [
        format!("Goal of {}", goal.words),
        figure(goal.found(), goal.seconds),
        figure(found, sent.seconds),
    ];
    Ok(sent.beside(&position.standing_of(UNNAMED), (goal.words > 0).then_some(row)))
}
