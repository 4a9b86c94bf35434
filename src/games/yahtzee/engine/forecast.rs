//! A forecast tells what a move leads to, under play for the best average.

use super::solver::{Averages, BoxMeans};
use super::{Advice, Card, Category, Move, RankedMove, Roll, handfuls};

#[derive(Clone, Debug)]
pub(crate) struct Forecast {
    pub ranked: RankedMove,
    /// These are the mean points of this turn, with any Yahtzee bonus and without the upper one.
    pub points: f64,
    /// This is the chance that the card ends with the upper bonus.
    pub upper_bonus: f64,
    /// Each open box is here, in the order of the card.
    pub boxes: Vec<BoxForecast>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BoxForecast {
    pub category: Category,
    /// This is the chance that the turn ends in this box.
    pub filled: f64,
    /// This is the chance that it ends with points there.
    pub scored: f64,
    /// The box gets so many points in this turn, over all of its endings.
    pub now: f64,
    /// It gets so many in later turns.
    pub later: f64,
}

impl BoxForecast {
    /// Gives its mean points if the turn ends in it.
    pub fn worth_now(&self) -> f64 {
        self.now / self.filled
    }

    /// Gives its mean points if it is left open.
    pub fn worth_later(&self) -> f64 {
        self.later / (1.0 - self.filled)
    }
}

/// The best move stands beside another, unless it is the only legal one.
#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub card: Card,
    pub best: Forecast,
    pub other: Option<Forecast>,
}

impl Comparison {
    /// The other move is the legal one that is `asked` about, or else the next best.
    pub fn of(card: &Card, roll: Roll, asked: Option<Move>) -> Self {
        let (rules, stage) = (card.rules(), card.stage());
        let (plan, means) = (Averages::of(rules).plan(stage), BoxMeans::of(rules));
        let forecast = |&ranked: &RankedMove| {
            let choices = plan.choices(handfuls::number(roll.dice), roll.rolls_left);
            let mut choices = choices.map(|(choice, _)| choice);
            let first = choices.find(|&choice| ranked.play == choice.into());
            let blank =
                |category| BoxForecast { category, filled: 0.0, scored: 0.0, now: 0.0, later: 0.0 };
            let boxes = stage.open.iter().map(blank).collect();
            let mut forecast = Forecast { ranked, points: 0.0, upper_bonus: 0.0, boxes };
            let (mut all, first) = (0.0, first.expect("the coach ranks the plan's choices"));
            for (entry, chance) in plan.endings(first, roll.rolls_left) {
                let ((_, next), points) = (stage.after(rules, entry), f64::from(entry.points));
                all += chance;
                forecast.points += chance * (points + f64::from(entry.yahtzee_bonus()));
                forecast.upper_bonus += chance * means.upper_bonus(next);
                for own in &mut forecast.boxes {
                    if own.category == entry.category {
                        own.filled += chance;
                        own.scored += if entry.points > 0 { chance } else { 0.0 };
                        own.now += chance * points;
                    } else {
                        own.later += chance * means.to_come(next, own.category);
                    }
                }
            }
            // Rounding must not make a sure thing look doubtful.
            forecast.upper_bonus /= all;
            forecast.boxes.iter_mut().for_each(|own| own.scored /= all);
            forecast
        };
        let moves = Advice::for_average(card, Some(roll)).moves;
        let other = moves[1..].iter().find(|ranked| Some(ranked.play) == asked).or(moves.get(1));
        Self { card: *card, best: forecast(&moves[0]), other: other.map(forecast) }
    }
}
