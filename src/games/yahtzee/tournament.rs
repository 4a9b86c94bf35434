//! Every pair of computers plays on the same deals of dice, twice each with the seats swapped.
//!
//! The games of one deal depend on one another, so a deal counts as one result in every interval.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::contestant::{Contestant, Forfeit, Stop, Venue, play_games};
use super::engine::{
    Decision, DiceSource, FixedDice, Level, Mistake, Player, Rules, Sample, YahtzeeGame,
    decisions_of,
};
use crate::chance::Draw;
use crate::commands::batches;
use crate::error::Result;
use crate::work::progress::Progress;

pub(crate) struct Tournament {
    /// All the players are computers.
    pub players: Vec<Player>,
    pub rules: Rules,
    pub deals: u64,
    pub draw: Draw,
}

pub(crate) struct Match {
    /// Deals count from 1.
    pub deal: u64,
    pub seats: [Seat; 2],
    /// The first seat has this share of the win.
    pub first_share: f64,
}

pub(crate) struct Seat {
    /// This is an index into the tournament's players.
    pub player: usize,
    pub outcome: Result<Finish, Forfeit>,
}

pub(crate) struct Finish {
    pub total: u32,
    pub mistakes: Mistakes,
}

/// Each kind of mistake has a cost.
#[derive(Default)]
pub(crate) struct Mistakes(BTreeMap<Mistake, Cost>);

#[derive(Clone)]
pub(crate) struct Cost {
    pub times: u64,
    pub loss: f64,
    pub worst: Box<Decision>,
}

impl Mistakes {
    fn add(&mut self, kind: Mistake, more: Cost) {
        let Some(cost) = self.0.get_mut(&kind) else { return drop(self.0.insert(kind, more)) };
        cost.times += more.times;
        cost.loss += more.loss;
        if more.worst.loss > cost.worst.loss {
            cost.worst = more.worst;
        }
    }

    pub fn costliest(&self) -> impl Iterator<Item = (Mistake, &Cost)> {
        let costs = self.0.iter().map(|(&kind, cost)| (kind, cost));
        costs.sorted_by(|a, b| b.1.loss.total_cmp(&a.1.loss))
    }

    pub fn loss(&self) -> f64 {
        self.0.values().fold(0.0, |sum, cost| sum + cost.loss)
    }
}

/// A record tells how one player has done.
#[derive(Default)]
pub(crate) struct Record {
    pub games: u64,
    /// Each result is the player's share of the wins in one deal.
    pub wins: Sample,
    /// Totals and losses count only finished games. Each loss is the average in one deal.
    pub totals: Sample,
    pub losses: Sample,
    pub mistakes: Mistakes,
    pub forfeits: u64,
    pub first_forfeit: Option<Forfeit>,
}

pub(crate) struct Outcome {
    /// The records are in the order of the players.
    pub records: Vec<Record>,
    /// A pair has the places of two players, and the first one's share of their wins in each deal.
    pub pairs: Vec<([usize; 2], Sample)>,
}

impl Tournament {
    /// `report` gets every game, in order and some at a time.
    pub fn play(
        &self,
        venue: Venue,
        progress: &Progress,
        mut report: impl FnMut(&[Match]) -> Result<()>,
    ) -> Result<Outcome> {
        let pairs: Vec<[usize; 2]> = (0..self.players.len()).array_combinations().collect();
        let seatings: Vec<_> = pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        let computers: Vec<_> =
            self.players.iter().filter_map(|player| player.computer.clone()).collect();
        let mut outcome = Outcome {
            records: self.players.iter().map(|_| Record::default()).collect(),
            pairs: pairs.into_iter().map(|pair| (pair, Sample::default())).collect(),
        };
        let per_deal = seatings.len() as u64;
        let games = self.deals * per_deal;
        progress.set_total(games);
        for batch in batches(games, per_deal) {
            let matches = play_games(batch, &computers, venue, |contestants, number| {
                progress.advance(1)?;
                let seating = seatings[(number % per_deal) as usize];
                self.play_match(number / per_deal, seating, contestants, venue)
            })?;
            report(&matches)?;
            matches.chunks(seatings.len()).for_each(|deal| outcome.add(deal));
        }
        Ok(outcome)
    }

