//! These commands keep score for several players over several rounds.

use std::cmp::Reverse;

use crate::commands::codes::{AS, named_player};
use crate::game_basics::player_name;
use crate::games::boggle::engine::Outcome;
use crate::games::boggle::{game, game_mut, position};
use crate::shell::prelude::*;

const WORDS: Arg<Vec<Word>> = Arg::new("WORD");
pub(crate) const FRESH: Opt<bool> =
    Opt::new("fresh", "starts a new match, with no players and no points");

pub(crate) const TOTALS: Command = Command::new("totals", &totals)
    .options(&[FRESH.spec])
    .summary("Shows each player's points over all rounds.")
    .examples(&[
        "board qie/ltx/zbk; guess quilt as=Ann; shake; totals",
        "shake; totals fresh=true",
    ]);

pub(super) const COMMANDS: &[Command] = &[
    Command::new("unguess", &unguess)
        .arguments(&[WORDS.spec])
        .options(&[AS.spec])
        .summary("Takes words off a player's list for this round; without any, the player too.")
        .examples(&["board qie/ltx/zbk; guess quilt lit as=Ann; unguess lit as=Ann"]),
    TOTALS,
];

results! {
    struct RemovedWords {
        removed: Vec<String>,
    }

    struct Totals {
        players: Vec<PlayerTotal>,
        leaders: Vec<String>,
    }

    struct PlayerTotal {
        name: String,
        score: u64,
        total: u64,
    }
}

fn unguess(cx: &mut Context, args: &Args) -> Result<RemovedWords> {
    let name = named_player(args)?.unwrap_or(player_name::UNNAMED.into());
    let accents = cx.session.dictionary.accents();
    let removed = if args.has_no_arguments() {
        game_mut(cx.session).withdraw(&name, accents)?
    } else {
        let typed = args.get(&WORDS)?;
        let words = typed.iter().flat_map(Word::pieces).map(|word| accents.spell(word));
        game_mut(cx.session).take_back(&name, words.collect(), accents)?
    };
    cx.view.say(format!("Took {} from {name}.", count(removed.len(), "word")));
    Ok(RemovedWords { removed })
}

fn totals(cx: &mut Context, args: &Args) -> Result<Totals> {
    if args.flag(&FRESH) {
        if !game(cx.session).totals().is_empty() {
            cx.view.replaced("the match in progress");
        }
        game_mut(cx.session).begin_match();
    }
    let position = position(cx.session, cx.cancel());
    let mut outcomes = position.map(|position| position.outcomes()).unwrap_or_default();
    outcomes.sort_by_key(|outcome| Reverse(outcome.total));
    cx.view.draw(|out| draw_totals(out, &outcomes));
    if let Some(left) = cx.previous_game.filter(|&game| Some(game) != cx.session.current) {
        cx.view.warn(format!(
            "These are Boggle's totals, so that is now the current game. `{}` goes back to {}.",
            left.name, left.title
        ));
    }
    let leaders = Outcome::leaders(&outcomes);
    let player = |Outcome { name, score, total, .. }| PlayerTotal { name, score, total };
    Ok(Totals { players: outcomes.into_iter().map(player).collect(), leaders })
}

pub(crate) fn draw_totals(out: &mut Screen, outcomes: &[Outcome]) {
    if outcomes.is_empty() {
        let advice = "Nobody has points yet. `guess WORD… as=NAME` enters a player's list, and `restore` brings back the last window's match.";
        return out.say(Style::Plain, advice);
    }
    let mut rows =
        vec![["", "This round", "In all"].map(|text| (Style::Faint, text.into())).to_vec()];
    for Outcome { name, score, total, .. } in outcomes {
        rows.push(vec![
            (Style::Strong, clip(name, 18)),
            (Style::Plain, score.to_string()),
            (Style::Strong, total.to_string()),
        ]);
    }
    out.table(&[Align::Left, Align::Right], &rows);
}
