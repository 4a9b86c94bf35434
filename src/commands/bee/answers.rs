//! What is in the hive.

use super::Position;
use super::view::draw_progress;
use crate::bee::Rank;
use crate::commands::prelude::*;
use crate::commands::word_games::{draw_found, standing_record};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "solve",
        role: Role::Shared,
        summary: "Lists every answer, with its points.",
        fields: "count score words points pangrams perfect bingo ranks dictionary",
        examples: &["puzzle LYCENTX; solve"],
        run: solve,
        ..Command::BLANK
    },
    Command {
        name: "review",
        role: Role::Shared,
        summary: "Shows what was found and missed.",
        fields: "found bonus count score missed rank",
        examples: &["puzzle LYCENTX; guess cell; review"],
        run: review,
        ..Command::BLANK
    },
];

fn solve(cx: &mut Context, _: &Args) -> Result<Record> {
    let (position, list_name) = (Position::of(cx)?, cx.session.dictionary.name());
    let (hive, answers) = (position.game.hive, &position.answers);
    cx.view.draw(|out| {
        out.say(Style::Faint, format!("Words from the list `{list_name}`; * marks a pangram"));
        answers.draw(out, |word| hive.is_pangram(word));
        out.line(Style::Strong, answers.tally());
    });
    let pangrams = answers.words().filter(|word| hive.is_pangram(word));
    let ranks = Rank::all().map(|rank| {
        (rank.title().to_lowercase().replace(' ', "_"), rank.threshold(answers.score()))
    });
    Ok(answers.record().and(record! {
        pangrams: Value::list(pangrams.clone()),
        perfect: Value::list(pangrams.filter(|word| word.chars().count() == 7)),
        bingo: position.has_bingo(),
        ranks: ranks.collect::<Record>(),
        dictionary: list_name,
    }))
}

fn review(cx: &mut Context, _: &Args) -> Result<Record> {
    let position = Position::of(cx)?;
    let missed = position.unfound();
    cx.view.draw(|out| {
        missed.draw_as_missed(out, |word| position.game.hive.is_pangram(word));
        draw_found(out, &position.standing);
        draw_progress(out, &position);
    });
    Ok(standing_record(&position.standing)
        .and(record! { missed: Value::list(missed.words()), rank: position.rank().title() }))
}
