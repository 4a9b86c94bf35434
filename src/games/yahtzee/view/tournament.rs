//! A tournament's table is drawn on the screen.

use unicode_width::UnicodeWidthStr;

use crate::games::yahtzee::engine::{Mistake, Player, Sample};
use crate::games::yahtzee::tournament::{Outcome, Record};
use crate::phrase::{clip, count};
use crate::render::{Align, Cell, Screen, Style};

pub(crate) fn mistake_name(kind: Mistake) -> String {
    match kind {
        Mistake::WrongKeep { rolls_left: 2 } => "wrong keep after the first roll".into(),
        Mistake::WrongKeep { .. } => "wrong keep after the second roll".into(),
        Mistake::ScoredTooSoon => "scoring when it should roll".into(),
        Mistake::RolledOn => "rolling when it should score".into(),
        Mistake::WrongBox(category) => format!("filling {category} over a better box"),
    }
}

pub(crate) fn draw_tournament(out: &mut Screen, players: &[Player], outcome: &Outcome) {
    let ranked =
        || outcome.ranking().into_iter().map(|at| (&players[at].name, &outcome.records[at]));
    let longest = ranked().map(|(name, _)| name.width()).max().unwrap_or(0).min(36);
    let is_narrow = longest + 44 > out.width();
    let name_width = if is_narrow { out.width().saturating_sub(22).max(8) } else { longest };
    let heading = ["Player", "Wins", "±", "Mean", "Loss", "±", "Forfeits"];
    let mut rows = vec![heading.map(|text| (Style::Strong, text.into())).to_vec()];
    rows.extend(ranked().map(|(name, record)| row(clip(name, name_width), record)));
    if is_narrow {
        for row in &mut rows {
            *row = [0, 1, 2, 4].map(|column| row[column].clone()).into();
        }
    }
    out.table(&[Align::Left, Align::Right], &rows);
    let games = count(outcome.records[0].games, "game");
    out.say(Style::Faint, format!("{games} each. ± is the margin of a 95% interval. Loss is the points a game given away against play for the best average."));

    if outcome.pairs.len() > 1 {
        out.end_line();
        for &([a, b], wins) in &outcome.pairs {
            let (a, b, [share, margin]) = (&players[a].name, &players[b].name, win_rate(&wins));
            out.hanging(Style::Plain, 2, format!("{a} wins {share} ± {margin} against {b}"));
        }
    }
    for (name, record) in ranked() {
        draw_weaknesses(out, name, record);
    }
}

fn win_rate(wins: &Sample) -> [String; 2] {
    let (share, margin) = (wins.mean().unwrap_or_default(), wins.margin_of_share());
    [format!("{:.1}%", 100.0 * share), format!("{:.1}", 100.0 * margin)]
}

fn row(name: String, record: &Record) -> Vec<Cell> {
    let figure = |value: Option<f64>, digits: usize| {
        value.map_or("·".into(), |value| format!("{value:.digits$}"))
    };
    let [share, margin] = win_rate(&record.wins);
    vec![
        (Style::Plain, name),
        (Style::Plain, share),
        (Style::Faint, margin),
        (Style::Plain, figure(record.totals.mean(), 1)),
        (Style::Plain, figure(record.loss(), 2)),
        (Style::Faint, figure(record.losses.margin(), 2)),
        (if record.forfeits > 0 { Style::Bad } else { Style::Faint }, record.forfeits.to_string()),
    ]
}

fn draw_weaknesses(out: &mut Screen, name: &str, record: &Record) {
    const SHOWN: usize = 3;
    let mut costliest = record.mistakes.costliest().take(SHOWN).peekable();
    if costliest.peek().is_some() {
        out.end_line();
        out.say(Style::Strong, format!("Where {name} loses most, in points a game"));
    }
    for (kind, cost) in costliest {
        let [loss, times] =
            [cost.loss, cost.times as f64].map(|sum| record.per_game(sum).unwrap_or_default());
        let text = format!("{}, {times:.2} times a game", mistake_name(kind));
        out.plain(format!("{loss:8.2}  ")).hanging(Style::Plain, 10, text);
    }
    if let Some(forfeit) = &record.first_forfeit {
        let place = forfeit.error.place().map_or(String::new(), |place| format!(" ({place})"));
        out.end_line();
        let (games, cause) = (count(record.forfeits, "game"), forfeit.error.cause());
        let text = format!(
            "{name} forfeited {games}. In the first, {cause}{place}. This brings it again:"
        );
        out.say(Style::Bad, text);
        out.pad(2).line(Style::Command, forfeit.reproduction());
    }
}
