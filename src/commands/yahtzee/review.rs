//! What each choice cost.

use super::game;
use super::view::dice_value;
use crate::commands::prelude::*;
use crate::yahtzee::{self, BLUNDER, DOUBTFUL, Decision, Player, Report};

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "review",
    role: Role::Shared,
    summary: "Holds each decision against the best, and tells luck from skill.",
    fields: "players",
    examples: &["roll 11666; score ones; review"],
    run: review,
    ..Command::BLANK
}];

const MARKS: [(f64, &str, &str); 2] = [(BLUNDER, "blunder", "??"), (DOUBTFUL, "doubtful", "?!")];

fn mark(decision: &Decision) -> Option<(&'static str, &'static str)> {
    MARKS.iter().find(|(least, ..)| decision.loss >= *least).map(|&(_, name, sign)| (name, sign))
}

fn review(cx: &mut Context, _: &Args) -> Result<Record> {
    let game = game(cx)?;
    let mut reports = yahtzee::review(&game);
    // A computer's decisions count in its loss, but nobody needs coaching on them.
    reports
        .iter_mut()
        .zip(game.players())
        .filter(|(_, player)| player.level.is_some())
        .for_each(|(report, _)| report.decisions.clear());
    let seats = game.players().iter().zip(&reports);
    cx.view.draw(|out| {
        seats.clone().for_each(|(player, report)| draw_report(out, player, report, game.is_over()))
    });
    let players = seats.map(|(player, report)| {
        record! {
            name: &player.name,
            total: report.total,
            expected: report.expected(),
            par: report.par,
            luck: report.luck,
            loss: report.loss,
            decisions: Value::list(report.decisions.iter().map(decision_record)),
        }
    });
    Ok(record! { players: Value::list(players) })
}

fn decision_record(decision: &Decision) -> Record {
    record! {
        turn: decision.turn,
        dice: dice_value(decision.table.dice),
        rolls_left: decision.table.rolls_left,
        move: decision.played.to_string(),
        best: decision.best.to_string(),
        loss: decision.loss,
        mark: mark(decision).map(|(name, _)| name),
    }
}

fn draw_report(out: &mut Screen, player: &Player, report: &Report, is_over: bool) {
    let outcome = if is_over {
        report.total.to_string()
    } else {
        format!("heading for {:.1}", report.expected())
    };
    let sign = if report.luck < 0.0 { '−' } else { '+' };
    out.say(
        Style::Strong,
        format!(
            "{}: {outcome} = par {:.1} {sign} luck {:.1} − loss {:.1}",
            player.name,
            report.par,
            report.luck.abs(),
            report.loss
        ),
    );
    let flawed = report.decisions.iter().filter(|decision| decision.loss > 0.0);
    for decision @ Decision { turn, table, played, best, loss } in flawed.clone() {
        let (style, sign) =
            mark(decision).map_or((Style::Faint, ""), |(_, sign)| (Style::Bad, sign));
        let sentence = format!(
            "Turn {turn}, {}, {} left: `{played}`; best was `{best}`",
            table.dice, table.rolls_left
        );
        out.put(style, format!("{sign:>4} {loss:5.2}  ")).hanging(Style::Plain, 12, sentence);
    }
    if player.level.is_none() && report.decisions.is_empty() {
        out.pad(2).hanging(
            Style::Plain,
            2,
            "No choice was typed in with its dice, so none is judged and all counts as luck.",
        );
    } else if player.level.is_none() {
        let marked = |name| {
            flawed
                .clone()
                .filter(|decision| mark(decision).is_some_and(|mark| mark.0 == name))
                .count()
        };
        let (all, best) = (report.decisions.len(), report.decisions.len() - flawed.clone().count());
        let tally = format!(
            "{best} of {} best; {} doubtful (?!), {} (??)",
            count(all, "decision"),
            marked("doubtful"),
            count(marked("blunder"), "blunder")
        );
        out.pad(2).hanging(Style::Plain, 2, tally);
    }
}
