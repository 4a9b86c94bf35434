//! Splits a game into luck and skill.
//!
//! The expected final total starts at par. A decision can only lower it, which is loss. Whatever
//! else moves it, the dice or a turn that was not typed in, is luck.

use super::{Advice, Card, Event, Move, Roll, YahtzeeGame};

/// What a costly decision is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mark {
    Doubtful,
    Blunder,
}

impl Mark {
    /// `loss` is in points of the final total.
    pub fn of(loss: f64) -> Option<Self> {
        match loss {
            5.0.. => Some(Self::Blunder),
            1.0.. => Some(Self::Doubtful),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub total: u32,
    pub par: f64,
    pub luck: f64,
    pub loss: f64,
    pub decisions: Vec<Decision>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Decision {
    pub turn: usize,
    pub roll: Roll,
    pub played: Move,
    /// The played move itself, if that is tied for best.
    pub best: Move,
    pub loss: f64,
}

impl Report {
    /// The final total, once the game is over.
    pub fn expected(&self) -> f64 {
        self.par + self.luck - self.loss
    }
}

/// One report for each seat.
pub(crate) fn review(game: &YahtzeeGame) -> Vec<Report> {
    (0..game.players().len()).map(|seat| replay(game, seat)).collect()
}

fn replay(game: &YahtzeeGame, own_seat: usize) -> Report {
    let (mut card, mut roll): (Card, _) = game.opening();
    let par = Advice::for_average(&card, roll).value;
    let mut decisions = Vec::new();
    for event in game.log().iter().filter(|event| event.seat() == own_seat) {
        let played = match *event {
            Event::Rolled { held, .. } => held.map(Move::Keep),
            Event::Scored { entry, .. } => Some(Move::Score(entry.category)),
        };
        decisions.extend(roll.zip(played).and_then(|(roll, played)| judge(&card, roll, played)));
        match *event {
            Event::Rolled { roll: rolled, .. } => roll = Some(rolled),
            Event::Scored { entry, .. } => (card, roll) = (card.with(entry), None),
        }
    }
    let loss = decisions.iter().fold(0.0, |sum, decision| sum + decision.loss);
    let luck = Advice::for_average(&card, roll).value + loss - par;
    Report { total: card.total(), par, luck, loss, decisions }
}

fn judge(card: &Card, roll: Roll, played: Move) -> Option<Decision> {
    let moves = Advice::for_average(card, Some(roll)).moves;
    let loss = moves.iter().find(|ranked| ranked.play == played)?.loss;
    let best = if loss == 0.0 { played } else { moves[0].play };
    Some(Decision { turn: card.filled() + 1, roll, played, best, loss })
}
