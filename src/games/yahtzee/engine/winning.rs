//! In play to win, a tie for first place is a share of a win.
//!
//! Each way of ending the turn gets a chance of winning, and the usual plan of a turn does the
//! rest. Where that chance comes from depends on how many boxes are open.

use super::advice::Coach;
use super::solver::{
    Averages, CardPart, Chances, Curve, HALF_PERIOD, Spectra, Spectrum, Totals, totals_of,
};
use super::turn_plan::TurnPlan;
use super::{Advice, Card, Roll, Stage, Standings};
use crate::work::cancel::Interrupted;
use crate::work::progress::Progress;

/// With so many open boxes each, a game of two is solved exactly, with both playing to win.
const EXACT_BOXES: usize = 3;

/// With so many open boxes, the mover's card is solved exactly, against opponents who play for
/// their average. With more, everyone is taken to play for the average after this turn.
const SEARCHED_BOXES: usize = 5;

/// With so many open boxes, a total may still be spread more narrowly than a sketch can show.
/// Sketched chances are then corrected by the exact totals.
const CHECKED_BOXES: usize = 7;

/// Chances that are turned around for the rival lose this much to rounding, even the smallest.
const NOISE: f64 = 1e-6;

/// An outlook tells what a turn holds for each player, under play to win.
pub(crate) struct Outlook {
    standings: Standings,
    /// There is no coach once the game is over.
    pub(super) coach: Option<Coach>,
    /// Each seat's final total is spread like this, if all play for their average.
    totals: Vec<Totals>,
}

impl Outlook {
    /// The standings must have two players or more.
    pub fn of(standings: &Standings, progress: &Progress) -> Result<Self, Interrupted> {
        let (card, seat) = (standings.card(), standings.seat());
        let quietly = Progress::hidden(progress.cancel.clone());
        let is_counted = card.open().len() <= CHECKED_BOXES;
        let totals = standings.cards().iter().map(|card| match is_counted {
            true => totals_of(card, None, CardPart::Total, &quietly),
            false => Ok(sketched_totals(card)),
        });
        let totals: Vec<_> = totals.collect::<Result<_, _>>()?;
        let mut outlook = Self { standings: standings.clone(), coach: None, totals };
        if !standings.is_over() {
            let shares = || WinShares::against(seat, &outlook.totals);
            let chances = if outlook.is_exact() {
                // A tie counts half.
                let (rival, at_end) = (&standings.cards()[1 - seat], Curve::new(0, [0.5]));
                Chances::plan_to_win(card, Some(rival), at_end, &quietly)?
            } else if card.open().len() <= SEARCHED_BOXES {
                Chances::plan_to_win(card, None, shares().curve(), &quietly)?
            } else {
                let by_averages = is_counted.then(|| outlook.by_averages(seat));
                shares().sketched_plan(card, by_averages)
            };
            outlook.coach = Some(Coach::for_chances(card, chances, NOISE));
        }
        Ok(outlook)
    }

    pub fn is_exact(&self) -> bool {
        let standings = &self.standings;
        standings.is_over()
            || standings.cards().len() == 2 && standings.card().open().len() <= EXACT_BOXES
    }

    /// Advises the player whose turn it is.
    pub fn advice(&self, roll: Option<Roll>) -> Advice {
        let Some(coach) = &self.coach else {
            return Advice { value: self.by_averages(self.standings.seat()), moves: Vec::new() };
        };
        coach.advice(roll)
    }

    /// Gives each seat's chance. The others share what the mover leaves, as average play would.
    pub fn chances(&self, roll: Option<Roll>) -> Vec<f64> {
        let mover = self.advice(roll).value.clamp(0.0, 1.0);
        let seats = 0..self.totals.len();
        let weight = |seat| match self.standings.is_over() {
            true => self.by_averages(seat),
            // So that there is something to share by, even if averages give the others nothing.
            false => self.by_averages(seat).max(1e-12),
        };
        let weights: Vec<_> = seats.clone().map(weight).collect();
        let others: f64 = self.standings.opponents().map(|seat| weights[seat]).sum();
        let chance = |seat| match seat == self.standings.seat() {
            true => mover,
            false if others > 0.0 => (1.0 - mover) * (weights[seat] / others),
            false => 0.0,
        };
        seats.map(chance).collect()
    }

    fn by_averages(&self, seat: usize) -> f64 {
        let (shares, own) = (WinShares::against(seat, &self.totals), &self.totals[seat]);
        (own.least..).zip(&own.chances).map(|(total, chance)| chance * shares.at(total)).sum()
    }
}

