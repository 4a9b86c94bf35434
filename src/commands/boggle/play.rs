//! Playing a round.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::dice::shaken;
use super::setup::{begin_round, show_board};
use super::{referee, standings, unfound};
use crate::commands::hints::{self, Hint};
use crate::commands::prelude::*;
use crate::commands::word_games::{Guesses, draw_found, standing_record, tally};
use crate::player_name;

pub(super) const AS: &[Opt] = &[Opt::new("as", Kind::Text("NAME"), "for one of several players")];

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "new",
        role: Role::SharedOrNamed,
        suggests: game_names,
        summary: "Starts a round on a fresh board.",
        fields: "rows board found bonus count score",
        examples: &["new boggle"],
        run: new,
        ..Command::BLANK
    },
    Command {
        name: "show",
        options: AS,
        role: Role::Shared,
        summary: "Draws the board and the words found so far. With several players it hides their words, unless one is named.",
        fields: "rows board found bonus count score",
        examples: &["shake; show"],
        run: |cx, args| Ok(show_board(cx)?.and(score(cx, args)?)),
        ..Command::BLANK
    },
    Command {
        name: "guess",
        arguments: "WORD…",
        options: AS,
        role: Role::Shared,
        summary: "Plays words, or says why they do not count; at a table, each player's with `as=NAME`.",
        fields: "accepted bonus rejected count score",
        examples: &["board pers/latg/sine/ters; guess plate rating as=Ann"],
        run: guess,
        ..Command::BLANK
    },
    Command {
        name: "score",
        role: Role::Shared,
        summary: "Shows the words found so far, and their points.",
        fields: "found bonus count score",
        examples: &["shake; score"],
        run: score,
        ..Command::BLANK
    },
    Command {
        name: "hint",
        arguments: hints::ARGUMENTS,
        suggests: |_| hints::KINDS.into(),
        role: Role::Shared,
        summary: "Counts the words left by length. `clue` defines the next one, and `reveal` gives it away.",
        fields: "remaining lengths clue first length word",
        examples: &["board pers/latg/sine/ters; hint; hint clue; hint reveal"],
        run: hint,
        ..Command::BLANK
    },
];

fn new(cx: &mut Context, args: &Args) -> Result<Record> {
    let board = shaken(cx);
    begin_round(cx, board)?;
    Ok(show_board(cx)?.and(score(cx, args)?))
}

pub(super) fn named_player(args: &Args) -> Result<Option<String>> {
    args.text("as").map(|name| name.parse(player_name::checked)).transpose()
}

fn score(cx: &mut Context, args: &Args) -> Result<Record> {
    let (standings, named) = (standings(cx)?, named_player(args)?);
    let is_table = named.is_none() && standings.len() > 1;
    let own = match (&named, standings.as_slice()) {
        (None, [only]) => Some(only),
        _ => standings.iter().find(|(name, _)| {
            player_name::same(name, named.as_deref().unwrap_or(player_name::UNNAMED))
        }),
    };
    let own = own.map(|(_, standing)| standing.clone()).unwrap_or_default();
    cx.view.draw(|out| {
        if is_table {
            for (name, standing) in &standings {
                out.say(
                    Style::Plain,
                    format!("{name}: {}", tally(standing.words.len(), standing.score)),
                );
            }
            return out.say(Style::Faint, "`review` strikes the words that they share.");
        }
        draw_found(out, &own);
        out.line(Style::Plain, tally(own.words.len(), own.score));
    });
    Ok(standing_record(&own))
}

fn guess(cx: &mut Context, args: &Args) -> Result<Record> {
    let (referee, named) = (referee(cx)?, named_player(args)?);
    let name = named.as_deref().unwrap_or(player_name::UNNAMED);
    let mut found = cx.session.boggle.round()?.found_by(name).cloned().unwrap_or_default();
    let guesses = Guesses::judge(args, &mut found, &referee, cx)?;
    let standing = found.standing(&referee, &cx.session.dictionary);
    if named.is_some() || !found.is_empty() {
        Arc::make_mut(&mut cx.session.boggle).set_found(name, found)?;
    }
    cx.view.draw(|out| {
        guesses.draw(out, |_, _| (Style::Plain, String::new()));
        let whose = named.as_ref().map_or(String::new(), |name| format!("{name}: "));
        out.say(Style::Plain, whose + &tally(standing.words.len(), standing.score));
    });
    if matches!(args.all(), [.., word, _] if word.text == "as") {
        cx.view.warn("For a player's words, `undo` and write `as=NAME`.");
    }
    Ok(guesses.record(&standing))
}

fn hint(cx: &mut Context, args: &Args) -> Result<Record> {
    let unfound = unfound(cx)?;
    if let Some(hint) = Hint::asked(args)? {
        let clues = &mut Arc::make_mut(&mut cx.session.boggle).round_mut()?.clues;
        return Ok(hint.give(&mut cx.view, clues, &unfound));
    }
    let mut lengths = BTreeMap::<_, usize>::new();
    unfound.words().for_each(|word| *lengths.entry(word.chars().count()).or_default() += 1);
    cx.view.draw(|out| {
        let row = |(letters, words): (&usize, &usize)| {
            vec![(Style::Faint, count(letters, "letter")), (Style::Plain, words.to_string())]
        };
        out.table(&[Align::Right], &lengths.iter().map(row).collect::<Vec<_>>());
        out.say(Style::Strong, format!("Left to find: {}", unfound.tally()));
    });
    let lengths: Record =
        lengths.into_iter().map(|(letters, words)| (letters.to_string(), words)).collect();
    Ok(record! { remaining: unfound.0.len(), lengths: lengths })
}
