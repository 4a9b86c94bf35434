//! A plan makes the best use of one turn's rolls, given what each entry on the card is worth.

use std::collections::BTreeMap;

use super::handfuls::{self, COUNT, HANDFULS, ROLLS, YAHTZEES};
use super::{Dice, Entry, Rules, Stage};

/// Moves that are this close to the best are tied with it.
pub(super) const TIE: f64 = 0.0001;

pub(super) struct TurnPlan {
    stage: Stage,
    /// The points are indexed by box and roll.
    points: &'static [[u8; COUNT]],
    /// This holds the worth of each entry that is no joker, by box and points.
    entries: Box<[[f64; 51]; 15]>,
    /// Each roll of five alike allows these entries, with these worths.
    yahtzees: [Vec<(Entry, f64)>; 6],
    /// This holds the worth of keeping each handful, with one, two and three rolls left.
    keeps: Box<[[f64; COUNT]; 3]>,
    /// This holds the worth of each roll, with no, one and two rolls left.
    rolls: Box<[[f64; COUNT]; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    /// The handful of this number is kept.
    Keep(usize),
    Score(Entry),
}

impl TurnPlan {
    /// `stage` has an open box, and more points in a box are never worth less.
    pub fn new(rules: Rules, stage: Stage, worth: impl Fn(Entry) -> f64) -> Self {
        let handfuls = &*HANDFULS;
        let (mut entries, mut values) = (Box::new([[0.0; 51]; 15]), [f64::NEG_INFINITY; COUNT]);
        for category in stage.open.iter() {
            for &(points, ref rolls) in handfuls::scores(rules, category) {
                let worth = worth(Entry { category, points, earns_bonus: false });
                entries[category as usize][usize::from(points)] = worth;
                for roll in rolls.iter().map(|&roll| usize::from(roll)) {
                    values[roll] = larger(values[roll], worth);
                }
            }
        }
        let yahtzees = std::array::from_fn(|at| {
            let options = stage.options(rules, handfuls.dice[YAHTZEES.start + at]);
            let options: Vec<_> = options.map(|entry| (entry, worth(entry))).collect();
            values[YAHTZEES.start + at] =
                options.iter().fold(f64::NEG_INFINITY, |best, &(_, worth)| larger(best, worth));
            options
        });

        let (mut keeps, mut rolls) = (Box::new([values; 3]), Box::new([values; 3]));
        for rolls_left in 0..3 {
            rolls[rolls_left] = values;
            // Rolling several dice is rolling one die after another.
            for (keep, larger) in handfuls.larger.iter().enumerate().rev() {
                values[keep] =
                    larger.iter().map(|&next| values[usize::from(next)]).sum::<f64>() / 6.0;
            }
            keeps[rolls_left] = values;
            for (handful, smaller) in
                handfuls.smaller.iter().enumerate().take_while(|_| rolls_left < 2)
            {
                values[handful] = smaller
                    .iter()
                    .fold(values[handful], |best, &less| larger(best, values[usize::from(less)]));
            }
        }
        Self { stage, points: handfuls::points(rules), entries, yahtzees, keeps, rolls }
    }

    /// Gives the worth of the turn before its first roll.
    pub fn start(&self) -> f64 {
        self.keeps[2][0]
    }

    /// Gives the worth of these dice on the table.
    pub fn roll(&self, dice: Dice, rolls_left: u8) -> f64 {
        self.rolls[usize::from(rolls_left)][handfuls::number(dice)]
    }

    /// Gives every legal choice for the roll of this number, with its worth. They come in the order
    /// that settles ties: boxes as on the card, then keeps of more dice, then of higher dice.
    pub fn choices(&self, roll: usize, rolls_left: u8) -> impl Iterator<Item = (Choice, f64)> {
        self.scorings(roll).chain(self.keepings(roll, rolls_left))
    }

    fn scorings(&self, roll: usize) -> impl Iterator<Item = (Choice, f64)> {
        let yahtzee = self.yahtzees.get(roll - YAHTZEES.start);
        let plain = self.plain_scorings(roll).take_while(move |_| yahtzee.is_none());
        let alike = yahtzee.into_iter().flatten();
        plain.chain(alike.map(|&(entry, worth)| (Choice::Score(entry), worth)))
    }

    /// The roll must not be five alike.
    fn plain_scorings(&self, roll: usize) -> impl Iterator<Item = (Choice, f64)> {
        self.stage.open.iter().map(move |category| {
            let points = self.points[category as usize][roll];
            let worth = self.entries[category as usize][usize::from(points)];
            (Choice::Score(Entry { category, points, earns_bonus: false }), worth)
        })
    }

    fn keepings(&self, roll: usize, rolls_left: u8) -> impl Iterator<Item = (Choice, f64)> {
        let keeps = if rolls_left > 0 { &HANDFULS.keeps[roll - ROLLS.start][..] } else { &[] };
        let keeps = keeps.iter().map(|&keep| usize::from(keep));
        keeps.map(move |keep| (Choice::Keep(keep), self.keeps[usize::from(rolls_left - 1)][keep]))
    }

    /// Gives the first of the choices that are tied for best.
    pub fn choose(&self, roll: usize, rolls_left: u8) -> Choice {
        let good_enough = self.rolls[usize::from(rolls_left)][roll] - TIE;
        let is_good = |&(_, worth): &(Choice, f64)| worth >= good_enough;
        let chosen = match self.rolls[0][roll] >= good_enough {
            true if YAHTZEES.contains(&roll) => self.scorings(roll).find(is_good),
            true => self.plain_scorings(roll).find(is_good),
            false => self.keepings(roll, rolls_left).find(is_good),
        };
        chosen.expect("the best choice is tied with itself").0
    }

    /// Gives each entry that the turn may end with, and its chance, if this plan goes on after `first`.
    pub fn endings(&self, first: Choice, rolls_left: u8) -> BTreeMap<Entry, f64> {
        let (mut endings, mut choices) = (BTreeMap::new(), vec![(first, 1.0)]);
        for rolls_left in (0..=rolls_left).rev() {
            let mut chances = [0.0; COUNT];
            for (choice, chance) in choices {
                match choice {
                    Choice::Keep(keep) => chances[keep] += chance,
                    Choice::Score(entry) => *endings.entry(entry).or_default() += chance,
                }
            }
            for (keep, larger) in HANDFULS.larger.iter().enumerate() {
                larger.iter().for_each(|&next| chances[usize::from(next)] += chances[keep] / 6.0);
            }
            let rolled = ROLLS.filter(|&roll| chances[roll] > 0.0);
            choices =
                rolled.map(|roll| (self.choose(roll, rolls_left - 1), chances[roll])).collect();
        }
        endings
    }
}

/// `f64::max` looks for NaN, which makes it slower.
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
