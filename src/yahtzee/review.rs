//! Splits a game into luck and skill.
//!
//! The expected final total starts at par. A decision can only lower it, which is loss. Whatever
//! else moves it, the dice or a turn that was not typed in, is luck.

use super::{Advice, Card, Event, Game, Move, Table};

/// The least losses, in points of the final total, that are worth a mark.
pub(crate) const DOUBTFUL: f64 = 1.0;
pub(crate) const BLUNDER: f64 = 5.0;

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
    pub table: Table,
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
pub(crate) fn review(game: &Game) -> Vec<Report> {
    (0..game.players().len()).map(|seat| replay(game, seat)).collect()
}

fn replay(game: &Game, own_seat: usize) -> Report {
    let (mut card, mut table): (Card, _) = game.opening();
    let par = Advice::for_average(&card, table).value;
    let mut decisions = Vec::new();
    for event in game.log().iter().filter(|event| event.seat() == own_seat) {
        let played = match *event {
            Event::Rolled { held, .. } => held.map(Move::Keep),
            Event::Scored { entry, .. } => Some(Move::Score(entry.category)),
        };
        decisions.extend(table.zip(played).and_then(|(table, played)| judge(&card, table, played)));
        match *event {
            Event::Rolled { table: rolled, .. } => table = Some(rolled),
            Event::Scored { entry, .. } => (card, table) = (card.with(entry), None),
        }
    }
    let loss = decisions.iter().fold(0.0, |sum, decision| sum + decision.loss);
    let luck = Advice::for_average(&card, table).value + loss - par;
    Report { total: card.total(), par, luck, loss, decisions }
}

fn judge(card: &Card, table: Table, played: Move) -> Option<Decision> {
    let moves = Advice::for_average(card, Some(table)).moves;
    let loss = moves.iter().find(|ranked| ranked.play == played)?.loss;
    let best = if loss == 0.0 { played } else { moves[0].play };
    Some(Decision { turn: card.filled() + 1, table, played, best, loss })
}
