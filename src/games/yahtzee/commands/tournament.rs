//! `tournament` plays computers against one another. The game in play is not touched.

use super::computers::{COMPUTERS, FOLDER, Seating, players_named, venue};
use super::setup::current_rules;
use crate::commands::{BOM_OUT, FORCE_OUT, OUT, RunFile};
use crate::games::yahtzee::contestant::Forfeit;
use crate::games::yahtzee::engine::{Mistake, Player, Standings};
use crate::games::yahtzee::notation;
use crate::games::yahtzee::tournament::{self, Cost, Match, Seat, Tournament};
use crate::games::yahtzee::view::{draw_tournament, mistake_name};
use crate::shell::prelude::*;

const MAX_PLAYERS: usize = 32;

const PLAYERS: Arg<Vec<Word>> = Arg::new("PLAYER").suggesting(|_| COMPUTERS.into());
const GAMES: Opt<u64> =
    Opt::new("games", "how many each pair plays: an even number, 1,000 by default")
        .within(2..=1_000_000_000);

pub(super) const COMMANDS: &[Command] = &[Command::new("tournament", &hold_tournament)
    .arguments(&[PLAYERS.spec])
    .options(&[GAMES.spec, FOLDER.spec, OUT.saying("writes a row for each game").spec, BOM_OUT.spec, FORCE_OUT.spec])
    .summary("Plays computers and strategies against one another, and grades each.")
    .details("Games come in twos, with the same dice and the seats swapped. Each of `players` has `name`, `games`, `win_rate`, `margin`, `mean`, `loss`, `forfeits` and `mistakes`, and each of those mistakes has the `position` of its worst case. `help strategies` tells how to write a player.")
    .examples(&["tournament cpu:greedy.wg cpu:easy cpu games=100 out=table.csv"])];

const COLUMNS: [&str; 12] = [
    "game",
    "deal",
    "first",
    "second",
    "winner",
    "first_total",
    "second_total",
    "first_loss",
    "second_loss",
    "forfeit",
    "cause",
    "position",
];

results! {
    struct TournamentResult {
        /// The best player comes first.
        players: Vec<Standing>,
        pairs: Vec<Pairing>,
    }

    /// The mean and the loss are of the games that it finished, and null if there are none.
    struct Standing {
        name: String,
        games: u64,
        win_rate: f64,
        margin: f64,
        mean: Option<f64>,
        loss: Option<f64>,
        loss_margin: Option<f64>,
        forfeits: u64,
        /// Only the first forfeit is told.
        forfeit: Option<Fault>,
        /// The costliest mistake comes first.
        mistakes: Vec<MistakeKind>,
    }

    struct Fault {
        cause: String as NotReplayed,
        position: String,
    }

    /// `loss` and `times` are averages for a game. The other fields describe the worst case.
    struct MistakeKind {
        kind: String as NotReplayed,
        loss: f64,
        times: f64,
        position: String,
        r#move: String,
        best: String,
    }

    struct Pairing {
        a: String,
        b: String,
        win_rate: f64,
        margin: f64,
    }
}

fn hold_tournament(cx: &mut Context, args: &Args) -> Result<TournamentResult> {
    let games = args.option(&GAMES).unwrap_or(1000);
    if games % 2 == 1 {
        let error = Error::usage(format!("games come in twos, so `games=` is even, not {games}"));
        return Err(error.with_help(format!("write `games={}`", games + 1)));
    }
    let players = entrants(cx, args)?;
    let mut file = RunFile::create(cx, args, &COLUMNS)?;
    let (rules, draw) = (current_rules(cx), cx.session.generator.draw());
    let tournament = Tournament { players, rules, deals: games / 2, draw };
    let (players, mut numbers) = (&tournament.players, 1..);
    let outcome = tournament.play(venue(cx), &cx.environment.progress("Playing"), |matches| {
        file.add(matches.iter().zip(&mut numbers).map(|(game, number)| row(number, game, players)))
    })?;
    cx.view.draw(|out| draw_tournament(out, players, &outcome));
    file.finish(&mut cx.view)?;

    let name = |player: usize| players[player].name.clone();
    let pairs = outcome.pairs.iter().map(|&([a, b], wins)| Pairing {
        a: name(a),
        b: name(b),
        win_rate: wins.mean().unwrap_or_default(),
        margin: wins.margin_of_share(),
    });
    let standing = |player| Standing::of(name(player), &outcome.records[player]);
    let players = outcome.ranking().into_iter().map(standing).collect();
    Ok(TournamentResult { players, pairs: pairs.collect() })
}

