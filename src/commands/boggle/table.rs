//! Keeping score for several players over several rounds.

use std::sync::Arc;

use super::play::{AS, named_player};
use super::referee;
use crate::commands::prelude::*;
use crate::commands::word_games::typed_words;
use crate::player_name;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "unguess",
        arguments: "[WORD…]",
        options: AS,
        summary: "Takes words off a player's list for this round; without any, the player too.",
        fields: "removed",
        examples: &["board qie/ltx/zbk; guess quilt lit as=Ann; unguess lit as=Ann"],
        run: unguess,
        ..Command::BLANK
    },
    Command {
        name: "totals",
        options: &[Opt::new(
            "fresh",
            Kind::Bool,
            "starts a new match, with no players and no points",
        )],
        summary: "Shows each player's points over all rounds, with shared words struck.",
        fields: "players leaders",
        examples: &[
            "board qie/ltx/zbk; guess quilt as=Ann; shake; totals",
            "shake; totals fresh=true",
        ],
        run: totals,
        ..Command::BLANK
    },
];

fn unguess(cx: &mut Context, args: &Args) -> Result<Record> {
    let name = named_player(args)?.unwrap_or(player_name::UNNAMED.into());
    let mut found = cx.session.boggle.round()?.found_by(&name).cloned().ok_or_else(|| {
        Error::rule(format!("{} has no list in this round", quote(&name)))
            .with_help("`as=NAME` says whose list")
    })?;
    let (accents, game) = (cx.session.dictionary.accents(), Arc::make_mut(&mut cx.session.boggle));
    let mut removed: Vec<_> = args
        .all()
        .iter()
        .flat_map(|arg| typed_words(&arg.text))
        .map(|word| accents.spell(word))
        .collect();
    if args.has_no_arguments() {
        removed.extend(found.words().cloned());
        game.withdraw(&name)?;
    } else {
        if let Some(stranger) = removed.iter().find(|word| !found.remove(word)) {
            return Err(Error::rule(format!("{} is not on the list of {name}", quote(stranger))));
        }
        game.set_found(&name, found)?;
    }
    removed.sort_by(|a, b| crate::words::alphabetical(a, b));
    cx.view.say(format!("Took {} from {name}.", count(removed.len(), "word")));
    Ok(record! { removed: Value::list(removed) })
}

fn totals(cx: &mut Context, args: &Args) -> Result<Record> {
    if args.flag("fresh") == Some(true) {
        if !cx.session.boggle.totals().is_empty() {
            cx.view.replaced("the match in progress");
        }
        Arc::make_mut(&mut cx.session.boggle).begin_match();
    }
    let mut outcomes = match cx.session.boggle.round() {
        Ok(_) => cx.session.boggle.outcomes(&referee(cx)?, &cx.session.dictionary)?,
        Err(_) => Vec::new(),
    };
    outcomes.sort_by_key(|outcome| std::cmp::Reverse(outcome.total));
    let leaders = outcomes.iter().take_while(|outcome| outcome.total == outcomes[0].total);
    cx.view.draw(|out| {
        if outcomes.is_empty() {
            return out.say(
                Style::Plain,
                "Nobody has points yet. `guess WORD… as=NAME` enters a player's list.",
            );
        }
        let mut rows =
            vec![["", "This round", "In all"].map(|text| (Style::Faint, text.into())).to_vec()];
        rows.extend(outcomes.iter().map(|outcome| {
            let name = crate::phrase::clip(&outcome.name, 18);
            vec![
                (Style::Strong, name),
                (Style::Plain, outcome.score.to_string()),
                (Style::Strong, outcome.total.to_string()),
            ]
        }));
        out.table(&[Align::Left, Align::Right], &rows);
    });
    let players = outcomes
        .iter()
        .map(|outcome| record! { name: &outcome.name, score: outcome.score, total: outcome.total });
    Ok(
        record! { players: Value::list(players), leaders: Value::list(leaders.map(|outcome| &outcome.name)) },
    )
}
