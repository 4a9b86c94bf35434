//! A hive's result is sent as a code.

use super::engine::{BeeGame, Hive, Rank};
use super::position;
use crate::game_basics::bits::Bits;
use crate::game_basics::result_code::{ResultCode, damaged};
use crate::games::word_game::engine::Standing;
use crate::games::word_game::result_code::{self, SentWords, puzzle_of};
use crate::shell::prelude::*;
use crate::shell::{CodeSpec, Compared};

pub(super) const CODE: CodeSpec = CodeSpec { number: 0, write, compare };

fn write(session: &Session, _: &Cancel) -> Result<Option<Bits>> {
    if session.state::<BeeGame>().round()?.is_at_table() {
        return Ok(None);
    }
    let position = position(session)?;
    let letters = String::from_iter(position.hive.letters());
    Ok(Some(result_code::write(
        &letters,
        &position.answers,
        &position.standing,
        &Standing::default(),
        None,
    )))
}

fn compare(session: &Session, code: &ResultCode, _: &Cancel) -> Result<Compared> {
    let hive = Hive::new(puzzle_of(code)?.chars().collect()).map_err(|_| damaged())?;
    let Some(position) = position(session).ok().filter(|position| position.hive.is_like(&hive))
    else {
        let letters = hive.written(session.dictionary.accents());
        return Ok(Compared::OtherPuzzle {
            name: format!("the hive {letters}"),
            command: format!("puzzle {letters}"),
        });
    };
    let sent = SentWords::read(code, &position.answers)?;
    let rank = Rank::of(sent.score, position.answers.score());
    let ranks = ["Rank", position.rank().title(), rank.title()].map(String::from);
    Ok(sent.beside(&position.standing, Some(ranks)))
}
