//! Spelling Bee's commands.

mod answers;
mod play;
mod view;

use std::sync::Arc;

use super::prelude::*;
use super::word_games::{Answers, totals};
use crate::bee::{self, Game};
use crate::words::Standing;

pub(super) const COMMANDS: &[&[Command]] = &[play::COMMANDS, answers::COMMANDS];

fn game(cx: &Context) -> Result<Arc<Game>> {
    cx.session.bee.clone().ok_or_else(|| {
        Error::rule("there is no Spelling Bee puzzle yet")
            .with_help("`puzzle LETTERS` sets one, and `new bee` makes one")
    })
}

fn answers(cx: &Context, game: &Game) -> Answers {
    Answers::new(bee::solve(&game.hive, &cx.session.dictionary.list()), &game.hive)
}

fn standing(cx: &Context, game: &Game) -> Standing {
    game.found.standing(&game.hive, &cx.session.dictionary)
}

pub(super) fn summary(cx: &Context) -> Option<String> {
    let game = game(cx).ok()?;
    let standing = standing(cx, &game);
    Some(format!("{}, {}", game.hive, totals(standing.words.len(), standing.score)))
}