    fn play_match(
        &self,
        deal: u64,
        seating: [usize; 2],
        contestants: &mut [Contestant],
        venue: Venue,
    ) -> Result<Match> {
        let mut chance = self.draw.stream(deal);
        let dice = [(); 2].map(|()| FixedDice::new(&mut chance));
        let mut game =
            YahtzeeGame::new(seating.map(|player| self.players[player].clone()).into(), self.rules);
        // It finishes a forfeited card, so that the other player's game is a whole one.
        let mut stand_in = Contestant::Level(Level::Perfect, venue.environment.cancel.clone());
        let (mut forfeits, mut first_to_forfeit) = ([None, None], None);
        while !game.is_over() {
            let seat = game.seat();
            let mover = match forfeits[seat] {
                Some(_) => &mut stand_in,
                None => &mut contestants[seating[seat]],
            };
            match mover.play_turn(&mut game, &mut DiceSource::Fixed(&dice[seat])) {
                Err(Stop::Forfeit(forfeit)) => {
                    forfeits[seat] = Some(forfeit);
                    first_to_forfeit.get_or_insert(seat);
                }
                other => other?,
            }
        }
        let first_share =
            match (first_to_forfeit, game.cards()[0].total().cmp(&game.cards()[1].total())) {
                (Some(1), _) | (None, Ordering::Greater) => 1.0,
                (None, Ordering::Equal) => 0.5,
                _ => 0.0,
            };
        let seats = [0, 1].map(|seat| Seat {
            player: seating[seat],
            outcome: forfeits[seat].take().map_or_else(|| Ok(Finish::of(&game, seat)), Err),
        });
        Ok(Match { deal: deal + 1, seats, first_share })
    }
}

impl Finish {
    fn of(game: &YahtzeeGame, seat: usize) -> Self {
        let mut mistakes = Mistakes::default();
        for decision in decisions_of(game, seat) {
            if let Some(kind) = decision.mistake() {
                mistakes
                    .add(kind, Cost { times: 1, loss: decision.loss, worst: Box::new(decision) });
            }
        }
        Self { total: game.cards()[seat].total(), mistakes }
    }
}

impl Outcome {
    /// Gives the places of the players, by their wins and then by their loss.
    pub fn ranking(&self) -> Vec<usize> {
        let merit = |player: usize| {
            let record = &self.records[player];
            (record.wins.mean(), record.loss().map(|loss| -loss))
        };
        (0..self.records.len())
            .sorted_by(|&a, &b| merit(b).partial_cmp(&merit(a)).unwrap_or(Ordering::Equal))
            .collect()
    }

    /// The two games of each pair are side by side.
    fn add(&mut self, deal: &[Match]) {
        for ((_, wins), both) in self.pairs.iter_mut().zip(deal.chunks(2)) {
            wins.add((both[0].first_share + 1.0 - both[1].first_share) / 2.0);
        }
        let mut of_deal = vec![[Sample::default(); 2]; self.records.len()];
        for game in deal {
            for (seat, share) in game.seats.iter().zip([game.first_share, 1.0 - game.first_share]) {
                let [wins, losses] = &mut of_deal[seat.player];
                wins.add(share);
                seat.outcome.iter().for_each(|finish| losses.add(finish.mistakes.loss()));
                self.records[seat.player].add(&seat.outcome);
            }
        }
        for (record, [wins, losses]) in self.records.iter_mut().zip(of_deal) {
            wins.mean().into_iter().for_each(|share| record.wins.add(share));
            losses.mean().into_iter().for_each(|loss| record.losses.add(loss));
        }
    }
}

impl Record {
    fn add(&mut self, outcome: &Result<Finish, Forfeit>) {
        self.games += 1;
        match outcome {
            Ok(Finish { total, mistakes }) => {
                self.totals.add(f64::from(*total));
                mistakes.0.iter().for_each(|(&kind, cost)| self.mistakes.add(kind, cost.clone()));
            }
            Err(forfeit) => {
                self.forfeits += 1;
                self.first_forfeit.get_or_insert_with(|| forfeit.clone());
            }
        }
    }

    pub fn loss(&self) -> Option<f64> {
        self.per_game(self.mistakes.loss())
    }

    /// Divides a sum by the number of games that the player finished.
    pub fn per_game(&self, sum: f64) -> Option<f64> {
        let finished = self.games - self.forfeits;
        (finished > 0).then(|| sum / finished as f64)
    }
}
