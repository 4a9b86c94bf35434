//! Boggle's commands.

mod answers;
mod dice;
mod play;
mod review;
mod rules;
mod setting;
mod setup;
mod sheet;
mod study;
mod table;
mod view;

use std::sync::Arc;

use super::Part;
use super::prelude::*;
use super::word_games::{Answers, tally};
use crate::boggle::{self, Board, Referee};
use crate::words::Standing;

pub(super) static PART: Part = Part {
    commands: &[
        dice::COMMANDS,
        setup::COMMANDS,
        rules::COMMANDS,
        play::COMMANDS,
        answers::COMMANDS,
        review::COMMANDS,
        table::COMMANDS,
        setting::COMMANDS,
        study::COMMANDS,
    ],
    opener: "shake",
    summary,
    state,
    picture: sheet::picture,
    table: sheet::table,
};

fn referee(cx: &Context) -> Result<Referee> {
    Ok(referee_of(cx, cx.session.boggle.round()?.board.clone()))
}

fn referee_of(cx: &Context, board: Arc<Board>) -> Referee {
    let (rules, accents) = (cx.session.boggle.rules, cx.session.dictionary.accents());
    Referee::new(board, rules, accents, cx.environment.cancel.clone())
}

/// With `through`, only the words that can pass through that cell.
fn answers(cx: &Context, through: Option<usize>) -> Result<Answers> {
    let game = &cx.session.boggle;
    let words = boggle::solve(
        &game.round()?.board,
        &game.rules,
        &cx.session.dictionary,
        through,
        &cx.environment.cancel,
    )?;
    Ok(Answers::new(words, &referee(cx)?))
}

/// Each player's words, before any are struck.
fn standings(cx: &Context) -> Result<Vec<(String, Standing)>> {
    let standings = cx.session.boggle.round()?.standings(&referee(cx)?, &cx.session.dictionary);
    Ok(standings.into_iter().map(|(name, standing)| (name.into(), standing)).collect())
}

/// The answers that nobody has.
fn unfound(cx: &Context) -> Result<Answers> {
    let (mut answers, standings) = (answers(cx, None)?, standings(cx)?);
    answers.0.retain(|(word, _)| standings.iter().all(|(_, standing)| !standing.has(word)));
    Ok(answers)
}

fn summary(cx: &Context) -> Option<String> {
    let board = &cx.session.boggle.round().ok()?.board;
    let progress = match standings(cx).ok()?.as_slice() {
        [] => "no words yet".into(),
        [(_, standing)] => tally(standing.words.len(), standing.score),
        several => count(several.len(), "player"),
    };
    Some(format!("a {}x{} board, {progress}", board.rows().len(), board.columns()))
}

fn state(cx: &Context) -> Option<String> {
    Some(match standings(cx).ok()?.as_slice() {
        several @ [_, _, ..] => count(several.len(), "player"),
        alone => count(alone.first().map_or(0, |(_, standing)| standing.score), "pt"),
    })
}
