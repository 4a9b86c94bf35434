//! A review is drawn on the screen.

use itertools::Itertools;

use crate::games::yahtzee::engine::{
    Comparison, Decision, Mark, Player, Report, WinReview, YahtzeeGame,
};
use crate::games::yahtzee::reason::reason;
use crate::phrase::{clip, count, join};
use crate::render::{Align, Cell, Screen, Style};

/// Draws everyone's chance after each round, and a bar for the first person's.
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
}

pub(crate) fn draw_turning_point(out: &mut Screen, game: &YahtzeeGame, review: &WinReview) {
    let players = game.players();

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

/// A flaw is a decision that cost something, with its number and perhaps the reason.
type Flaw<'a> = (usize, &'a Decision, Option<String>);

/// Draws each seat's report, with as many of each person's costliest moves as fit in `rows`.
pub(crate) fn draw_reports(
    out: &mut Screen,
    game: &YahtzeeGame,
    reports: &[Report],
    is_for_win: bool,
    rows: Option<usize>,
) {
    /// The reason is given for so many moves of each person.
    const EXPLAINED: usize = 2;
    let flaws_of = |seat: usize| {
        let flaws = game
            .move_numbers(seat)
            .into_iter()
            .zip(&reports[seat].decisions)
            .filter(|(_, own)| own.loss > 0.0);
        let costliest_first = flaws.sorted_by(|a, b| b.1.loss.total_cmp(&a.1.loss)).enumerate();
        let flaws = costliest_first.map(|(place, (number, decision))| {
            let &Decision { card, roll, played, loss, .. } = decision;
            let is_explained = place < EXPLAINED && !is_for_win && Mark::of(loss).is_some();
            (
                number,
                decision,
                is_explained.then(|| reason(&Comparison::of(&card, roll, Some(played)))).flatten(),
            )
        });
        flaws.collect_vec()
    };
    let flaws: Vec<Vec<Flaw>> = (0..reports.len()).map(flaws_of).collect();
    out.fit(rows, flaws.iter().map(Vec::len).max().unwrap_or(0), |out, most| {
        for ((player, report), flaws) in game.players().iter().zip(reports).zip(&flaws) {
            let outcome = match (is_for_win, game.is_over()) {
                (false, true) => report.total.to_string(),
                (false, false) => format!("heading for {:.1}", report.expected()),
                (true, _) => format!("{:.1}%", report.expected()),
            };
            let Report { par, luck, loss, decisions, .. } = report;
            let sign = if *luck < 0.0 { '−' } else { '+' };
            let sum = format!("par {par:.1} {sign} luck {:.1} − loss {loss:.1}", luck.abs());
            out.say(Style::Strong, format!("{}: {outcome} = {sum}", player.name));
            if player.is_person() {
                out.pad(2).hanging(Style::Plain, 2, tally(decisions));
            }
            flaws.iter().take(most).for_each(|flaw| draw_flaw(out, flaw));
            if let Some(more @ 1..) = flaws.len().checked_sub(most) {
                out.pad(2).hanging(
                    Style::Faint,
                    2,
                    format!("`all=true` adds {}.", count(more, "costly move")),
                );
            }
        }
        if !is_for_win && flaws.iter().any(|own| own.len().min(most) > EXPLAINED) {
            out.say(Style::Faint, "`why move=N` explains any of these moves.");
        }
    });
}

fn draw_flaw(out: &mut Screen, (number, decision, reason): &Flaw) {
    let (turn, Decision { roll, played, best, loss, .. }) = (decision.turn(), decision);
    let (style, sign) = match Mark::of(*loss) {
        Some(Mark::Blunder) => (Style::Bad, "??"),
        Some(Mark::Doubtful) => (Style::Bad, "?!"),
        None => (Style::Faint, ""),
    };
    let dice = join(roll.dice.faces(), "");
    let situation = format!("Move {number}, turn {turn}, {dice}, {} left", roll.rolls_left);
    out.put(style, format!("{sign:>4} {loss:5.2}  "));
    out.hanging(Style::Plain, 12, format!("{situation}: `{played}`; best was `{best}`"));
    reason.iter().for_each(|reason| out.pad(12).hanging(Style::Faint, 12, reason));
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
