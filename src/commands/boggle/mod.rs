//! Boggle's commands.

mod answers;
mod play;
mod setup;
mod view;

use super::prelude::*;
use super::word_games::totals;
use crate::boggle::Referee;
use crate::words::Standing;

pub(super) const COMMANDS: &[&[Command]] = &[setup::COMMANDS, play::COMMANDS, answers::COMMANDS];

fn referee(cx: &Context) -> Result<Referee> {
    cx.session.boggle.referee(cx.session.dictionary.accents(), &cx.environment.cancel)
}

fn standing(cx: &Context) -> Result<Standing> {
    Ok(cx.session.boggle.round()?.found.standing(&referee(cx)?, &cx.session.dictionary))
}

pub(super) fn summary(cx: &Context) -> Option<String> {
    let (board, standing) = (&cx.session.boggle.round().ok()?.board, standing(cx).ok()?);
    Some(format!(
        "a {}x{} board, {}",
        board.rows().len(),
        board.columns(),
        totals(standing.words.len(), standing.score)
    ))
}