fn sketched_totals(card: &Card) -> Totals {
    /// No card is likely to end further than this below its average.
    const SHORTFALL: i32 = 200;
    let spectrum = Spectra::of(card.rules()).to_come(card.stage()).plus(card.total() as i32);
    let mean = f64::from(card.total()) + Averages::of(card.rules()).to_come(card.stage());
    spectrum.totals_from(mean as i32 - SHORTFALL)
}

/// Each final total from `least` up brings a share of a win. Less brings none, and more brings all.
struct WinShares {
    least: i32,
    shares: Vec<f64>,
}

impl WinShares {
    fn against(seat: usize, totals: &[Totals]) -> Self {
        let opponents = || {
            totals.iter().enumerate().filter(|&(other, _)| other != seat).map(|(_, totals)| totals)
        };
        let least = opponents().map(|totals| totals.least).max().unwrap_or(0);
        let end = opponents().map(Totals::end).max().unwrap_or(0);
        // For each total, the chance that nobody beats it and that so many opponents tie with it.
        let mut ties = vec![vec![1.0]; (end - least) as usize];
        for opponent in opponents() {
            let mut chances = opponent.chances.iter().chain(std::iter::repeat(&0.0));
            let mut below: f64 = chances.by_ref().take((least - opponent.least) as usize).sum();
            for (ties, equal) in ties.iter_mut().zip(chances) {
                ties.push(0.0);
                for tied in (0..ties.len()).rev() {
                    ties[tied] = ties[tied] * below
                        + tied.checked_sub(1).map_or(0.0, |fewer| ties[fewer] * equal);
                }
                below += equal;
            }
        }
        let share = |ties: &Vec<f64>| {
            (1..).zip(ties).map(|(winners, chance)| chance / f64::from(winners)).sum()
        };
        Self { least, shares: ties.iter().map(share).collect() }
    }

    fn at(&self, total: i32) -> f64 {
        usize::try_from(total - self.least)
            .map_or(0.0, |at| self.shares.get(at).copied().unwrap_or(1.0))
    }

    fn curve(&self) -> Curve {
        let most = self.least + self.shares.len() as i32 - 1;
        Curve::new(-most, self.shares.iter().rev().map(|&share| share as f32))
    }

    /// `by_averages` is the card's true chance under play for the average, if that is known.
    fn sketched_plan(&self, card: &Card, by_averages: Option<f64>) -> TurnPlan {
        let (rules, stage) = (card.rules(), card.stage());
        let (averages, spectra) = (Averages::of(rules), Spectra::of(rules));
        let shares: Vec<_> =
            (self.least..self.least + HALF_PERIOD).map(|total| self.at(total)).collect();
        let bar = Spectrum::of_negative_bar(self.least, &shares);
        let mean_bar = f64::from(self.least) + shares.iter().map(|share| 1.0 - share).sum::<f64>();
        let sketched = |total: u32, stage: Stage| {
            let lead = f64::from(total) + averages.to_come(stage) - mean_bar;
            with_smooth_tails(lead, |less| {
                spectra.to_come(stage).plus(total as i32 - less).chance_above_zero(&bar)
            })
        };
        // The odds after this turn are taken to be off by the same factor as those before it.
        let odds = |chance: f64| chance / (1.0 - chance).max(f64::EPSILON);
        let factor = by_averages
            .map_or(1.0, |truth| odds(truth) / odds(sketched(card.total(), stage)))
            .clamp(0.5, 2.0);
        TurnPlan::new(rules, stage, |entry| {
            let (gain, next) = stage.after(rules, entry);
            let chance = sketched(card.total() + gain, next);
            chance * factor / (1.0 + chance * (factor - 1.0))
        })
    }
}

/// Gives the chance with this expected `lead`, where `sketched` gives it with so many points less.
///
/// In a game that is as good as decided, a sketch has only ripples left. There the underdog's
/// chance is made to fall steadily with the lead, so that play goes by the average.
fn with_smooth_tails(lead: f64, sketched: impl Fn(i32) -> f64) -> f64 {
    const TRUSTED_LEAD: f64 = 250.0;
    let excess = lead - lead.clamp(-TRUSTED_LEAD, TRUSTED_LEAD);
    let for_underdog = |chance: f64| if lead > 0.0 { 1.0 - chance } else { chance };
    let floor = 0.002 * libm::exp(-lead.abs() / 150.0);
    let underdog =
        for_underdog(sketched(excess as i32)).max(floor) * libm::exp(-excess.abs() / 60.0);
    for_underdog(underdog)
}
