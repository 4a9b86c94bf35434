//! A review splits a game into luck and skill.
//!
//! A player's prospects start at par. A decision can only lower them, which is loss. Whatever else
//! moves them, the dice or a turn that was not typed in, is luck.

use super::advice::Coach;
use super::{
    Advice, Card, Category, Entry, Move, Outlook, PlayedTurn, Roll, Standings, YahtzeeGame,
};
use crate::work::cancel::Interrupted;
use crate::work::progress::Progress;

/// A costly decision gets a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mark {
    Doubtful,
    Blunder,
}

impl Mark {
    pub fn of(loss: f64) -> Option<Self> {
        match loss {
            5.0.. => Some(Self::Blunder),
            1.0.. => Some(Self::Doubtful),
            _ => None,
        }
    }
}

/// The figures are points of the final total, or percentage points of the chance of winning.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub total: u32,
    pub par: f64,
    pub luck: f64,
    pub loss: f64,
    pub decisions: Vec<Decision>,
}

#[derive(Clone, Debug)]
pub(crate) struct Decision {
    pub card: Card,
    pub roll: Roll,
    pub played: Move,
    /// This is the played move itself, if that is tied for best.
    pub best: Move,
    /// This is the value that [`Advice`] has for the played move.
    pub value: f64,
    pub loss: f64,
}

/// A decision can go wrong in these ways. A wrong box is one that was filled in place of a better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mistake {
    WrongKeep { rolls_left: u8 },
    ScoredTooSoon,
    RolledOn,
    WrongBox(Category),
}

impl Decision {
    /// Counts turns from 1.
    pub fn turn(&self) -> usize {
        self.card.filled() + 1
    }

    pub fn mistake(&self) -> Option<Mistake> {
        (self.played != self.best).then_some(match (self.played, self.best) {
            (Move::Keep(_), Move::Keep(_)) => {
                Mistake::WrongKeep { rolls_left: self.roll.rolls_left }
            }
            (Move::Keep(_), Move::Score(_)) => Mistake::RolledOn,
            (Move::Score(_), Move::Keep(_)) => Mistake::ScoredTooSoon,
            (Move::Score(category), Move::Score(_)) => Mistake::WrongBox(category),
        })
    }
}

impl Report {
    fn new(total: u32, par: f64, now: f64, decisions: Vec<Decision>) -> Self {
        let loss = decisions.iter().fold(0.0, |sum, decision| sum + decision.loss);
        Self { total, par, luck: now + loss - par, loss, decisions }
    }

    /// Tells where the player's prospects stand now.
    pub fn expected(&self) -> f64 {
        self.par + self.luck - self.loss
    }
}

/// Judges the decisions of one seat against play for the best average.
pub(crate) fn decisions_of(game: &YahtzeeGame, seat: usize) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for turn in game.played_turns().filter(|turn| turn.seat() == seat) {
        let coach = Coach::for_average(turn.before.card());
        decisions.extend(judge(&turn, |roll| coach.advice(Some(roll)), 1.0));
    }
    decisions
}

/// Gives one report for each seat.
pub(crate) fn review(game: &YahtzeeGame) -> Vec<Report> {
    let prospects = |standings: &Standings, roll: Option<Roll>, seat: usize| {
        let roll = roll.filter(|_| seat == standings.seat());
        Advice::for_average(&standings.cards()[seat], roll).value
    };
    let (opening, opening_roll) = game.opening();
    let report = |seat: usize| {
        let par = prospects(&opening, opening_roll, seat);
        let now = prospects(game.standings(), game.current_roll(), seat);
        Report::new(game.cards()[seat].total(), par, now, decisions_of(game, seat))
    };
    (0..game.players().len()).map(report).collect()
}

/// Losses are multiplied by `scale`.
fn judge(turn: &PlayedTurn, advise: impl Fn(Roll) -> Advice, scale: f64) -> Vec<Decision> {
    let judged = turn.moves().filter_map(|(roll, played)| {
        let moves = advise(roll).moves;
        let ranked = moves.iter().find(|ranked| ranked.play == played)?;
        let best = if ranked.loss == 0.0 { played } else { moves[0].play };
        let (card, loss) = (*turn.before.card(), scale * ranked.loss);
        Some(Decision { card, roll, played, best, value: ranked.value, loss })
    });
    judged.collect()
}

/// This review judges a game of two or more by the chance of winning.
pub(crate) struct WinReview {
    /// Each seat has one report.
    pub reports: Vec<Report>,
    /// Each seat had this chance at the start.
    pub opening: Vec<f64>,
    /// Only the turns that are over have a swing.
    pub turns: Vec<Swing>,
    /// A review is exact if every chance in it is.
    pub is_exact: bool,
}

/// A swing is what one turn did to everyone's chance.
pub(crate) struct Swing {
    pub seat: usize,
    pub turn: usize,
    pub entry: Entry,
    pub before: Vec<f64>,
    pub after: Vec<f64>,
}

impl WinReview {
    pub fn of(game: &YahtzeeGame, progress: &Progress) -> Result<Self, Interrupted> {
        const PERCENT: f64 = 100.0;
        let (standings, roll) = game.opening();
        let mut outlook = Outlook::of(&standings, progress)?;
        let (opening, is_exact) = (outlook.chances(roll), outlook.is_exact());
        let (mut decisions, mut turns) = (vec![Vec::new(); opening.len()], Vec::<Swing>::new());
        progress.set_total(game.played_turns().count() as u64);
        for turn in game.played_turns() {
            progress.advance(1)?;
            let (seat, number) = (turn.seat(), turn.before.card().filled() + 1);
            decisions[seat].extend(judge(&turn, |roll| outlook.advice(Some(roll)), PERCENT));
            let Some(entry) = turn.entry() else { break };
            let mut standings = turn.before;
            standings.write(entry);
            outlook = Outlook::of(&standings, progress)?;
            let before = turns.last().map_or(&opening, |last| &last.after).clone();
            turns.push(Swing { seat, turn: number, entry, before, after: outlook.chances(None) });
        }
        let now = outlook.chances(game.current_roll());
        let report = |(seat, decisions): (usize, _)| {
            let total = game.cards()[seat].total();
            Report::new(total, PERCENT * opening[seat], PERCENT * now[seat], decisions)
        };
        let reports = decisions.into_iter().enumerate().map(report).collect();
        Ok(Self { reports, opening, turns, is_exact })
    }

    /// Gives the seat that is most likely to win now, and the turn that did most for it.
    pub fn turning_point(&self) -> Option<(usize, &Swing)> {
        let prospects = |seat: &usize| self.reports[*seat].expected();
        let leader =
            (0..self.reports.len()).rev().max_by(|a, b| prospects(a).total_cmp(&prospects(b)))?;
        let rise = |swing: &Swing| swing.after[leader] - swing.before[leader];
        let swing = self.turns.iter().max_by(|a, b| rise(a).total_cmp(&rise(b)))?;
        (rise(swing) > 0.0).then_some((leader, swing))
    }
}
