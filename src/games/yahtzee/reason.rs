//! Puts the difference between two moves into words. Each clause is chosen by the figures.

use itertools::Itertools;

use super::engine::{BoxForecast, Category, Comparison, Forecast, Move};
use crate::phrase::{count, series};

/// A chance that is this near to 1 is a certainty that was rounded.
const ROUNDING: f64 = 1e-9;

/// A second box with less of a chance than this is not what a move is after.
const UNLIKELY: f64 = 0.05;

/// Gives a sentence on what each move is after, and one on why the best is better.
pub(super) fn explanation(comparison: &Comparison) -> Vec<String> {
    let Comparison { best, other, .. } = comparison;
    let play = best.ranked.play;
    let Some(other) = other else {
        return vec![format!("The only move is `{play}`: it {}.", aim(best))];
    };
    let cost = match other.ranked.loss {
        0.0 => "is as good".into(),
        loss => format!("costs {}", count(amount(loss), "point")),
    };
    let aims = [
        format!("Best is `{play}`: it {}.", aim(best)),
        format!("`{}` {cost}: it {}.", other.ranked.play, aim(other)),
    ];
    aims.into_iter().chain(reason(comparison)).collect()
}

/// Tells where the turn is likely to end, by the boxes that bring most of its points.
fn aim(forecast: &Forecast) -> String {
    let is_sure = |chance: f64| chance > 1.0 - ROUNDING;
    if let Move::Score(_) = forecast.ranked.play {
        return match forecast.points {
            0.0 => "takes a zero".into(),
            points => format!("takes {}", count(amount(points), "point")),
        };
    }
    match richest_boxes(forecast)[..] {
        [] => "cannot score".into(),
        [only] if is_sure(only.scored) => {
            format!("always {}, for {} on average", making(only), amount(only.worth_now()))
        }
        [only] => format!("{}, and otherwise scores nothing", often(only)),
        [first, second] if is_sure(first.scored + second.scored) => {
            let is_prize =
                second.scored >= UNLIKELY && second.worth_now() > 1.25 * first.worth_now();
            let (prize, fallback) = if is_prize { (second, first) } else { (first, second) };
            format!("{}, and otherwise {}", often(prize), making_too(fallback, prize))
        }
        [first, second, ..] if second.scored < UNLIKELY => often(first),
        [first, second, ..] => {
            format!(
                "{}, and {} {}",
                often(first),
                making_too(second, first),
                percent(second.scored)
            )
        }
    }
}

fn richest_boxes(forecast: &Forecast) -> Vec<&BoxForecast> {
    let scoring = forecast.boxes.iter().filter(|own| own.scored > 0.0);
    scoring.sorted_by(|a, b| b.now.total_cmp(&a.now)).collect()
}

fn often(own: &BoxForecast) -> String {
    format!("{} {} of the time", making(own), percent(own.scored))
}

fn making(&BoxForecast { category, .. }: &BoxForecast) -> String {
    use Category::*;
    match category {
        OnePair => "makes a pair".into(),
        Yahtzee => "makes five alike".into(),
        TwoPairs | ThreeKind | FourKind => format!("makes {}", spoken(category)),
        FullHouse | SmallStraight | LargeStraight => format!("makes a {}", spoken(category)),
        _ => format!("scores in {category}"),
    }
}

/// Leaves the verb out, if the box that was named `before` has the same.
fn making_too(own: &BoxForecast, before: &BoxForecast) -> String {
    let text = making(own);
    let rest = text.split_once(' ').filter(|(verb, _)| making(before).starts_with(verb));
    rest.map_or(text.as_str(), |(_, rest)| rest).into()
}

fn spoken(category: Category) -> String {
    category.name().replace("-kind", " of a kind").replace('-', " ")
}

