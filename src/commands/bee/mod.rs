//! Spelling Bee's commands.

mod answers;
mod hint;
mod play;
mod setting;
mod sheet;
mod study;
mod view;

use std::sync::Arc;

use super::Part;
use super::prelude::*;
use super::word_games::{Answers, tally};
use crate::bee::{self, Game, Rank};
use crate::words::Standing;

pub(super) static PART: Part = Part {
    commands: &[
        play::COMMANDS,
        hint::COMMANDS,
        answers::COMMANDS,
        setting::COMMANDS,
        study::COMMANDS,
    ],
    opener: "puzzle LYCENTX",
    summary,
    state,
    picture: sheet::picture,
    table: sheet::table,
};

fn game(cx: &Context) -> Result<Arc<Game>> {
    cx.session.bee.clone().ok_or_else(|| {
        Error::rule("there is no Spelling Bee puzzle yet")
            .with_help("`puzzle LETTERS` sets one, and `new bee` makes one")
    })
}

/// The game with all its answers, and how many of them the player has.
struct Position {
    game: Arc<Game>,
    answers: Answers,
    standing: Standing,
}

impl Position {
    fn of(cx: &Context) -> Result<Self> {
        let (game, dictionary) = (game(cx)?, &cx.session.dictionary);
        let answers = Answers::new(bee::solve(&game.hive, &dictionary.list()), &game.hive);
        Ok(Self { standing: game.found.standing(&game.hive, dictionary), answers, game })
    }

    fn rank(&self) -> Rank {
        Rank::of(self.standing.score, self.answers.score())
    }

    fn unfound(&self) -> Answers {
        Answers(
            self.answers.0.iter().filter(|(word, _)| !self.standing.has(word)).cloned().collect(),
        )
    }

    /// Whether each of the seven letters starts an answer.
    fn has_bingo(&self) -> bool {
        self.game
            .hive
            .letters()
            .iter()
            .all(|&letter| self.answers.words().any(|word| word.starts_with(letter)))
    }
}

fn summary(cx: &Context) -> Option<String> {
    let position = Position::of(cx).ok()?;
    let Standing { words, score, .. } = &position.standing;
    Some(format!(
        "{}, {}, {}",
        position.game.hive,
        tally(words.len(), *score),
        position.rank().title()
    ))
}

fn state(cx: &Context) -> Option<String> {
    let position = Position::of(cx).ok()?;
    Some(format!("{}, {}", position.rank().title(), position.standing.score))
}