/// Only computers enter, so `cpu:` may be left out.
fn entrants(cx: &mut Context, args: &Args) -> Result<Vec<Player>> {
    let mut names = args.get(&PLAYERS)?;
    let entered = names.len();
    if !(2..=MAX_PLAYERS).contains(&entered) {
        let error =
            Error::usage(format!("a tournament has 2 to {MAX_PLAYERS} players, not {entered}"));
        return Err(error.with_help("write `tournament cpu:FILE.wg cpu:medium cpu`"));
    }
    for name in &mut names {
        let start = name.text.split([':', ',']).next().unwrap_or_default();
        if !start.trim().eq_ignore_ascii_case("cpu") {
            name.text.insert_str(0, "cpu:");
        }
    }
    let players =
        players_named(cx, args, &Vec::from_iter(names.iter().cloned().map(Seating::Named)))?;
    match players.iter().find(|player| player.is_person()) {
        Some(person) => Err(Error::usage(format!("{} is no computer", quote(&person.name)))),
        None => Ok(Player::named_apart(players)?),
    }
}

impl Standing {
    fn of(name: String, record: &tournament::Record) -> Self {
        let kind = |(kind, Cost { times, loss, worst }): (Mistake, &Cost)| MistakeKind {
            kind: mistake_name(kind),
            loss: record.per_game(*loss).unwrap_or_default(),
            times: record.per_game(*times as f64).unwrap_or_default(),
            position: notation::position(&Standings::alone(worst.card), worst.roll),
            r#move: worst.played.to_string(),
            best: worst.best.to_string(),
        };
        let fault = |forfeit: &Forfeit| Fault {
            cause: forfeit.error.cause().into(),
            position: forfeit.position.clone(),
        };
        Self {
            name,
            games: record.games,
            win_rate: record.wins.mean().unwrap_or_default(),
            margin: record.wins.margin_of_share(),
            mean: record.totals.mean(),
            loss: record.loss(),
            loss_margin: record.losses.margin(),
            forfeits: record.forfeits,
            forfeit: record.first_forfeit.as_ref().map(fault),
            mistakes: record.mistakes.costliest().map(kind).collect(),
        }
    }
}

fn row(number: u64, game: &Match, players: &[Player]) -> Vec<String> {
    let name = |seat: &Seat| players[seat.player].name.clone();
    let finishes = game.seats.each_ref().map(|seat| seat.outcome.as_ref().ok());
    let (winner, loser) = match (game.first_share, &game.seats) {
        (1.0, [first, second]) | (0.0, [second, first]) => (Some(first), Some(second)),
        _ => (None, None),
    };
    let forfeit = loser.and_then(|seat| Some((seat, seat.outcome.as_ref().err()?)));
    let mut cells = vec![number.to_string(), game.deal.to_string()];
    cells.extend(game.seats.iter().map(name).chain([winner.map(name).unwrap_or_default()]));
    let totals = finishes.map(|finish| Some(finish?.total.to_string()));
    let losses = finishes.map(|finish| Some(format!("{:.4}", finish?.mistakes.loss())));
    cells.extend(totals.into_iter().chain(losses).map(Option::unwrap_or_default));
    let fault = |(seat, forfeit): (_, &Forfeit)| {
        [name(seat), forfeit.error.cause().into(), forfeit.position.clone()]
    };
    cells.extend(forfeit.map(fault).unwrap_or_default());
    cells
}
