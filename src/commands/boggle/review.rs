//! The end of a round.

use super::{referee, unfound};
use crate::boggle::Outcome;
use crate::commands::prelude::*;
use crate::commands::word_games::{draw_words, tally};

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "review",
    role: Role::Shared,
    summary: "Shows what was found and missed. Words that two players share are struck.",
    fields: "players missed winners",
    examples: &["board qie/ltx/zbk; guess quilt lit as=Ann; guess lit as=Bob; review"],
    run: review,
    ..Command::BLANK
}];

fn review(cx: &mut Context, _: &Args) -> Result<Record> {
    let (game, missed) = (&cx.session.boggle, unfound(cx)?);
    let (round, outcomes) = (game.round()?, game.outcomes(&referee(cx)?, &cx.session.dictionary)?);
    let playing = outcomes.iter().filter(|outcome| round.found_by(&outcome.name).is_some());
    let best = playing.clone().map(|outcome| outcome.score).max();
    let winners: Vec<_> = playing
        .filter(|outcome| Some(outcome.score) == best)
        .map(|outcome| &outcome.name)
        .collect();
    cx.view.draw(|out| {
        missed.draw_as_missed(out, |_| false);
        outcomes.iter().for_each(|outcome| draw_outcome(out, outcome));
        match winners[..] {
            _ if outcomes.len() < 2 => {}
            [] => {}
            [winner] => out.say(Style::Good, format!("The round goes to {winner}.")),
            _ => out.say(
                Style::Good,
                format!("The round is a tie between {}.", series(&winners, "and")),
            ),
        }
    });
    let players = outcomes.iter().map(|outcome| {
        record! {
            name: &outcome.name,
            score: outcome.score,
            words: Value::list(&outcome.words),
            struck: Value::list(&outcome.struck),
            total: outcome.total,
        }
    });
    Ok(
        record! { players: Value::list(players), missed: Value::list(missed.words()), winners: Value::list(winners) },
    )
}

fn draw_outcome(out: &mut Screen, outcome: &Outcome) {
    let overall = if outcome.total == outcome.score {
        String::new()
    } else {
        format!(" ({} in all rounds)", outcome.total)
    };
    out.say(
        Style::Strong,
        format!("{}: {}{overall}", outcome.name, tally(outcome.words.len(), outcome.score)),
    );
    draw_words(out, "  Found:  ", &outcome.words);
    draw_words(out, "  Struck: ", &outcome.struck);
}
