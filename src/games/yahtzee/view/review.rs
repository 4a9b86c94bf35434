//! A review is drawn on the screen.

use itertools::Itertools;

use crate::games::yahtzee::engine::{Decision, Mark, Player, Report, WinReview, YahtzeeGame};
use crate::phrase::{clip, count};
use crate::render::{Align, Cell, Screen, Style};

/// Draws everyone's chance after each round, a bar for the first person's, and the turning point.
pub(crate) fn draw_chances(out: &mut Screen, game: &YahtzeeGame, review: &WinReview) {
    const LABEL_WIDTH: usize = 7;
    let players = game.players();
    let about = if review.is_exact { "The" } else { "About the" };
    out.say(Style::Strong, format!("{about} chance of winning after each turn"));
    let longest_name = ((out.width() - LABEL_WIDTH) / players.len()).saturating_sub(2).clamp(4, 12);
    let names: Vec<_> = players.iter().map(|player| clip(&player.name, longest_name)).collect();
    let used: usize = names.iter().map(|name| name.chars().count().max(4) + 2).sum();
    let room = out.width().saturating_sub(LABEL_WIDTH + used).min(40);
    let barred = players.iter().position(Player::is_person).unwrap_or(0);

    let row = |label: String, chances: &[f64]| {
        let figures =
            chances.iter().map(|chance| (Style::Plain, format!("{:.0}%", 100.0 * chance)));
        let filled = (chances[barred] * room as f64).round() as usize;
        let bar = (Style::Command, "█".repeat(filled) + &"░".repeat(room - filled));
        [(Style::Faint, label)].into_iter().chain(figures).chain([bar]).collect::<Vec<Cell>>()
    };
    let bar_heading = (room > longest_name + 9).then(|| format!("{}'s chance", names[barred]));
    let heading = ["Turn".into()].into_iter().chain(names.iter().cloned()).chain(bar_heading);
    let mut rows = vec![
        heading.map(|text| (Style::Strong, text)).collect(),
        row("start".into(), &review.opening),
    ];
    let rounds = review.turns.chunk_by(|a, b| a.turn == b.turn).filter_map(<[_]>::last);
    rows.extend(rounds.map(|swing| row(swing.turn.to_string(), &swing.after)));
    let aligns: Vec<_> =
        std::iter::repeat_n(Align::Right, players.len() + 1).chain([Align::Left]).collect();
    out.table(&aligns, &rows);

    if let Some((leader, swing)) = review.turning_point() {
        let [before, after] = [&swing.before, &swing.after].map(|chances| 100.0 * chances[leader]);
        let (mover, leader) = (&players[swing.seat].name, &players[leader].name);
        let so_far = if game.is_over() { "The game" } else { "So far, the game" };
        out.say(
            Style::Marked,
            format!("{so_far} turned in turn {}, when {mover} scored {}. That took {leader} from {before:.0}% to {after:.0}%.", swing.turn, swing.entry),
        );
    }
}

/// `outcome` is what par, luck and loss add up to. Only the costliest `most_flaws` are listed.
pub(crate) fn draw_report(
    out: &mut Screen,
    player: &Player,
    outcome: &str,
    report: &Report,
    most_flaws: usize,
) {
    let Report { par, luck, loss, decisions, .. } = report;
    let sign = if *luck < 0.0 { '−' } else { '+' };
    let sum = format!("par {par:.1} {sign} luck {:.1} − loss {loss:.1}", luck.abs());
    out.say(Style::Strong, format!("{}: {outcome} = {sum}", player.name));
    let flaws: Vec<_> =
        decisions.iter().filter(|decision| decision.loss > 0.0).enumerate().collect();
    let costliest = flaws
        .iter()
        .k_largest_by(most_flaws.min(flaws.len()), |a, b| a.1.loss.total_cmp(&b.1.loss));
    costliest.sorted_by_key(|(place, _)| place).for_each(|(_, decision)| draw_flaw(out, decision));
    if flaws.len() > most_flaws {
        out.say(Style::Faint, format!("  and {} that cost less", flaws.len() - most_flaws));
    }
    if player.is_person() {
        out.pad(2).hanging(Style::Plain, 2, tally(decisions));
    }
}

fn draw_flaw(out: &mut Screen, decision: &Decision) {
    let (turn, Decision { roll, played, best, loss, .. }) = (decision.turn(), decision);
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
