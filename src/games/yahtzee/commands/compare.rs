//! `guess code=` takes another person's daily game, which the review compares turn by turn.

use std::cell::LazyCell;

use crate::commands::codes::{AS, CODE, TakenCode, take_code};
use crate::game_basics::result_code::ResultCode;
use crate::games::yahtzee::engine::{Mark, YahtzeeGame, decisions_of};
use crate::games::yahtzee::notation::key;
use crate::games::yahtzee::result_code::sent_game;
use crate::shell::prelude::*;

const REST: Arg<Vec<Word>> = Arg::new("REST");

pub(super) const GUESS: Command = Command::new("guess", &guess)
    .arguments(&[REST.spec])
    .options(&[AS.spec, CODE.spec])
    .role(Role::Shared)
    .summary("Takes somebody's result of the day's dice, which `review` then compares with yours.")
    .details("REST is the rest of a code that has got spaces into it.")
    .examples(&["yahtzee daily; roll; score chance; guess code=(share).code as=Ann"]);

results! {
    pub(super) struct ComparedGame {
        name: String,
        total: u32,
        help: Vec<String> as NotReplayed,
        /// Only the turns that both have finished are here, so that no roll is given away.
        turns: Vec<ComparedTurn>,
    }

    pub(super) struct ComparedTurn {
        turn: usize,
        yours: TurnEnd,
        theirs: TurnEnd,
    }

    #[derive(Clone)]
    pub(super) struct TurnEnd {
        r#box: &'static str,
        key: String,
        points: u8,
        /// The turn's decisions cost so much against the best play.
        loss: f64,
    }
}

fn guess(cx: &mut Context, args: &Args) -> Result<TakenCode> {
    take_code(cx, args, &REST)?.ok_or_else(|| {
        let word_games = cx.session.games.iter().filter(|game| game.uses_word_list);
        let meant = series(word_games.map(|game| format!("`{} guess`", game.name)), "or");
        Error::usage("Yahtzee has no `guess` of words").with_help(format!("did you mean {meant}?"))
    })
}

fn turn_ends(game: &YahtzeeGame) -> Vec<TurnEnd> {
    let decisions = decisions_of(game, 0);
    let turns = decisions.chunk_by(|a, b| a.turn() == b.turn());
    let ends =
        game.played_turns().filter_map(|turn| turn.entry()).zip(turns).map(|(entry, moves)| {
            TurnEnd {
                r#box: entry.category.name(),
                key: key(entry.category),
                points: entry.points,
                loss: moves.iter().map(|decision| decision.loss).sum(),
            }
        });
    ends.collect()
}

pub(super) fn compared_games(own: &YahtzeeGame) -> Result<Vec<ComparedGame>> {
    // Judging a game needs the solved table, so that waits until there is a code.
    let own_ends = LazyCell::new(|| turn_ends(own));
    let mut games = Vec::new();
    for sent in &own.tag.codes {
        let code = &ResultCode::all_in(&sent.code)?[0];
        let game = sent_game(code)?;
        let pairs = (1..).zip(own_ends.iter().cloned().zip(turn_ends(&game)));
        let turns =
            pairs.map(|(turn, (yours, theirs))| ComparedTurn { turn, yours, theirs }).collect();
        games.push(ComparedGame {
            name: sent.name.clone(),
            total: game.card().total(),
            help: code.help(),
            turns,
        });
    }
    Ok(games)
}

pub(super) fn draw_compared(out: &mut Screen, game: &ComparedGame, has_turns: bool) {
    let help = if game.help.is_empty() {
        String::new()
    } else {
        format!(", with {}", series(&game.help, "and"))
    };
    out.say(Style::Strong, format!("{}: {}{help}", game.name, count(game.total, "point")));
    if !has_turns || game.turns.is_empty() {
        return;
    }
    let cells = |end: &TurnEnd| {
        let style = if Mark::of(end.loss).is_some() { Style::Bad } else { Style::Faint };
        let loss = if end.loss > 0.0 { format!("{:.1}", end.loss) } else { String::new() };
        [(Style::Plain, format!("{:>2} {}", end.points, end.r#box)), (style, loss)]
    };
    let heading = ["Turn", "You", "Loss", &clip(&game.name, 16), "Loss"]
        .map(|text| (Style::Faint, text.into()));
    let row = |turn: &ComparedTurn| {
        [&[(Style::Faint, turn.turn.to_string())][..], &cells(&turn.yours), &cells(&turn.theirs)]
            .concat()
    };
    let rows: Vec<_> = [heading.into()].into_iter().chain(game.turns.iter().map(row)).collect();
    out.table(&[Align::Right, Align::Left, Align::Right, Align::Left, Align::Right], &rows);
}
