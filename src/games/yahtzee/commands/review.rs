//! What each choice cost.

use crate::games::yahtzee::engine::{self, Decision, Dice, Mark, Player, Report};
use crate::games::yahtzee::game;
use crate::shell::prelude::*;

pub(super) const COMMANDS: &[Command] = &[Command::new("review", &review)
    .role(Role::Shared)
    .summary("Holds each decision against the best, and tells luck from skill.")
    .examples(&["roll 11666; score ones; review"])];

results! {
    struct Review {
        players: Vec<PlayerReview>,
    }

    struct PlayerReview {
        name: String,
        total: u32,
        expected: f64,
        par: f64,
        luck: f64,
        loss: f64,
        decisions: Vec<JudgedMove>,
    }

    struct JudgedMove {
        turn: usize,
        dice: Dice,
        rolls_left: u8,
        r#move: String,
        best: String,
        loss: f64,
        mark: Option<&'static str>,
    }
}

impl JudgedMove {
    fn of(&Decision { turn, roll, played, best, loss }: &Decision) -> Self {
        Self {
            turn,
            dice: roll.dice,
            rolls_left: roll.rolls_left,
            r#move: played.to_string(),
            best: best.to_string(),
            loss,
            mark: Mark::of(loss).map(Into::into),
        }
    }
}

fn review(cx: &mut Context, _: &Args) -> Result<Review> {
    let game = game(cx.session)?;
    let mut players = Vec::new();
    for (player, mut report) in game.players().iter().zip(engine::review(game)) {
        if !player.is_person() {
            // A computer's decisions count in its loss, but nobody needs coaching on them.
            report.decisions.clear();
        }
        cx.view.draw(|out| draw_report(out, player, &report, game.is_over()));
        players.push(PlayerReview {
            name: player.name.clone(),
            total: report.total,
            expected: report.expected(),
            par: report.par,
            luck: report.luck,
            loss: report.loss,
            decisions: report.decisions.iter().map(JudgedMove::of).collect(),
        });
    }
    Ok(Review { players })
}

fn draw_report(out: &mut Screen, player: &Player, report: &Report, is_over: bool) {
    let Report { total, par, luck, loss, decisions } = report;
    let outcome =
        if is_over { total.to_string() } else { format!("heading for {:.1}", report.expected()) };
    let sign = if *luck < 0.0 { '−' } else { '+' };
    let sum = format!("par {par:.1} {sign} luck {:.1} − loss {loss:.1}", luck.abs());
    out.say(Style::Strong, format!("{}: {outcome} = {sum}", player.name));
    for decision in decisions.iter().filter(|decision| decision.loss > 0.0) {
        draw_flaw(out, decision);
    }
    if player.is_person() {
        out.pad(2).hanging(Style::Plain, 2, tally(decisions));
    }
}

fn draw_flaw(out: &mut Screen, Decision { turn, roll, played, best, loss }: &Decision) {
    let (style, sign) = match Mark::of(*loss) {
        Some(Mark::Blunder) => (Style::Bad, "??"),
        Some(Mark::Doubtful) => (Style::Bad, "?!"),
        None => (Style::Faint, ""),
    };
    let situation = format!("Turn {turn}, {}, {} left", roll.dice, roll.rolls_left);
    out.put(style, format!("{sign:>4} {loss:5.2}  "));
    out.hanging(Style::Plain, 12, format!("{situation}: `{played}`; best was `{best}`"));
}

fn tally(decisions: &[Decision]) -> String {
    if decisions.is_empty() {
        return "No choice was typed in with its dice, so none is judged and all counts as luck."
            .into();
    }
    let losses = decisions.iter().map(|decision| decision.loss);
    let marked = |mark| losses.clone().filter(|&loss| Mark::of(loss) == Some(mark)).count();
    let best = losses.clone().filter(|&loss| loss == 0.0).count();
    let all = count(decisions.len(), "decision");
    let (doubtful, blunders) = (marked(Mark::Doubtful), count(marked(Mark::Blunder), "blunder"));
    format!("{best} of {all} best; {doubtful} doubtful (?!), {blunders} (??)")
}