/// The loss is exactly the sum of three parts: this turn, the upper bonus, and the later turns.
/// Each is named unless it is small beside the others. Moves that are tied have no reason.
pub(super) fn reason(Comparison { card, best, other }: &Comparison) -> Option<String> {
    let other = other.as_ref().filter(|other| other.ranked.loss > 0.0)?;
    let now = best.points - other.points;
    let bonus = (best.upper_bonus - other.upper_bonus) * f64::from(card.rules().upper_bonus());
    let later = other.ranked.loss - now - bonus;
    let largest = now.abs().max(bonus.abs()).max(later.abs());
    let weighty = (largest / 4.0).min((other.ranked.loss / 2.0).max(0.1));
    let verb = |part: f64| if part > 0.0 { "gains" } else { "gives up" };
    let cause = if later >= weighty { saving(best, other, later) } else { String::new() };
    let follows_now = now * later > 0.0 && now.abs() >= weighty && now.signum() * bonus < weighty;
    let later_verb = if follows_now { String::new() } else { format!("{} ", verb(later)) };
    let parts = [
        (
            now,
            format!(
                "{} {} this turn{}",
                verb(now),
                count(amount(now.abs()), "point"),
                joker_note(best, other)
            ),
        ),
        (bonus, bonus_clause(other.upper_bonus, best.upper_bonus)),
        (later, format!("{later_verb}{} later{cause}", amount(later.abs()))),
    ];
    let [gains, drawbacks] = [1.0, -1.0].map(|sign: f64| {
        let named = parts.iter().filter(|(part, _)| sign * part >= weighty);
        series(named.map(|(_, clause)| clause), "and")
    });
    let clauses = match drawbacks.as_str() {
        "" => gains,
        _ if now >= weighty => format!("{gains}, though it {drawbacks}"),
        _ => format!("{drawbacks}, but {gains}"),
    };
    let patience =
        if now >= weighty && cause.is_empty() { what_can_wait(best, other) } else { None };
    Some(format!("On average the best move {clauses}.{}", patience.unwrap_or_default()))
}

/// The boxes alone do not account for a difference that comes from this turn's Yahtzee bonus.
fn joker_note(best: &Forecast, other: &Forecast) -> &'static str {
    let of_bonus = |own: &Forecast| own.points - own.boxes.iter().map(|own| own.now).sum::<f64>();
    let share = (of_bonus(best) - of_bonus(other)) / (best.points - other.points);
    if share >= 0.5 { " (counting the Yahtzee bonus)" } else { "" }
}

fn bonus_clause(from: f64, to: f64) -> String {
    let verb = if to > from { "raises" } else { "lowers" };
    let change = match percent(from) == percent(to) {
        true => "a little".into(),
        false => format!("from {} to {}", percent(from), percent(to)),
    };
    format!("{verb} the chance of the upper bonus {change}")
}

/// Names what the best move saves, if one thing accounts for at least half of its `gain` in later turns.
fn saving(best: &Forecast, other: &Forecast, gain: f64) -> String {
    let pairs = best.boxes.iter().zip(&other.boxes);
    let gain_in = |(own, others): &(&BoxForecast, &BoxForecast)| own.later - others.later;
    let of_yahtzee_bonuses = gain - pairs.clone().map(|pair| gain_in(&pair)).sum::<f64>();
    let saved = pairs.filter(|(own, others)| others.filled - own.filled > 0.05);
    let saved = saved.max_by(|a, b| gain_in(a).total_cmp(&gain_in(b)));
    match saved.filter(|pair| gain_in(pair) >= of_yahtzee_bonuses.max(gain / 2.0)) {
        Some((own, _)) => {
            let how = if own.filled > 0.0 { "more often saves" } else { "saves" };
            let (name, worth) = (spoken(own.category), amount(own.worth_later()));
            format!(", since it {how} the {name} box, which will be worth {worth}")
        }
        None if of_yahtzee_bonuses >= gain / 2.0 => ", mostly in Yahtzee bonuses".into(),
        None => String::new(),
    }
}

/// Tells of the box that the other move is after, if the best move leaves it open and loses little there.
fn what_can_wait(best: &Forecast, other: &Forecast) -> Option<String> {
    let wanted = *richest_boxes(other).first()?;
    let left = best.boxes.iter().find(|own| own.category == wanted.category)?;
    let can_wait =
        left.filled < wanted.filled / 2.0 && left.worth_later() >= 0.75 * wanted.worth_now();
    can_wait.then(|| {
        let (later, now) = (amount(left.worth_later()), amount(wanted.worth_now()));
        format!(
            " The {} box can wait: it will be worth {later}, against {now} now.",
            spoken(left.category)
        )
    })
}

/// A small amount is not rounded to nothing.
fn amount(points: f64) -> String {
    let decimals = match points {
        _ if (points - points.round()).abs() < ROUNDING => 0,
        0.1.. => 1,
        _ => -libm::log10(points).floor() as usize,
    };
    format!("{points:.decimals$}")
}

/// Only what is sure is called 0% or 100%.
fn percent(chance: f64) -> String {
    match chance {
        ROUNDING..0.005 => "under 1%".into(),
        0.995.. if chance < 1.0 - ROUNDING => "over 99%".into(),
        _ => format!("{:.0}%", 100.0 * chance),
    }
}
